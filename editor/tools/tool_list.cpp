#include "editor/document/part_names.h"
#include "editor/tools/prop_tool.h"
#include "editor/tools/reuse_tools.h"
#include "editor/tools/toolbox.h"

namespace mazewright {

void Toolbox::add(const QString& id, const QString& name, const char* key, std::unique_ptr<Tool> tool,
                  const QString& hint) {
    entries_.push_back({id, name, key, hint, std::move(tool)});
}

void Toolbox::addToolsForCells() {
    add("select", tr("Select"), "V", makeGroupSelectTool(bench_),
        tr("Click or drag a box to select; drag to move. Shift adds. Click again for what is behind. In 3D, a "
           "drag on nothing orbits."));
    add("area", tr("Select Area"), "A", makeAreaTool(bench_),
        tr("Drag to select cells with their walls and all that stands there; drag inside to move them. Shift "
           "extends."));
    entries_.back().endsGroup = true;
    add("wall", tr("Wall Pen"), "W", makeWallTool(bench_),
        tr("Drag along the grid to draw walls. Start along a wall, or hold Shift, to erase."));
    add("line", tr("Line"), "L", makeLineTool(bench_),
        tr("Drag from corner to corner for a straight wall along the grid. Shift erases."));
    add("room", tr("Room"), "R", makeRoomTool(bench_), tr("Drag over cells to wall them in. Shift clears them."));
    entries_.back().options = {{"floor", tr("Room Lays Its Floor"), tr("Lay floor"),
                                tr("A new room also gets a floor, of the material chosen in the status line."),
                                &Workbench::laysFloor, &Workbench::floorMaterial}};
    add("slant", tr("Slanted Wall"), "N", makeSlantTool(bench_),
        tr("Drag for a wall at any angle. Ctrl turns snapping off. Shift+click deletes one."));
    add("block", tr("Block Brush"), "B", makeBlockTool(bench_),
        tr("Drag over cells to fill them. Start on a block, or hold Shift, to erase."));
    add("fill", tr("Flood Fill"), "G", makeFillTool(bench_),
        tr("Click a walled area: a material from the palette gives it a floor, and plain gives blocks. Shift clears "
           "it."));
    entries_.back().options = {
        {"doorways", tr("Flood Fill Stops at Doorways"), tr("Stop at doorways"),
         tr("Narrow gaps in a room's walls hold the fill back, as doors always do."), &Workbench::stopsAtDoorways},
        {"walls", tr("Flood Fill Paints Walls"), tr("Walls"),
         tr("It paints the faces of the walls and blocks that look into the area."), &Workbench::fillsWalls}};
    add("height", tr("Height"), "Q", makeHeightTool(bench_),
        tr("Drag to select floors, or brush them with Shift. Then drag them up or down, or turn the wheel over them."));
    add("ceiling", tr("Ceiling"), "Shift+Q", makeCeilingTool(bench_),
        tr("Click a room, or drag over cells, to cover them. Then turn the wheel over them for the height. Shift opens "
           "the sky."));
    add("opening", tr("Opening"), "Shift+D", makeOpeningTool(bench_),
        tr("Click a wall or block for a doorway, and again for a window or an arch. Drag for a row. Shift closes "
           "one."));
    entries_.back().options = {{"glass", tr("Windows Have Glass"), tr("Glass"),
                                tr("A new window gets a pane, which lets light through and stops shots."),
                                &Workbench::glazesWindows}};
    add("eraser", tr("Eraser"), "X", makeEraserTool(bench_),
        tr("Drag over walls and blocks to remove them. Start on a thing to remove things, or on a laid floor to remove "
           "that too."));
    add("paint", tr("Paint"), "C", makePaintTool(bench_),
        tr("Start on walls, boxes or the floor, and drag to give those the palette's material. Shift makes them "
           "plain."));
    entries_.back().options = {{"one-side", tr("Paint Takes One Side"), tr("One side"),
                                tr("Only the face of a wall or block that you point at is painted."),
                                &Workbench::paintsOneSide}};
    add("eyedropper", tr("Eyedropper"), "I", makeEyedropperTool(bench_),
        tr("Click a wall, floor, box or sprite to draw with its look."));
    entries_.back().endsGroup = true;
}

void Toolbox::addToolsForThings() {
    add("start", tr("Start"), "S", makeStartTool(bench_), tr("Click where play should start."));
    for (const Part part : kEntityParts) {
        const QString noun = titleOf(part).toLower();
        const QString one = (QStringLiteral("aeiou").contains(noun.front()) ? tr("an %1") : tr("a %1")).arg(noun);
        const auto addFor = [&](std::unique_ptr<Tool> tool, const QString& hint) {
            add(iconOf(part), titleOf(part), kindOf(part).toolKey, std::move(tool), hint);
        };
        if (part == partOf<Door>()) {
            addFor(makeDoorTool(bench_), tr("Click an edge or a block to put a door there, then click the targets, key "
                                            "or switches that open it."));
        } else if (part == partOf<Light>()) {
            addFor(makeLightTool(bench_), tr("Click to hang a light, or drag one. Rooms without one go dark, unless "
                                             "you turn off View > Show Lighting."));
        } else if (part == partOf<Prop>()) {
            addFor(makePropTool(bench_), tr("Click a floor, a wall or the top of something to put the palette's model "
                                            "there. Drag a prop to move it. Shift+click deletes one."));
        } else if (part == partOf<Box>()) {
            addFor(makeBoxTool(bench_), tr("Drag out a footprint, or click for a box like the last. Drag a box to move "
                                           "it. Shift+click deletes one."));
            entries_.back().options = {{"stack", tr("Boxes Stack"), tr("Stack"),
                                        tr("A click or drag on a box puts a new one on top, and does not move it."),
                                        &Workbench::stacksBoxes}};
        } else if (part == partOf<Ramp>()) {
            addFor(makeRampTool(bench_), tr("Drag from a low cell to a high one; on level floor, up to the storey "
                                            "above. Shift+click deletes one."));
            entries_.back().options = {{"stairs", tr("Ramp Has Steps"), tr("Stairs"),
                                        tr("A new ramp is drawn as stairs. It is walked as the same slope."),
                                        &Workbench::buildsStairs}};
        } else if (part == partOf<Group>()) {
            add("stamp", tr("Stamp"), kindOf(part).toolKey, makeStampTool(bench_, stamp_),
                tr("Click for a linked copy of the palette's prefab, or drag for a row; Shift leaves gaps. Rotate and "
                   "Mirror turn the stamp."));
        } else {
            addFor(part == partOf<Object>() ? makeObjectTool(bench_) : makePlaceTool(bench_, part),
                   tr("Click to place %1, or drag one to move it. Shift+click deletes one.").arg(one));
        }
    }
    entries_.back().endsGroup = true;
    add("enemy", tr("Enemy"), "Shift+E", makeEnemyTool(bench_),
        tr("Click to place a target that shoots back, or drag one. Red floor is under its fire. Shift+click deletes "
           "one."));
    entries_.back().options = {{"chase", tr("Enemies Chase"), tr("Chases"),
                                tr("A new enemy also follows the player, once it has seen them."),
                                &Workbench::enemiesChase}};
    add("hazard", tr("Harmful Floor"), "Shift+Z", makeHazardTool(bench_),
        tr("Drag over floor to make it hurt. Double-click its swatch under Styles to tune it. Shift makes it safe."));
    add("checkpoint", tr("Checkpoint"), "Shift+C", makeCheckpointTool(bench_),
        tr("Click along the course; the last is the finish. A new one follows the selected one. Right-click one for "
           "laps."));
    entries_.back().endsGroup = true;
    add("link", tr("Link"), "K", makeLinkTool(bench_),
        tr("Click the two ends, such as a switch and a door. With Shift it closes the door. Once more takes a link "
           "away."));
    add("patrol", tr("Patrol"), "P", makePatrolTool(bench_),
        tr("Click a target, then the places that it moves through. Shift+click removes one."));
    add("ruler", tr("Ruler"), "Shift+M", makeRulerTool(bench_), tr("Drag to measure. Ctrl turns snapping off."));
}

}  // namespace mazewright
