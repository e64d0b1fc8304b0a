#pragma once

#include "core/base/random.h"
#include "core/level/level.h"

namespace mazewright::test {

/// A level's solids, worked out from the words of the file format with no code from Solid or the physics.
/// Doors are shut.
class Geometry {
public:
    explicit Geometry(const Level& level);

    /// Metres from a point to the nearest solid or the floor; 0 inside one. Good up to a cell's width.
    double clearance(Vec3 point) const;
    /// The least room, the rim included, that the axis of a body of this height has on a straight move.
    double bodyClearance(Vec2 from, Vec2 to, double height) const;
    /// Whether a body is more than `depth` metres into a solid or the rim.
    bool holdsBody(Vec3 feet, double radius, double height, double depth) const;

    /// The highest top under a disc that is not above the feet; very low where there is none.
    double topUnder(Vec3 feet, double radius) const;

    /// The share of a line at which it enters a solid or the floor.
    std::optional<double> entry(Vec3 from, Vec3 to) const;

private:
    struct Shape {
        Vec3 centre;
        Vec3 half;
        double sine = 0;  ///< Of its facing.
        double cosine = 1;
        bool round = false;
        bool wedge = false;

        Vec3 local(Vec3 point) const;
        double distanceTo(Vec3 point) const;
        std::optional<double> topUnder(Vec2 at, double radius) const;
        std::optional<double> entry(Vec3 from, Vec3 to) const;
    };

    void add(Vec2 at, Vec3 size, double elevation = 0, double facing = 0, bool round = false);
    void addStorey(const Maze& maze, int storey);
    template <class Visit>
    void forEachNear(Vec2 from, Vec2 to, Visit visit) const;

    Area rim_;
    double cell_;
    bool levelGround_;
    std::vector<Shape> shapes_;
    std::vector<Area> reaches_;  ///< Of each shape, with a cell's width to spare.
};

/// A maze of 5 cm walls, blocks, low walls, turned boxes, lintels, doors and sprites, with gaps in its outer wall.
Level clutteredLevel(Random& random, int side, Vec2 origin = {});

/// The same on uneven ground, with holes, two more storeys and ramps of all slopes.
Level hillyLevel(Random& random, int side, Vec2 origin = {});

Ramp rampAt(Vec2 at, Vec3 size, double facing = 0, double elevation = 0);
Box boxAt(Vec2 at, Vec3 size, double facing = 0, double elevation = 0);
Target targetAt(Vec2 at, double elevation = 1.6, std::string id = {});
Vec2 placeIn(Random& random, const Area& area);

}  // namespace mazewright::test
