#pragma once

#include "core/edit/styles.h"
#include "editor/document/document.h"
#include "editor/tools/pointer.h"

namespace mazewright {

/// What new things are made of.
struct Brush {
    Style style;  ///< Empty for the maze's plain walls.
    std::string sheet = Sprite{}.sheet;
    bool operator==(const Brush&) const = default;
};

/// The material of a box or a ramp, which the palette chooses. Null for other kinds.
std::string* buildingMaterialOf(Entity& entity);

/// What all tools work with.
struct Workbench {
    Document& document;
    Random random;
    Brush brush = {};
    /// The brush's style was chosen, and nothing has been made since. Only then does it outrank the material of the
    /// last box or ramp.
    bool brushIsFresh = false;
    double snapCells = 0.25;  ///< 0 for no snapping.
    bool laysFloor = false;
    std::string floorMaterial = {};  ///< Of a room. One that the level lacks stands for the brush's.
    bool stopsAtDoorways = false;
    bool buildsStairs = true;
    bool stacksBoxes = false;
    bool paintsOneSide = false;
    bool fillsWalls = false;
    bool glazesWindows = false;
    bool enemiesChase = false;
    QString refusal = {};  ///< Why the gesture in progress could not do all that it should.
    int storey = 0;        ///< On which a tool works: the one that the pointer was on when its gesture began.
    /// Of each kind, the one that was last placed or given another size or look.
    std::map<Part, Entity> lastOnes = {};

    const Level& level() const { return document.level(); }
    /// Metres. Without snapping it is just coarse enough to keep the file readable.
    double snapStep(bool free = false) const;
    /// A step of one cell snaps to the centres of cells.
    Vec2 snap(Vec2 place, const Pointer& pointer) const;
    /// The mark that stands for a style. It adds to the legend as part of the edit in progress.
    Mark markFor(const Style& style);
    static QString legendIsFull();
    /// The brush for an edge, where a patch of floor makes no sense.
    Style wallStyle() const;
    /// The cell under the pointer or, outside the maze, the nearest one.
    Cell nearestCell(const Pointer& pointer) const;

    /// An entity like the last one of its kind, without an id or a place.
    Entity nextOne(Part part) const;
    /// Makes an entity the last one of its kind, if the level has it.
    void remember(const Subject& subject);
    /// Does so for one whose size or look an edit has changed.
    void rememberEdited(const Patch& patch);

    // These are part of the edit in progress.

    void restyle(const Restyler& restyler);
    /// Removes the walls or blocks that a door stands in, but for doorways and arches, which it then fills.
    void makeWayFor(const Door& door);
    /// Lets each selected door that stands in a wall or block take its place.
    void fitDoorsIntoWalls();
};

}  // namespace mazewright
