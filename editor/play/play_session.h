#pragma once

#include <deque>
#include <functional>

#include "editor/play/recording.h"

namespace mazewright {

/// The kinds of entity that look otherwise in play than at rest.
inline constexpr std::initializer_list<Part> kPartsInPlay{partOf<Target>(),  partOf<Door>(),      partOf<Exit>(),
                                                          partOf<Key>(),     partOf<Pickup>(),    partOf<Switch>(),
                                                          partOf<Trigger>(), partOf<Teleporter>()};

/// One play-test: the simulation with its camera, driven by real time, and what is remembered to draw it.
class PlaySession {
public:
    struct PastEvent {
        Event event;
        double seconds = 0;
    };

    /// Stands at the start of the recording, which may be empty.
    explicit PlaySession(const Level& level, Recording recording = Recording());

    /// Plays one tick, in place of whatever was recorded from here on.
    void tick(const Input& input);
    /// Plays the next tick as it was recorded. False at the end.
    bool replayTick();
    /// Goes to a tick of the recording.
    void seek(std::int64_t tick);
    /// Shows recorded ticks through this rig from now on.
    void watchWith(Rig rig, bool atOnce);
    /// Plays the whole ticks that fit into the time gathered so far. After a stall it drops time rather than race.
    /// Where `playTick` gives false, time stands still.
    void advance(double seconds, const std::function<bool()>& playTick);
    /// `level` is the result of `patch`.
    void edit(const Level& level, const Patch& patch);

    const Level& level() const { return world_.level(); }
    const CollisionWorld& world() const { return world_; }
    const State& state() const { return state_; }
    const Camera& camera() const { return camera_; }
    /// Where a shot goes: along the aim, or in third person to what is under the crosshair.
    Aim shotDirection() const;
    const Recording& recording() const { return recording_; }

    // What follows is for drawing, which happens between the last two ticks.

    double drawnSeconds() const;
    Pose drawnPose() const;
    Vec3 drawnFeet() const { return feetAlong(state_.body, share_); }
    Vec2 drawnPlace() const { return onFloor(drawnFeet()); }
    double drawnFacing() const;
    Aim drawnAim() const;
    double drawnOpening(std::size_t door) const;
    /// The shot's latest places, ending where it is drawn.
    std::vector<Vec3> drawnTrail(const Shot& shot) const;
    /// Those of the last few seconds.
    const std::deque<PastEvent>& pastEvents() const { return pastEvents_; }
    double travelled() const { return travelled_; }
    Buttons held() const { return held_; }

private:
    void play(const Input& input);
    void restore(std::int64_t tick);
    void standStill();
    void remember(const std::vector<Event>& events);

    CollisionWorld world_;
    State state_;
    Camera camera_;
    Recording recording_;
    bool strayed_ = false;  ///< The recording has this tick with another level.
    std::optional<Rig> watchingRig_;
    Buttons held_;
    double gathered_ = 0;  ///< Ticks of real time not yet played.
    double share_ = 1;     ///< How far through the last tick the picture is, from 0 to 1.
    double facingBefore_ = 0;
    Aim aimBefore_;
    std::vector<double> doorsBefore_;
    std::map<std::int64_t, std::deque<Vec3>> trails_;
    std::deque<PastEvent> pastEvents_;
    double travelled_ = 0;  ///< Metres.
};

}  // namespace mazewright
