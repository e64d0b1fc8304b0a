#pragma once

#include <QString>

#include "editor/play/play_session.h"

namespace mazewright {

/// The last two are no part of the simulation, which plays on.
enum class Outcome { Won, Fell, NoHealth, OutOfTime, OutOfAmmo, Stuck };

struct Ending {
    Outcome outcome = Outcome::Won;
    std::int64_t tick = 0;
};

/// Where the analysis has found that a run can no longer be won.
struct DeadEnd {
    std::int64_t before = 0;  ///< The last tick that is not known to be lost.
    std::int64_t tick = 0;
    QString act;  ///< Such as `spending a key on Door 1`.
};

/// Whether a required target stands, and the player has fired the last shot that the level holds.
bool isOutOfAmmo(const Level& level, const State& state);

/// Says when a play-test is over, and takes it back to when it was not.
class Referee {
public:
    /// Call whenever the session's state has changed.
    void follow(const PlaySession& session);
    void setDeadEnd(std::optional<DeadEnd> deadEnd) { deadEnd_ = std::move(deadEnd); }

    /// Nothing while there may still be a way to win.
    std::optional<Ending> endingOf(const State& state) const;
    /// Null until play has come that far.
    const DeadEnd* deadEndBehind(const State& state) const;
    /// Goes back a few seconds, or as far as it takes, to a tick at which the player stands and can still win.
    void rewind(PlaySession& session) const;

private:
    std::optional<DeadEnd> deadEnd_;
    std::optional<std::int64_t> outOfAmmoAt_;
};

}  // namespace mazewright
