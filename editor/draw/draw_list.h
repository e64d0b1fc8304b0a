#pragma once

#include <map>
#include <string>

#include "core/base/heading.h"
#include "core/exchange/props/stance.h"
#include "core/mesh/shapes.h"
#include "core/mesh/surfaces.h"

namespace mazewright {

class CollisionWorld;

/// How a shape's surface is shaded. From Glow on it takes no light; after Glow it is see-through.
enum class Finish { Matte, Bullseye, Door, Glow, SoftDisc, Ring, Beam, Dotted, Hatched };

enum class ShapePass { Opaque, SeeThrough, ThroughWalls };

struct Paint {
    std::uint32_t rgb = 0xffffff;
    double opacity = 1;
    Finish finish = Finish::Matte;
    bool throughWalls = false;
    /// Fades by leaving out pixels, so that the parts of one model still hide each other.
    bool dithered = false;
};

/// A place and three directions to model in: x to the right, y up and z forward.
struct Basis {
    Vec3 origin;
    Vec3 right{1, 0, 0};
    Vec3 up{0, 1, 0};
    Vec3 forward{0, 0, -1};

    /// `scale` is the length of each axis in metres.
    static Basis looking(Vec3 origin, Aim aim, Vec3 scale = {1, 1, 1});
    /// Turned from upright so that it stands on a slope, which points uphill and is as long as it is steep.
    Basis leaning(Vec2 slope) const;
    Vec3 at(Vec3 local) const { return origin + right * local.x + up * local.y + forward * local.z; }
};

struct ShapeDraw {
    Vec3 centre;
    std::array<Vec3, 3> axes;  ///< Where the shape's own x, y and z reach from there.
    Paint paint;
};

struct SpriteCard {
    Vec3 foot;
    double facing = 0;
    double height = 1;

    Vec3 centre() const { return foot + kUp * (height / 2); }
};

/// The things of one frame that are not part of the level's meshes: instances of a few shapes, sprites and models.
class DrawList {
public:
    /// What lies farther than `range` metres from the eye is left out. The maze must outlive the list.
    DrawList(const Maze& maze, Vec3 eye, double range) : maze_(&maze), eye_(eye), range_(range) {}

    Vec3 eye() const { return eye_; }
    const Maze& maze() const { return *maze_; }

    /// The storeys above this one are cut away.
    void cutAbove(int storey) { topStorey_ = storey; }
    bool shows(int storey) const { return storey <= topStorey_; }
    bool shows(Vec3 point) const { return topStorey_ + 1 >= maze_->storeyCount() || shows(storeyAt(*maze_, point)); }

    /// Lets shadows fall on ramps and boxes too. The world must outlive the list.
    void castShadowsOn(const CollisionWorld& world) { world_ = &world; }

    bool inRange(Vec3 centre, double radius) const { return distance(centre, eye_) - radius < range_; }

    /// A shape with these half sizes, around a place in the basis.
    void add(Shape shape, const Basis& basis, Vec3 centre, Vec3 halfSize, const Paint& paint);
    void ball(Vec3 centre, double radius, const Paint& paint);
    /// A cylinder, a square bar, or a cone with its tip at `to`.
    void rod(Vec3 from, Vec3 to, double radius, const Paint& paint, Shape shape = Shape::Cylinder);
    /// A bar about as wide as a pixel or two at any distance.
    void line(Vec3 from, Vec3 to, const Paint& paint);
    /// Lies on a surface.
    void disc(Vec3 at, double radius, const Paint& paint, Vec3 normal = kUp);
    /// The soft shadow of a ball, which spreads and fades with its height.
    void shadow(Vec3 centre, double radius);
    void fill(const Solid& solid, const Paint& paint);
    void wire(const Solid& solid, const Paint& paint);
    void sprite(const std::string& sheet, const SpriteCard& card);
    void model(const std::string& name, const Stance& stance) { models_[name].push_back(stance); }
    void slab(Slab slab) { slabs_.push_back(std::move(slab)); }

    const std::map<std::pair<ShapePass, Shape>, std::vector<ShapeDraw>>& shapes() const { return shapes_; }
    const std::map<std::string, std::vector<SpriteCard>>& sprites() const { return sprites_; }
    const std::map<std::string, std::vector<Stance>>& models() const { return models_; }
    const std::vector<Slab>& slabs() const { return slabs_; }

private:
    const Maze* maze_;
    const CollisionWorld* world_ = nullptr;
    int topStorey_ = kMaxStoreys;
    Vec3 eye_;
    double range_;
    std::map<std::pair<ShapePass, Shape>, std::vector<ShapeDraw>> shapes_;
    std::map<std::string, std::vector<SpriteCard>> sprites_;
    std::map<std::string, std::vector<Stance>> models_;
    std::vector<Slab> slabs_;
};

}  // namespace mazewright
