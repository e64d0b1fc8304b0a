#include "editor/draw/draw_entities.h"

#include "core/base/ink.h"
#include "core/edit/doors.h"
#include "core/level/aperture.h"
#include "core/level/references.h"
#include "editor/draw/draw_body.h"
#include "editor/draw/draw_fittings.h"
#include "editor/draw/draw_models.h"
#include "editor/draw/draw_targets.h"

namespace mazewright {
namespace {

// Each kind of entity has an overload. This one is for keys, pickups, switches, triggers and teleporters.
void addAtRest(DrawList& draws, const Level& level, const auto& fitting) {
    addFitting(draws, fitting, {.isCheckpoint = isCheckpoint(level, fitting)});
}

void addAtRest(DrawList& draws, const Level& level, const Target& target) { addTargetAtRest(draws, level, target); }

void addAtRest(DrawList& draws, const Level& /*level*/, const Exit& exit) { addExit(draws, exit); }
void addAtRest(DrawList& draws, const Level& level, const Door& door) { addDoor(draws, level.maze, door); }
/// Boxes and ramps are textured meshes, which the renderer keeps from frame to frame.
void addAtRest(DrawList& /*draws*/, const Level& /*level*/, const Box& /*box*/) {}
void addAtRest(DrawList& /*draws*/, const Level& /*level*/, const Ramp& /*ramp*/) {}
/// A light shows only in addLevelAtRest().
void addAtRest(DrawList& /*draws*/, const Level& /*level*/, const Light& /*light*/) {}
void addAtRest(DrawList& draws, const Level& /*level*/, const Prop& prop) { addProp(draws, prop); }
void addAtRest(DrawList& draws, const Level& level, const Object& object) { addObject(draws, level.settings, object); }
void addAtRest(DrawList& /*draws*/, const Level& /*level*/, const Group& /*group*/) {}

void addAtRest(DrawList& draws, const Level& level, const Sprite& sprite) {
    draws.sprite(sprite.sheet, {positionOf(level.maze, sprite), sprite.facing, sprite.height});
    draws.shadow(positionOf(level.maze, sprite), sprite.height / 4);
}

/// In a doorway, only what is below the lintel. A tall wall would otherwise hide the door's stripe and its lock.
Solid visiblePartOf(const Maze& maze, const Door& door, double opening) {
    Solid slab = solidOf(maze, door, opening);
    if (!maze.hasOpenings()) return slab;
    std::optional<double> lintel;
    for (const Site site : sitesOf(maze, door)) {
        const std::optional<Aperture> aperture = apertureOf(maze, site);
        if (!aperture) return slab;
        lintel = std::max(lintel.value_or(slab.bottom), aperture->hole.top);
    }
    slab.top = std::min(slab.top, lintel.value_or(slab.top));
    return slab;
}

/// A plate with a keyhole, on both faces of a door.
void addLock(DrawList& draws, const Solid& slab, std::uint32_t plateRgb, std::uint32_t holeRgb) {
    Solid plate = slab;
    plate.halfSize = {std::min(0.16, slab.halfSize.x / 2), slab.halfSize.z + 0.03};
    plate.top = mix(slab.bottom, slab.top, 0.6);
    plate.bottom = std::max(plate.top - 0.4, slab.bottom);
    draws.fill(plate, {plateRgb, 1, Finish::Glow});
    // Shares of the plate's width, and of its height from below.
    for (const auto& [width, from, to] : {std::array{0.36, 0.5, 0.78}, std::array{0.16, 0.2, 0.5}}) {
        Solid hole = plate;
        hole.halfSize = {plate.halfSize.x * width, plate.halfSize.z + 0.005};
        hole.bottom = mix(plate.bottom, plate.top, from);
        hole.top = mix(plate.bottom, plate.top, to);
        draws.fill(hole, {holeRgb, 1, Finish::Glow});
    }
}

}  // namespace

void addExit(DrawList& draws, const Exit& exit, bool open) {
    if (!draws.shows(exit.storey)) return;
    const Vec3 centre = positionOf(draws.maze(), exit);
    draws.disc(centre, exit.radius, {ink::kExit, open ? 0.95 : 0.55, Finish::Ring});
    const double height = std::min(exit.radius * (open ? 4 : 1), 4.0);
    draws.rod(centre, centre + kUp * height, exit.radius * 0.92, {ink::kExit, open ? 0.55 : 0.25, Finish::Beam});
}

void addDoor(DrawList& draws, const Maze& maze, const Door& door, double opening) {
    if (!draws.shows(door.storey)) return;
    const std::uint32_t rgb = door.key ? inkOfKey(*door.key) : ink::kDoor;
    Solid slab = visiblePartOf(maze, door, opening);
    // The plate must stand out from a plain door, whose stripes have the key's colour.
    constexpr std::uint32_t kIron = 0x171a20;
    if (door.key && opening < 0.5) addLock(draws, slab, door.material ? rgb : kIron, door.material ? kIron : rgb);
    if (door.material) return draws.slab(slabOf(maze, door, opening));
    // Slightly inside its solid, so that it shares no face with the walls beside it.
    slab.halfSize.z *= 0.9;
    slab.top = slab.bottom + std::max((slab.top - slab.bottom) * 0.995, maze.wallHeight * 0.002);
    draws.fill(slab, {rgb, 1, Finish::Door});
}

void addEntitiesBut(DrawList& draws, const Level& level, std::initializer_list<Part> leftOut) {
    forEachKind([&]<class Kind>() {
        if (std::ranges::count(leftOut, partOf<Kind>()) > 0) return;
        for (const Kind& entity : *level.list<Kind>()) {
            if (draws.shows(entity.storey)) addAtRest(draws, level, entity);
        }
    });
}

void addLevelAtRest(DrawList& draws, const Level& level, bool withLinks) {
    addEntitiesBut(draws, level, {});
    for (const Light& light : *level.lights) {
        if (draws.shows(light.storey)) addBulb(draws, light);
    }
    if (withLinks) forEachLink(level, [&](const Arrow& arrow) { addArrow(draws, arrow, 0.45); });

    // The marker floats over the start, where walls do not hide it.
    const Player& player = level.player;
    if (!draws.shows(player.storey)) return;
    const Vec3 feet = positionOf(level.maze, player);
    addBody(draws, player, {.feet = feet, .facing = player.facing});
    const double size = std::max(player.radius, distance(draws.eye(), feet) * 0.008);
    const Vec3 tip = feet + kUp * (std::max(player.height, level.maze.wallHeight) + size);
    draws.rod(tip + kUp * size * 2, tip, size, {ink::kPlayer}, Shape::Cone);
    draws.disc(feet, player.radius * 1.8, {ink::kPlayer, 0.9, Finish::Ring});
}

}  // namespace mazewright
