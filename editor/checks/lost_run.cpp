#include "editor/checks/lost_run.h"

#include "core/edit/display_name.h"

namespace mazewright {
namespace {

QString wordsForAct(const NoReturn& moment, const Level& level) {
    return QString::fromStdString(actOf(moment, [&](Thing thing) {
        std::string name;
        withKind(thing.part, [&]<class Kind>() {
            if (thing.index < level.list<Kind>()->size())
                name = displayName((*level.list<Kind>())[thing.index], thing.index);
        });
        return name;
    }));
}

/// The analysis takes a player who lies dead on the floor for one at rest.
std::optional<NoReturn> noLaterThan(std::optional<std::int64_t> lostAt, std::optional<NoReturn> moment) {
    if (moment && lostAt) {
        moment->tick = std::min(moment->tick, *lostAt);
        moment->before = std::min(moment->before, *lostAt - 1);
    }
    return moment;
}

}  // namespace

LostRun::LostRun(PlayMode& play) : play_(play) {
    pace_.setSingleShot(true);
    pace_.setInterval(500);  // Milliseconds.
    connect(&pace_, &QTimer::timeout, this, &LostRun::look);
    connect(&play, &PlayMode::stateChanged, this, &LostRun::follow);
    connect(&play, &PlayMode::advanced, this, &LostRun::follow);
}

void LostRun::forget() {
    worker_.cancel();
    isLooking_ = false;
    lookedUpTo_ = 0;
    report(std::nullopt);
}

void LostRun::follow() {
    const PlaySession* session = play_.session();
    const std::optional<std::uint64_t> revision =
        session != nullptr ? std::optional(session->recording().revision()) : std::nullopt;
    if (std::exchange(lookedAt_, revision) != revision) forget();
    if (session == nullptr) return;
    if (!moment_ && !isLooking_ && !pace_.isActive() && lookedUpTo_ != session->recording().length()) pace_.start();
}

void LostRun::look() {
    constexpr double kSeconds = 10;
    const PlaySession* session = play_.session();
    // A run holds only inputs, so after an edit it no longer leads to the state that is played.
    if (session == nullptr || session->recording().wasEdited() || session->state().wonAt) return;
    isLooking_ = true;
    lookedUpTo_ = session->recording().length();
    worker_.start([level = session->level(), run = session->recording().run()](
                      const std::stop_token& stop) { return findNoReturn(level, run, Budget(kSeconds, stop)); },
                  [this, lostAt = session->state().lostAt](const std::optional<NoReturn>& found) {
                      isLooking_ = false;
                      report(noLaterThan(lostAt, found));
                      follow();
                  });
}

void LostRun::report(const std::optional<NoReturn>& moment) {
    if (!moment && !moment_) return;
    moment_ = moment;
    const PlaySession* session = play_.session();
    play_.setDeadEnd(moment && session != nullptr
                         ? std::optional(DeadEnd{moment->before, moment->tick, wordsForAct(*moment, session->level())})
                         : std::nullopt);
    emit changed();
}

}  // namespace mazewright
