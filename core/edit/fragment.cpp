#include "core/edit/fragment.h"

#include <unordered_set>

#include "core/edit/climbing.h"
#include "core/edit/entities.h"
#include "core/edit/insertion.h"
#include "core/edit/regions.h"
#include "core/level/catalogue.h"
#include "core/level/group_tree.h"
#include "core/level/references.h"

namespace mazewright {
namespace {

/// Brings the definitions that copied things use from one level to another, and answers with their names there.
class DefinitionCopier {
public:
    /// `keepNames` is for a new level, in which nothing can clash.
    DefinitionCopier(const Level& from, Level& to, bool keepNames) : from_(from), to_(to), keepNames_(keepNames) {
        assert(!keepNames || (to.settings == Settings{} && to.maze.legend.empty()));
    }

    std::string material(const std::string& name) {
        return copy(name, from_.settings.materials, to_.settings.materials, builtInMaterials());
    }

    Mark mark(Mark letter) {
        if (!from_.maze.legend.contains(letter)) return letter;
        if (const auto known = marks_.find(letter); known != marks_.end()) return known->second;
        Style style = from_.maze.legend.at(letter);
        copyFor(Record(style));
        if (keepNames_) to_.maze.legend[letter] = style;
        return marks_[letter] = markForStyle(to_.maze, style, letter);
    }

    /// One that the other level has by this name is taken as it is there.
    void weapon(const std::string& name) {
        const auto found = from_.settings.weapons.find(name);
        if (found != from_.settings.weapons.end() && to_.settings.weapons.insert(*found).second)
            weapon(found->second.base);
    }

    void copyFor(const Record& record) {
        changeNames(record, Refers::Weapon, [&](Names& names) {
            for (const std::string& name : names) weapon(name);
        });
        forEachCatalogue([&](const auto& catalogue) {
            changeNames(record, catalogue.refers, [&](Names& names) {
                for (std::string& name : names)
                    name = copy(name, from_.settings.*catalogue.own, to_.settings.*catalogue.own, catalogue.builtIn);
            });
        });
    }

    void stamp(const CellRange& cells, const Motion& motion) {
        stampRegion(to_.maze, from_.maze, cells, motion, [this](Mark letter) { return mark(letter); });
    }

private:
    template <class Definitions>
    std::string copy(const std::string& name, const Definitions& from, Definitions& to, const Definitions& builtIn) {
        // A game knows a type by its name, so one that is there is taken as it is.
        const bool isKnownType = std::is_same_v<typename Definitions::mapped_type, EntityType> && to.contains(name);
        if (!from.contains(name) || isKnownType) return name;
        auto definition = from.at(name);
        copyFor(Record(definition));
        for (int number = 1;; ++number) {
            std::string candidate = number == 1 ? name : name + '-' + std::to_string(number);
            const bool wouldHideBuiltIn = !keepNames_ && builtIn.contains(candidate) && !to.contains(candidate);
            if (!wouldHideBuiltIn && to.emplace(candidate, definition).first->second == definition) return candidate;
        }
    }

