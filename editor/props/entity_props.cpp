#include "editor/props/entity_props.h"

#include <unordered_map>

#include "core/exchange/plan/plan_style.h"
#include "editor/props/body_props.h"

namespace mazewright {
namespace {

std::uint32_t inkOf(const Target& target) { return target.required ? ink::kTarget : ink::kOptionalTarget; }

void addPatrolPath(Props& props, const Target& target) {
    const Paint paint{inkOf(target), 0.8, Finish::Glow};
    const Vec3 first = atHeight(target.at, target.elevation);
    Vec3 from = first;
    for (const Vec2 point : target.patrol.path) {
        const Vec3 to = atHeight(point, target.elevation);
        props.line(from, to, paint);
        props.ball(to, target.radius / 4, paint);
        from = to;
    }
    if (target.patrol.loop) props.line(from, first, paint);
}

void addDoorLinks(Props& props, const Level& level) {
    if (level.doors->empty()) return;
    std::unordered_map<std::string_view, Vec3> centres;
    for (const Target& target : *level.targets) centres[target.id] = atHeight(target.at, target.elevation);
    for (const Door& door : *level.doors) {
        for (const std::string& id : door.opensAfter) {
            if (centres.contains(id))
                props.line(atHeight(door.at, level.maze.wallHeight), centres.at(id),
                           {ink::kDoor, 0.45, Finish::Glow, true});
        }
    }
}

}  // namespace

void addTarget(Props& props, const Target& target, Vec3 centre, double health) {
    if (!props.inRange(centre, target.radius + centre.y)) return;
    props.ball(centre, target.radius, {inkOf(target), 1, Finish::Bullseye});
    props.shadow(centre, target.radius);
    if (target.hits == 1) return;

    const Basis bar = Basis::looking(centre, aimOf(centre - props.eye()), Vec3{1, 1, 1} * target.radius);
    props.add(Shape::Cube, bar, {0, 1.35, 0}, {0.95, 0.12, 0.01}, {0x1b1e25, 1, Finish::Glow});
    props.add(Shape::Cube, bar, {0.9 * (health - 1), 1.35, -0.03}, {0.9 * health, 0.07, 0.01},
              {inkOf(target), 1, Finish::Glow});
}

void addExit(Props& props, const Exit& exit, bool open) {
    props.disc(exit.at, exit.radius, {ink::kExit, open ? 0.95 : 0.55, Finish::Ring});
    const double height = std::min(exit.radius * (open ? 4 : 1), 4.0);
    props.rod(atHeight(exit.at, 0), atHeight(exit.at, height), exit.radius * 0.92,
              {ink::kExit, open ? 0.55 : 0.25, Finish::Beam});
}

void addDoor(Props& props, const Maze& maze, const Door& door, double opening) {
    // Slightly inside its solid, so that it shares no face with the walls beside it.
    Solid slab = solidOf(maze, door, opening);
    slab.halfSize.z *= 0.9;
    slab.top = std::max(slab.top * 0.995, maze.wallHeight * 0.002);
    props.fill(slab, {ink::kDoor, 1, Finish::Door});
}

void addSprite(Props& props, const Settings& settings, const Sprite& sprite) {
    const Sheet* sheet = settings.findSheet(sprite.sheet);
    props.sprite(sprite, sheet != nullptr ? sheet->frames : 1);
    props.shadow(atHeight(sprite.at, 0), sprite.height / 4);
}

void addLevelAtRest(Props& props, const Level& level) {
    for (const Target& target : *level.targets) {
        addTarget(props, target, atHeight(target.at, target.elevation));
        addPatrolPath(props, target);
    }
    for (const Exit& exit : *level.exits) addExit(props, exit);
    for (const Door& door : *level.doors) addDoor(props, level.maze, door);
    for (const Sprite& sprite : *level.sprites) addSprite(props, level.settings, sprite);
    addDoorLinks(props, level);

    // The marker floats over the start, where walls do not hide it.
    const Player& player = level.player;
    addBody(props, player, {.at = player.at, .facing = player.facing});
    const double size = std::max(player.radius, distance(props.eye(), atHeight(player.at, 0)) * 0.008);
    const Vec3 tip = atHeight(player.at, std::max(player.height, level.maze.wallHeight) + size);
    props.rod(tip + kUp * size * 2, tip, size, {ink::kPlayer}, Shape::Cone);
    props.disc(player.at, player.radius * 1.8, {ink::kPlayer, 0.9, Finish::Ring});
}

}  // namespace mazewright
