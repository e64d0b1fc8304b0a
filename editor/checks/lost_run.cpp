#include "editor/checks/lost_run.h"

#include "core/edit/display_name.h"

namespace mazewright {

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
    if (std::exchange(moment_, std::nullopt)) emit changed();
}

void LostRun::follow() {
    const PlaySession* session = play_.session();
    const std::optional<std::uint64_t> revision =
        session != nullptr ? std::optional(session->recording().revision()) : std::nullopt;
    if (std::exchange(lookedAt_, revision) != revision) forget();
    if (session == nullptr) return;
    const bool isPast = moment_ && session->state().tick >= moment_->tick;
    if (std::exchange(isPast_, isPast) != isPast) emit changed();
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
                  [this](const std::optional<NoReturn>& found) {
                      isLooking_ = false;
                      moment_ = found;
                      follow();
                      if (found) emit changed();
                  });
}

QString LostRun::explanation() const {
    const PlaySession* session = play_.session();
    if (!moment_ || !isPast_ || session == nullptr) return {};
    const Level& level = session->level();
    return QString::fromStdString(actOf(*moment_, [&](Thing thing) {
        std::string name;
        withKind(thing.part, [&]<class Kind>() {
            if (thing.index < level.list<Kind>()->size())
                name = displayName((*level.list<Kind>())[thing.index], thing.index);
        });
        return name;
    }));
}

void LostRun::rewind() {
    if (moment_ && play_.session() != nullptr)
        play_.seek(moment_->before - play_.session()->level().settings.physics.tickRate / 2);
}

}  // namespace mazewright
