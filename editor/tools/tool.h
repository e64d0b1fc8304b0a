#pragma once

#include <QCoreApplication>

#include "core/edit/links.h"
#include "editor/tools/workbench.h"

namespace mazewright {

/// Whether the selected target's shot coverage shows under a tool, and whether the status line describes it too.
enum class CoverageUse { None, Shown, Described };

/// Turns one gesture into patches. A tool previews them on the document, and the toolbox makes the undo step.
class Tool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    explicit Tool(Workbench& bench) : bench_(bench) {}
    virtual ~Tool() = default;

    virtual bool showsHandles() const { return false; }
    /// Whether a right drag on the plan, and a drag on nothing in 3D, are left to move the view.
    virtual bool movesView() const { return false; }
    /// Whether a drag in 3D stays on the surfaces under the pointer, and not at the height where it began.
    virtual bool followsSurfaces() const { return false; }
    /// Whether the wheel over selected floors raises and lowers them.
    virtual bool takesWheel() const { return false; }
    /// For a tool that raises something else than floors. It makes the edit, and gives the caption to show.
    virtual std::optional<QString> raise(const std::vector<Cell>& /*cells*/, int /*rises*/) { return std::nullopt; }
    virtual bool usesMaterial() const { return false; }
    virtual bool usesSheet() const { return false; }
    virtual CoverageUse coverageUse() const { return CoverageUse::None; }
    /// Whether a click takes the look of what is there, and then gives way to a tool that can use it.
    virtual bool takesLooks() const { return false; }
    /// What it would draw with now.
    virtual Brush brush() const { return bench_.brush; }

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
    int storey() const { return bench_.storey; }
    /// Nothing unless the subject is an entity of this kind that the level has.
    template <class Kind>
    std::optional<Kind> find(const std::optional<Subject>& subject) const {
        const auto found = subject && subject->part == partOf<Kind>() ? findEntity(level(), *subject) : std::nullopt;
        return found ? std::optional(std::get<Kind>(found->entity)) : std::nullopt;
    }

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
std::unique_ptr<Tool> makeStartTool(Workbench& bench);
std::unique_ptr<Tool> makeDoorTool(Workbench& bench);
std::unique_ptr<Tool> makeBoxTool(Workbench& bench);
std::unique_ptr<Tool> makeHeightTool(Workbench& bench);
std::unique_ptr<Tool> makeCeilingTool(Workbench& bench);
std::unique_ptr<Tool> makeOpeningTool(Workbench& bench);
std::unique_ptr<Tool> makeLightTool(Workbench& bench);
std::unique_ptr<Tool> makeEnemyTool(Workbench& bench);
std::unique_ptr<Tool> makeHazardTool(Workbench& bench);
std::unique_ptr<Tool> makeCheckpointTool(Workbench& bench);
std::unique_ptr<Tool> makeRampTool(Workbench& bench);
std::unique_ptr<Tool> makeLinkTool(Workbench& bench);
std::unique_ptr<Tool> makePatrolTool(Workbench& bench);
/// Places entities of one part.
std::unique_ptr<Tool> makePlaceTool(Workbench& bench, Part part);
/// Deletes entities of these parts. Other tools hand a gesture to it.
std::unique_ptr<Tool> makeDeleteTool(Workbench& bench, std::vector<Part> parts);

/// Of the undo step that makes a link or takes it away.
QString labelOfToggle(const Connection& link);

/// The wall within `tolerance` metres of a place, or else the block of its cell.
Site siteAt(const Maze& maze, Vec2 place, double tolerance, int storey);
/// The face of a wall or block that a place is nearest to.
std::size_t faceAt(const Maze& maze, Site site, Vec2 place);
/// The outlines of those subjects that the level has.
std::vector<Solid> outlinesOf(const Level& level, const std::vector<Subject>& subjects);
/// The floor of some cells, at the height of the middle one.
Solid outlineOf(const Maze& maze, const CellRange& cells);
/// The floors of some cells, with one shape for each run of one height in a row. Very many are cut short.
std::vector<Solid> floorShapesOf(const Maze& maze, std::vector<Cell> cells);
/// Such as `+1.25 m`, of a cell's floor above its storey's height 0.
QString floorHeightText(const Maze& maze, Cell cell);

/// Adds a thing behind those that are under the pointer already.
void addUnder(Pointer& pointer, const Document& document, const Subject& subject);
/// The thing that a drag takes hold of: a selected one, even behind others, or else the front one.
std::optional<Subject> grabbedBy(const Pointer& pointer, const Document& document);
/// Its display name, cut to a length that suits a caption or a menu.
QString shortNameOf(const Level& level, const Subject& subject);
/// Says that a thing is locked or hidden.
QString whyUnselectable(const Document& document, const Subject& subject);
/// The same for a locked thing that is in sight under the pointer; empty if there is none.
QString whatIsLocked(const Pointer& pointer, const Document& document);

/// A style for walls, floors and boxes, or the name of a sheet.
using Look = std::variant<Style, std::string>;
/// Of the box, sprite, wall or floor under the pointer. Nothing outside the maze.
std::optional<Look> lookUnder(const Level& level, const Pointer& pointer);

}  // namespace mazewright
