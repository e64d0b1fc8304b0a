#include "editor/view/end_screen.h"

#include "core/base/ink.h"
#include "editor/play/tally.h"

namespace mazewright {
namespace {

QString resultText(double seconds) { return clockText(seconds, 2); }

QString countText(auto done, auto all) { return QStringLiteral("%1 / %2").arg(done).arg(all); }

QString againstPar(double seconds, double par) {
    // Between the times as they are shown, so that the three numbers agree.
    const qint64 gap = clockCount(seconds, 2) - clockCount(par, 2);
    if (gap == 0) return EndScreen::tr("Exactly par");
    return (gap < 0 ? EndScreen::tr("%1 s under par") : EndScreen::tr("%1 s over par"))
        .arg(static_cast<double>(std::abs(gap)) / 100, 0, 'f', 2);
}

QString wordsForLastHarm(const PlaySession& session) {
    std::optional<bool> wasShot;
    for (const PlaySession::PastEvent& past : session.pastEvents()) {
        if (past.event.type == EventType::Hurt) wasShot = past.event.shot != 0;
    }
    if (!wasShot) return {};  // Long ago, in a replay that has gone on.
    return *wasShot ? EndScreen::tr("An enemy's shot took the last of it")
                    : EndScreen::tr("The floor took the last of it");
}

std::pair<QString, QString> wordsForLoss(const PlaySession& session, Outcome outcome, const DeadEnd* deadEnd) {
    switch (outcome) {
        case Outcome::Fell: return {EndScreen::tr("You fell"), EndScreen::tr("You fell out of the level")};
        case Outcome::NoHealth: return {EndScreen::tr("No health left"), wordsForLastHarm(session)};
        case Outcome::OutOfTime: return {EndScreen::tr("Out of time"), EndScreen::tr("The time limit has passed")};
        case Outcome::OutOfAmmo:
            return {EndScreen::tr("Out of ammo"), EndScreen::tr("Targets still stand, and there is no more to find")};
        default:
            return {EndScreen::tr("No way to win"),
                    deadEnd != nullptr ? EndScreen::tr("Stuck since %1").arg(deadEnd->act) : QString()};
    }
}

QString wordsForAid(Aid aid) {
    const std::array reasons{EndScreen::tr("was a replay"), EndScreen::tr("began away from the start"),
                             EndScreen::tr("was rewound"), EndScreen::tr("was edited or tuned"),
                             EndScreen::tr("was slowed")};
    return EndScreen::tr("This run %1, so it does not count for the best")
        .arg(reasons.at(static_cast<std::size_t>(aid)));
}

/// Shows the best, with this run's if that counts. True if it is this run's.
bool addBest(EndScreen& screen, const QString& caption, std::optional<double> best, std::optional<double> own) {
    const bool isBeaten = own && (!best || *own < *best);
    if (isBeaten) screen.figures.push_back({caption, resultText(*own), ink::kSelection});
    if (!isBeaten && best) screen.figures.push_back({caption, resultText(*best)});
    return isBeaten;
}

/// True for a new best lap.
bool addLaps(EndScreen& screen, const PlaySession& session, const Yardsticks& yardsticks) {
    const std::vector<double> laps = lapTimes(session.level(), session.state());
    const std::optional<double> quickest = laps.empty() ? std::nullopt : std::optional(std::ranges::min(laps));
    screen.figures.push_back({EndScreen::tr("Laps"), countText(laps.size(), session.level().settings.race.laps)});
    if (quickest) screen.figures.push_back({EndScreen::tr("Quickest lap"), resultText(*quickest)});
    return addBest(screen, EndScreen::tr("Best lap"), yardsticks.best.lap, yardsticks.aid ? std::nullopt : quickest);
}

void addDeeds(EndScreen& screen, const PlaySession& session, std::int64_t tick) {
    const LevelUses uses = usesOf(session.level());
    const Tally tally = tallyOf(session, tick);
    if (uses.shots && tally.shots > 0) {
        screen.figures.push_back({EndScreen::tr("Accuracy, %1 of %2").arg(tally.hits).arg(tally.shots),
                                  EndScreen::tr("%1%").arg(qRound(100.0 * tally.hits / tally.shots))});
    }
    if (session.state().targetsLeft > 0)
        screen.figures.push_back({EndScreen::tr("Targets left"), QString::number(session.state().targetsLeft)});
    if (uses.score) screen.figures.push_back({EndScreen::tr("Score"), QString::number(session.state().score)});
    if (tally.secrets > 0)
        screen.figures.push_back({EndScreen::tr("Secrets"), countText(tally.secretsFound, tally.secrets)});
}

}  // namespace

EndScreen endScreenOf(const PlaySession& session, const Ending& ending, const DeadEnd* deadEnd,
                      const Yardsticks& yardsticks) {
    const bool isWon = ending.outcome == Outcome::Won;
    const double seconds = static_cast<double>(ending.tick) / session.level().settings.physics.tickRate;
    const bool hasPar = yardsticks.par && !session.recording().run().start;
    const double par = yardsticks.par.value_or(0);
    EndScreen screen;
    screen.ink = isWon ? ink::kExit : ink::kTarget;
    std::tie(screen.title, screen.summary) =
        isWon ? std::pair{EndScreen::tr("Level won"), hasPar ? againstPar(seconds, par) : QString()}
              : wordsForLoss(session, ending.outcome, deadEnd);
    screen.figures.push_back({EndScreen::tr("Time"), resultText(seconds)});
    if (hasPar) screen.figures.push_back({EndScreen::tr("Par"), resultText(par)});
    const bool hasBestTime = addBest(screen, EndScreen::tr("Best time"), yardsticks.best.time,
                                     isWon && !yardsticks.aid ? std::optional(seconds) : std::nullopt);
    const bool hasBestLap = isRace(session.level()) && addLaps(screen, session, yardsticks);
    addDeeds(screen, session, ending.tick);

    screen.isRecord = hasBestTime || hasBestLap;
    if (hasBestLap) screen.note = EndScreen::tr("A new best lap");
    if (hasBestTime) {
        screen.note = yardsticks.best.time
                          ? EndScreen::tr("A new best time, down from %1").arg(resultText(*yardsticks.best.time))
                          : EndScreen::tr("A first best time");
    }
    if (isWon && yardsticks.aid) screen.note = wordsForAid(*yardsticks.aid);
    return screen;
}

}  // namespace mazewright
