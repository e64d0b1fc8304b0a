#pragma once

#include "core/camera/camera.h"

namespace mazewright {

/// The inputs of a play-test, what came of them, and snapshots from which any tick can be reached again.
class Recording {
public:
    /// A snapshot. The level is the one in force from that tick on.
    struct Moment {
        Level level;
        State state;
        Camera camera;
        bool followsEdit = false;
    };
    struct Footprint {
        std::int64_t tick = 0;
        Vec3 feet;
        bool wasTeleported = false;
    };
    struct Incident {
        std::int64_t tick = 0;
        Event event;
    };

    explicit Recording(Run run = {});

    const Run& run() const { return run_; }
    /// Ticks of input.
    std::int64_t length() const { return stepEnds_.empty() ? 0 : stepEnds_.back(); }
    /// The input that follows so many ticks.
    Input inputAfter(std::int64_t tick) const;
    /// Drops the inputs after `tick`, with what came of them, and adds this one.
    void branch(std::int64_t tick, const Input& input);

    /// Changes whenever what was recorded is dropped or no longer holds, and differs between recordings.
    std::uint64_t revision() const { return revision_; }

    /// Ticks whose outcome has been noted.
    std::int64_t known() const { return known_; }
    /// Notes the tick that `state` has just played, unless it is known.
    void note(const Level& level, const State& state, const Camera& camera, const std::vector<Event>& events);
    /// Notes a start or an edit. What was known of later ticks no longer holds.
    void noteEdit(const Level& level, const State& state, const Camera& camera);
    /// The latest one at or before a tick.
    const Moment& momentBefore(std::int64_t tick) const;
    /// Whether any of it was played in another level than its start, even if that edit has been undone.
    bool wasEdited() const;

    const std::vector<Footprint>& footprints() const { return footprints_; }
    const std::vector<Incident>& incidents() const { return incidents_; }

private:
    void forgetAfter(std::int64_t tick);
    void thinMoments();

    Run run_;
    std::vector<std::int64_t> stepEnds_;
    std::uint64_t revision_ = newSerial();
    std::int64_t known_ = 0;
    std::int64_t spacing_ = 128;  ///< Ticks between moments. It doubles as the recording grows.
    std::vector<Moment> moments_;
    std::vector<Footprint> footprints_;
    std::vector<Incident> incidents_;
};

}  // namespace mazewright
