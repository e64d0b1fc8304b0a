#include "editor/panels/verdict_badge.h"

#include "editor/widgets/icons.h"
#include "editor/widgets/plain.h"

namespace mazewright {

VerdictWords wordsWhileChecking() {
    return {"waiting", VerdictBadge::tr("Checking…"), VerdictBadge::tr("A solver is trying to win the level.")};
}

VerdictWords wordsForVerdict(const Analysis& findings) {
    switch (findings.verdict) {
        case Verdict::Proved:
            if (findings.softLock == SoftLock::Found)
                return {"warning", VerdictBadge::tr("Can get stuck"),
                        VerdictBadge::tr("It can be won, but a player can also make it unwinnable.")};
            return {"proved", VerdictBadge::tr("Can be won"),
                    VerdictBadge::tr("Proved: a solver played the level and won.") + ' ' +
                        (findings.softLock == SoftLock::None
                             ? VerdictBadge::tr("No player can get stuck.")
                             : VerdictBadge::tr("Whether a player can get stuck is not known."))};
        case Verdict::Impossible:
            return {"error", VerdictBadge::tr("Cannot be won"),
                    VerdictBadge::tr("Impossible: the problems give the reason.")};
        case Verdict::NoGoal:
            return {"info", VerdictBadge::tr("Nothing to win"), VerdictBadge::tr("Place a target or an exit.")};
        default:
            return {"unknown", VerdictBadge::tr("Unknown"),
                    VerdictBadge::tr("Neither a win nor a reason against one was found.")};
    }
}

VerdictBadge::VerdictBadge(const LiveChecks& checks) : checks_(checks) {
    setObjectName("verdict");
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setMinimumWidth(fontMetrics().horizontalAdvance(tr("Cannot be won")) + 48);
    connect(&checks, &LiveChecks::changed, this, &VerdictBadge::follow);
    follow();
}

void VerdictBadge::follow() {
    const bool isPending = checks_.progress() == LiveChecks::Progress::Stale ||
                           (checks_.isBusy() && checks_.findings().verdict == Verdict::Unknown);
    const VerdictWords words = isPending ? wordsWhileChecking() : wordsForVerdict(checks_.findings());
    setIcon(namedIcon(words.icon));
    setText(words.text);
    setToolTip(plainTip(words.meaning + '\n' + tr("Click for the problems and figures.")));
}

}  // namespace mazewright
