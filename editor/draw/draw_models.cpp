#include "editor/draw/draw_models.h"

namespace mazewright {

void addProp(DrawList& draws, const Prop& prop) {
    const Stance stance = stanceOf(draws.maze(), prop);
    draws.model(prop.model, stance);
    if (!prop.size || prop.elevation > 0) return;
    // A soft patch under it, or it would seem to float.
    const Vec3 size = *prop.size * prop.scale;
    const double margin = std::min(size.y, 1.0) * 0.22;
    draws.add(Shape::Plate, Basis::looking(stance.at, {prop.facing, 0}), {},
              {size.x * 0.6 + margin, 1e-3, size.z * 0.6 + margin}, {0x000000, margin * 3, Finish::SoftDisc});
}

void addObject(DrawList& draws, const Settings& settings, const Object& object) {
    const EntityType& type = lookOf(settings, object);
    const Vec3 foot = positionOf(draws.maze(), object);
    if (type.model) return draws.model(*type.model, {.at = foot, .facing = object.facing});
    // A gem on its tip, with a pointer to its front.
    const Paint paint{type.color.rgb};
    const Vec3 girdle = foot + kUp * 0.65;
    const Vec3 ahead = atHeight(directionOf(object.facing), 0);
    draws.rod(girdle, foot + kUp * 0.08, 0.24, paint, Shape::Cone);
    draws.rod(girdle, foot + kUp * 0.95, 0.24, paint, Shape::Cone);
    draws.rod(girdle + ahead * 0.18, girdle + ahead * 0.44, 0.07, {paint.rgb, 1, Finish::Glow}, Shape::Cone);
    draws.disc(foot, 0.35, {paint.rgb, 0.85, Finish::Ring});
}

void addBulb(DrawList& draws, const Light& light) {
    const Vec3 centre = positionOf(draws.maze(), light);
    const double radius = std::clamp(distance(centre, draws.eye()) * 0.006, 0.09, 0.22);
    draws.ball(centre, radius, {light.color.rgb, 1, Finish::Glow});
    draws.rod(centre + kUp * (radius * 0.7), centre + kUp * (radius * 1.6), radius * 0.48, {0x6b7280, 1, Finish::Glow});
    // Without a line to the floor, it is hard to tell where in a room it hangs.
    draws.line(centre - kUp * light.elevation, centre, {light.color.rgb, 0.25, Finish::Glow});
}

}  // namespace mazewright
