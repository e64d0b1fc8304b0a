#pragma once

#include <QCoreApplication>

#include "editor/document/document.h"
#include "editor/tools/pointer.h"

namespace mazewright {

/// What new things are made of.
struct Brush {
    Style style;  ///< Empty for the maze's plain walls.
    std::string sheet = Sprite{}.sheet;
    bool operator==(const Brush&) const = default;
};

/// What all tools work with.
struct Workbench {
    Document& document;
    Random random;
    Brush brush = {};
    double snapCells = 0.25;  ///< 0 for no snapping.

    const Level& level() const { return document.level(); }
    /// Metres. Without snapping it is just coarse enough to keep the file readable.
    double snapStep(bool free = false) const;
    /// A step of one cell snaps to the centres of cells.
    Vec2 snap(Vec2 place, const Pointer& pointer) const;
    /// The mark that stands for a style, if the legend has one.
    std::optional<Mark> knownMark(const Style& style) const;
    /// The same, adding to the legend as part of the edit in progress.
    Mark markFor(const Style& style);
    /// The brush for an edge, where a patch of floor makes no sense.
    Style wallStyle() const;
    /// The cell under the pointer or, outside the maze, the nearest one.
    Cell nearestCell(const Pointer& pointer) const;
    /// Lets each selected door that stands in a wall take its place, as part of the edit in progress.
    void fitDoorsIntoWalls();
};

/// Turns one gesture into patches. A tool previews them on the document, and the toolbox makes the undo step.
class Tool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    explicit Tool(Workbench& bench) : bench_(bench) {}
    virtual ~Tool() = default;

    virtual bool showsHandles() const { return false; }
    virtual Overlay hover(const Pointer& pointer) const = 0;
    virtual void press(const Pointer& pointer) = 0;
    virtual Overlay drag(const Pointer& pointer) = 0;
    /// Gives the label of the undo step.
    virtual QString release(const Pointer& pointer) = 0;

protected:
    Workbench& bench() const { return bench_; }
    Document& document() const { return bench_.document; }
    const Level& level() const { return bench_.level(); }
    const Maze& maze() const { return level().maze; }

private:
    Workbench& bench_;
};

std::unique_ptr<Tool> makeSelectTool(Workbench& bench);
std::unique_ptr<Tool> makeAreaTool(Workbench& bench);
std::unique_ptr<Tool> makeWallTool(Workbench& bench);
std::unique_ptr<Tool> makeBlockTool(Workbench& bench);
std::unique_ptr<Tool> makeLineTool(Workbench& bench);
std::unique_ptr<Tool> makeRoomTool(Workbench& bench);
std::unique_ptr<Tool> makeSlantTool(Workbench& bench);
std::unique_ptr<Tool> makeFillTool(Workbench& bench);
std::unique_ptr<Tool> makeEraserTool(Workbench& bench);
std::unique_ptr<Tool> makePaintTool(Workbench& bench);
std::unique_ptr<Tool> makeEyedropperTool(Workbench& bench);
std::unique_ptr<Tool> makeLinkTool(Workbench& bench);
std::unique_ptr<Tool> makePatrolTool(Workbench& bench);
/// Places entities of one part, or the start.
std::unique_ptr<Tool> makePlaceTool(Workbench& bench, Part part);

/// The wall within reach of a place, or else the block of its cell.
Site siteAt(const Maze& maze, Vec2 place, double reach);
/// The outlines of those subjects that the level has.
std::vector<Solid> outlinesOf(const Level& level, const std::vector<Subject>& subjects);
/// The floor of some cells.
Solid outlineOf(const Maze& maze, const CellRange& cells);
/// The entity or start in reach that covers a place on the plan, or lies within `reach` metres. Of several, the
/// smallest.
std::optional<Subject> subjectUnder(const Document& document, Vec2 place, double reach);

}  // namespace mazewright
