#pragma once

#include "core/camera/camera.h"
#include "core/embed/embed.h"
#include "core/format/level_yaml.h"

// In this namespace a plain `Input` or `Vec3` is the public type, and `inner::Input` the core's.
namespace mazewright::embed {

namespace inner = ::mazewright;

/// A run as it was read.
struct Recording {
    Run run;
    std::vector<std::int64_t> stepEnds;  ///< The tick that ends each step.
    Warnings warnings;
};

struct Game::Parts {
    std::shared_ptr<const CollisionWorld> world;
    Shared<Warnings> warnings;
    Shared<Recording> recording = {};
    State state = {};
    inner::Camera camera = {};

    static std::unique_ptr<Parts> of(ReadLevel read) {
        return std::make_unique<Parts>(
            Parts{std::make_shared<CollisionWorld>(std::move(read.level)), Shared(std::move(read.warnings))});
    }

    const Level& level() const { return world->level(); }

    void start(Recording run) {
        state = startState(*world, run.run.start);
        camera = startCamera(*world, state, level().player.camera);
        recording = Shared(std::move(run));
    }
};

inline Vec3 published(inner::Vec3 vector) { return {vector.x, vector.y, vector.z}; }
inline Aim published(inner::Aim aim) { return {aim.heading, aim.pitch}; }

}  // namespace mazewright::embed
