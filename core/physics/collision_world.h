#pragma once

#include <memory>
#include <span>

#include "core/level/part.h"
#include "core/level/patch.h"
#include "core/level/solid.h"
#include "core/level/subject.h"
#include "core/physics/gait.h"

namespace mazewright {

class Budget;

/// Metres that whatever is stopped by a surface stays off it, so that it passes the next one in the same plane.
constexpr double kSkin = 1e-6;

/// Metres by which a top may be above the feet and still be level with them.
constexpr double kLevelSlack = 1e-6;

/// Metres. Anything shallower only touches.
constexpr double kOverlapDepth = 1e-8;

enum class Surface { Floor, Ceiling, Rim, Site, Entity };

struct Hit {
    double fraction = 0;  ///< Of the move, at first contact.
    Vec3 position;        ///< Of the moving centre, at first contact.
    Vec3 normal;          ///< A unit vector out of the surface.
    Surface surface = Surface::Floor;
    Site site = {};          ///< For Surface::Site, and for the floor of a maze that is not level.
    Part part = Part::Maze;  ///< For Surface::Entity, its kind.
    std::size_t index = 0;   ///< In the list of that kind.

    bool isDoor() const { return surface == Surface::Entity && part == partOf<Door>(); }
    bool operator==(const Hit&) const = default;
};

/// A solid, with a hit that names it.
struct Obstacle {
    Solid solid;
    Hit name;
};

/// How far each door has opened, from 0 to 1, in the level's order. Doors past the end are shut.
using DoorOpenings = std::span<const double>;

inline constexpr HeightRange kAllHeights{-1e9, 1e9};

/// Answers rays and sweeps against a level's solids. Chunks are built when a query first reaches them,
/// so one world serves one thread.
class CollisionWorld {
public:
    /// With a budget, which must outlive the world, any query may throw OutOfTime. That bounds all that rests on
    /// queries, such as a shot's flight or the search for a clear place.
    explicit CollisionWorld(Level level, const Budget* budget = nullptr);
    ~CollisionWorld();
    CollisionWorld(CollisionWorld&&) noexcept;
    CollisionWorld& operator=(CollisionWorld&&) noexcept;

    const Level& level() const;
    /// That of the level, worked out once.
    const Gait& gait() const;
    /// Follows an edit: `level` is the result of `patch`.
    void update(const Level& level, const Patch& patch);

    std::optional<Hit> castRay(Vec3 from, Vec3 to, DoorOpenings doors = {}) const;
    /// Surfaces that the sphere is leaving do not stop it.
    std::optional<Hit> sweepSphere(Vec3 from, Vec3 to, double radius, DoorOpenings doors = {}) const;
    /// Moves a body level from where its feet are, whether or not anything bears it. The rim of the maze stops it too.
    /// The hit's normal is level.
    std::optional<Hit> sweepFeet(Vec3 from, Vec2 to, BodyShape body, DoorOpenings doors = {}) const;

    bool sphereOverlaps(Vec3 centre, double radius, DoorOpenings doors = {}) const;
    bool bodyOverlapsAt(Vec3 feet, BodyShape body, DoorOpenings doors = {}) const;

    /// True only if a body on a short, straight move stands on one level floor throughout, and comes near nothing else.
    /// It is quick, and says no where it is in doubt.
    bool isPlainGoing(Vec3 feet, Vec2 move, BodyShape body) const;

    /// All that a body may meet on a straight move over the plan, with the floors and the ceiling.
    std::vector<Obstacle> columnAlong(Vec2 from, Vec2 to, BodyShape body, DoorOpenings doors = {},
                                      HeightRange within = kAllHeights) const;
    void addColumnAlong(std::vector<Obstacle>& column, Vec2 from, Vec2 to, BodyShape body, DoorOpenings doors,
                        HeightRange within) const;

    /// The indices, in no order, of the targets that a moving sphere may meet at some point of their patrols.
    /// Good until the next call.
    std::span<const std::size_t> targetsAlong(Vec3 from, Vec3 to, double radius) const;

    /// The keys, pickups, switches, triggers, teleporters and locked doors that may be within some metres of a place on
    /// the plan, in the level's order.
    std::vector<Thing> fittingsNear(Vec2 place, double metres) const;

    /// How many chunks hold collision shapes now.
    std::size_t builtChunks() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace mazewright