    const Level& from_;
    Level& to_;
    bool keepNames_;
    std::map<Mark, Mark> marks_;
};

bool hasCells(const Level& fragment) {
    return std::ranges::any_of(*fragment.groups, &Group::hasCells) || !isBare(fragment.maze);
}

/// The cells of a fragment's groups, if there is nothing on its other cells. Those are then only the gaps between them.
std::vector<CellRange> cellsOfGroupsAlone(const Level& fragment) {
    const std::vector<CellRange> parts = carriedCells(fragment, {selectionOfAll(fragment).subjects}).parts;
    Maze rest = fragment.maze;
    for (const CellRange& part : parts) forEachSiteOf(part, [&](Site site) { rest.set(site, kOpen); });
    return !parts.empty() && isBare(rest) ? parts : std::vector<CellRange>{};
}

void growTo(Maze& maze, int storeys) {
    while (maze.storeyCount() < std::min(storeys, kMaxStoreys))
        maze.insertStorey(maze.storeyCount(), maze.blankStorey());
}

Area boundsOfEntities(const std::vector<Entity>& entities) {
    std::vector<Vec2> places(std::max<std::size_t>(entities.size(), 1));
    std::ranges::transform(entities, places.begin(), [](const Entity& entity) { return placed(entity).at; });
    return extentOf(places);
}

/// At least one cell of the maze, and as many as it takes to lie under an area.
CellRange cellsUnder(const Maze& maze, const Area& area) {
    const auto nearestCell = [&](Vec2 place) {
        const Cell cell = maze.cellAt(place);
        return Cell{std::clamp(cell.column, 0, maze.columns() - 1), std::clamp(cell.row, 0, maze.rows() - 1)};
    };
    return {nearestCell(area.min), nearestCell(area.max)};
}

}  // namespace

bool isBare(const Maze& maze) {
    for (int storey = 0; storey < maze.storeyCount(); ++storey) {
        for (const Layer layer : kAllLayers) {
            for (int row = 0; maze.contains({layer, 0, row}); ++row) {
                if (maze.marks(layer, row, storey).find_first_not_of(kOpen) != std::string::npos) return false;
            }
        }
    }
    return true;
}

Level copySelection(const Level& level, const Selection& selection) {
    std::vector<Entity> entities = selectedEntities(level, selection);
    const CarriedCells carried = carriedCells(level, selection);
    const std::vector<CellRange>& regions = carried.parts;
    const CellRange region = carried.frame;
    std::set<int> storeys;
    for (const CellRange& each : regions) storeys.insert(each.first.storey);
    for (const Entity& entity : entities) storeys.insert(placed(entity).storey);
    const int ground = storeys.empty() ? 0 : *storeys.begin();
    const CellRange cells = region.empty() ? cellsUnder(level.maze, boundsOfEntities(entities)) : region;

    Level fragment;
    DefinitionCopier copier(level, fragment, true);
    Maze& maze = fragment.maze;
    maze.reset(columnsOf(cells), rowsOf(cells));
    maze.origin = tidied(level.maze.cornerOf(cells.first));
    maze.cell = level.maze.cell;
    maze.wallHeight = level.maze.wallHeight;
    maze.wallThickness = level.maze.wallThickness;
    if (!storeys.empty()) growTo(maze, *storeys.rbegin() - ground + 1);
    for (int each = 1; each < maze.storeyCount(); ++each) {
        if (level.maze.storey(ground + each).elevation)
            maze.storey(each).elevation =
                tidiedMetres(level.maze.elevationOf(ground + each) - level.maze.elevationOf(ground));
    }
    if (!region.empty()) maze.material = copier.material(level.maze.material);
    if (!level.maze.isFlat()) maze.rise = level.maze.rise;
    for (const CellRange& each : regions)
        copier.stamp(each, motionOfCells(region, allCellsOf(maze, region.first.storey - ground)));
    fragment.player.at = tidied(maze.centreOf({}));

    std::unordered_set<std::string> ids;
    for (const Entity& entity : entities) ids.insert(placed(entity).id);
    for (Entity& entity : entities) {
        copier.copyFor(recordOf(entity));
        placed(entity).storey -= ground;
        changeLinks(recordOf(entity), [&](Names& links) {
            std::erase_if(links, [&](const std::string& id) { return !ids.contains(id); });
        });
        std::visit([&]<class Kind>(Kind& kind) { fragment.list<Kind>().edit().push_back(std::move(kind)); }, entity);
    }
    return fragment;
}

Vec2 middleOfFragment(const Level& fragment) {
    if (hasCells(fragment)) return fragment.maze.area().centre();
    return boundsOfEntities(selectedEntities(fragment, selectionOfAll(fragment))).centre();
}

Level adoptedFragment(Level& level, const Level& fragment) {
    Level adopted = fragment;
    adopted.settings = level.settings;
    adopted.maze.reset(fragment.maze.columns(), fragment.maze.rows());
    adopted.maze.legend = level.maze.legend;
    adopted.maze.rise = level.maze.rise;
    DefinitionCopier copier(fragment, adopted, false);
    for (const CellRange& cells : regionsOf(fragment.maze, selectionOfAll(fragment)))
        copier.stamp(cells, motionOfCells(cells, cells));
    const Motion scaling{.scale = level.maze.cell / fragment.maze.cell};
    adopted.maze.cell = level.maze.cell;
    adopted.maze.origin = scaling.place(fragment.maze.origin);
    forEachList(adopted, [&](auto& list) {
        for (auto& entity : list.edit()) {
            copier.copyFor(Record(entity));
            scaling.carry(Record(entity));
        }
    });
    level.settings = adopted.settings;
    level.maze.legend = adopted.maze.legend;
    return adopted;
}

SelectionEdit pasteFragment(const Level& level, const Level& fragment, Vec2 place, Random& random, double step,
                            const Level& origin, int storey) {
    Level after = level;
    DefinitionCopier copier(fragment, after, false);
    const Maze& maze = level.maze;
    Motion motion;
    CellRange region;
    growTo(after.maze, storey + fragment.maze.storeyCount());
    for (int added = maze.storeyCount(); added < after.maze.storeyCount(); ++added) {
        if (const std::optional<double> own = fragment.maze.storey(added - storey).elevation)
            after.maze.storey(added).elevation =
                tidiedMetres(after.maze.elevationOf(added - 1) + *own - fragment.maze.elevationOf(added - storey - 1));
    }
    const int storeys = std::min(fragment.maze.storeyCount(), after.maze.storeyCount() - storey);
    if (!hasCells(fragment)) {
        const Vec2 offset = place - middleOfFragment(fragment);
        motion.to = step > 0 ? Vec2{std::round(offset.x / step), std::round(offset.z / step)} * step : offset;
    } else {
        const Cell span = allCellsOf(fragment.maze).last;
        const Vec2 closest = maze.area().grown(kMaxMazeSide * maze.cell).nearest(place);
        const Cell first = maze.cellAt(closest - Vec2{span.column * maze.cell, span.row * maze.cell} / 2, storey);
        region = {first, {first.column + span.column, first.row + span.row, storey}};
        const std::vector<CellRange> ofGroups = cellsOfGroupsAlone(fragment);
        for (const CellRange& part : ofGroups.empty() ? regionsOf(fragment.maze, selectionOfAll(fragment)) : ofGroups)
            copier.stamp(part, motionOfCells(allCellsOf(fragment.maze), region));
        if (!ofGroups.empty()) region = {};
        motion = {.from = fragment.maze.origin, .to = maze.cornerOf(first), .scale = maze.cell / fragment.maze.cell};
    }

    std::vector<Entity> entities = selectedEntities(fragment, selectionOfAll(fragment));
    motion.storeys = storey;
    std::erase_if(entities, [&](const Entity& entity) { return placed(entity).storey >= storeys; });
    for (Entity& entity : entities) motion.carry(recordOf(entity));
    dropOutside(entities, maze.area());
    for (Entity& entity : entities) copier.copyFor(recordOf(entity));

    Level defined = level;
    defined.settings = after.settings;
    SelectionEdit added = addPasted(defined, std::move(entities), origin, random);
    SelectionEdit edit{{}, std::move(added.selection)};
    edit.patch.append(replacement(level.settings, after.settings));
    edit.patch.append(patchBetween(maze, after.maze));
    edit.patch.append(std::move(added.patch));
    if (!clippedTo(maze, region).empty()) edit.selection.region = clippedTo(maze, region);
    edit.patch = withClimbing(level, std::move(edit.patch));
    edit.selection.beneath = level.maze;
    edit.selection.storeys = storeys;
    return edit;
}

}  // namespace mazewright
