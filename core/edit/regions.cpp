#include "core/edit/regions.h"

#include "core/base/heading.h"
#include "core/edit/floors.h"

namespace mazewright {
namespace {

bool differInSitesOnly(Maze first, Maze second) {
    if (allCellsOf(first) != allCellsOf(second)) return false;
    first.reset(1, 1);
    second.reset(1, 1);
    return first == second;
}

std::vector<Cell> cellsAround(const Maze& maze, const CellRange& cells) {
    std::vector<Cell> around;
    for (std::size_t side = 0; side < kSides && !cells.empty(); ++side) {
        forEachCell(sideOf(cells, side), [&](Cell cell) {
            if (maze.contains(floorOf(stepped(cell, side)))) around.push_back(stepped(cell, side));
        });
    }
    return around;
}

/// The mark of a style whose faces have been turned and mirrored.
Mark turnedMark(Maze& maze, Mark mark, const Motion& motion) {
    const Style before = maze.styleOf(mark);
    Style after = before;
    for (std::size_t side = 0; side < kSides; ++side) {
        const double heading = wrapHeading(motion.facing(90.0 * static_cast<double>(side)));
        after.faces.at(static_cast<std::size_t>(std::lround(heading / 90)) % kSides) = before.faces.at(side);
    }
    if (after == before) return mark;
    const Mark turned = markForStyle(maze, after, mark);
    return turned == kPlain ? mark : turned;
}

}  // namespace

Patch patchBetween(const Maze& before, const Maze& after) {
    constexpr std::size_t kMostSiteChanges = 1U << 16U;  // Beyond this, two mazes take less memory than the list.
    std::vector<SiteChange> changes;
    const bool comparable = differInSitesOnly(before, after);
    for (int storey = 0; comparable && storey < before.storeyCount(); ++storey) {
        for (const Layer layer : kAllLayers) {
            for (int row = 0; before.contains({layer, 0, row}) && changes.size() <= kMostSiteChanges; ++row) {
                const std::string& was = before.marks(layer, row, storey);
                const std::string& is = after.marks(layer, row, storey);
                if (&was == &is) continue;
                for (std::size_t column = 0; column < was.size(); ++column) {
                    if (was[column] != is[column])
                        changes.push_back({{layer, static_cast<int>(column), row, storey}, was[column], is[column]});
                }
            }
        }
    }
    if (!comparable || changes.size() > kMostSiteChanges) return replacement(before, after);
    return changes.empty() ? Patch{} : Patch{{std::move(changes)}};
}

void clearRegion(Maze& maze, const CellRange& region) {
    const CellRange all = allCellsOf(maze);
    const CellRange cells = clippedTo(maze, region);
    forEachSite(cells, [&](Site site) {
        if ((columnsOf(cells) == maze.columns() && rowsOf(cells) == maze.rows()) || !isOnBorder(site, all))
            maze.set(site, kOpen);
    });
    std::map<Mark, int> counts{{kOpen, 0}};
    for (const Cell cell : cellsAround(maze, cells)) ++counts[maze.at(ceilingOf(cell))];
    const Mark ceiling = std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
    forEachCell(cells, [&](Cell cell) { maze.set(ceilingOf(cell), ceiling); });
}

void levelRegion(Maze& maze, const CellRange& region) {
    const CellRange cells = clippedTo(maze, region);
    const std::vector<Cell> around = cellsAround(maze, cells);
    const bool isAloft =
        !around.empty() && std::ranges::all_of(around, [&](Cell cell) { return maze.at(floorOf(cell)) == kHole; });
    const Mark mark = isAloft ? kHole : commonestFloor(maze, around);
    forEachCell(cells, [&](Cell cell) { maze.set(floorOf(cell), mark); });
}

void stampRegion(Maze& maze, const Maze& source, const CellRange& region, const Motion& motion,
                 const std::function<Mark(Mark)>& translate) {
    const CellRange all = allCellsOf(maze);
    std::map<Mark, Mark> known{{kOpen, kOpen}};
    const auto markFor = [&](Mark mark) {
        const auto [entry, isNew] = known.try_emplace(mark);
        if (isNew) entry->second = turnedMark(maze, translate ? translate(mark) : mark, motion);
        return entry->second;
    };
    forEachSite(region, [&](Site from) {
        const Site to = motion.site(from);
        if (!maze.contains(to)) return;
        const Mark mark = source.at(from);
        if (mark == kOpen && isOnBorder(to, all)) return;
        maze.set(to, markFor(mark));
    });
    forEachCell(region, [&](Cell cell) {
        const Site to = motion.site(floorOf(cell));
        if (!maze.contains(to)) return;
        maze.set(ceilingOf(cellOf(to)), markFor(source.at(ceilingOf(cell))));
        // Another maze may count in other rises.
        const std::optional<int> rises = risesOf(source.at(floorOf(cell)));
        const double scaled = std::round(rises.value_or(0) * source.rise / maze.rise);
        maze.set(
            to, rises ? markOfRises(static_cast<int>(std::clamp<double>(scaled, kLowestRises, kHighestRises))) : kHole);
    });
}

Mark markForStyle(Maze& maze, const Style& style, Mark wanted) {
    if (maze.legend.contains(wanted) && maze.legend.at(wanted) == style) return wanted;
    for (const auto& [letter, known] : maze.legend) {
        if (known == style) return letter;
    }
    for (const Mark letter : wanted + std::string("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789")) {
        if (maze.legend.emplace(letter, style).second) return letter;
    }
    return style.height == 0.0 ? kOpen : kPlain;
}

}  // namespace mazewright
