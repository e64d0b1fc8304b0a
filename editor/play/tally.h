#pragma once

#include "editor/play/play_session.h"

namespace mazewright {

/// What a level has a use for, and so what its HUD and its last screen show.
struct LevelUses {
    bool shots = false;
    bool requiredTargets = false;
    bool score = false;
    bool health = false;
    bool clock = false;
};

LevelUses usesOf(const Level& level);

/// How a play-test has gone.
struct Tally {
    int shots = 0;
    int hits = 0;
    int secrets = 0;  ///< The secret doors that can be opened.
    int secretsFound = 0;
};

/// Up to and with a tick of its recording.
Tally tallyOf(const PlaySession& session, std::int64_t tick);

/// Seconds, of those that are run.
std::vector<double> lapTimes(const Level& level, const State& state);

}  // namespace mazewright
