#include "core/edit/regions.h"

namespace mazewright {
namespace {

bool differInSitesOnly(Maze first, Maze second) {
    if (allCellsOf(first) != allCellsOf(second)) return false;
    first.reset(1, 1);
    second.reset(1, 1);
    return first == second;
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
        if (cells == all || !isOnBorder(site, all)) maze.set(site, kOpen);
    });
}

void stampRegion(Maze& maze, const Maze& source, const CellRange& region, const Motion& motion,
                 const std::function<Mark(Mark)>& translate) {
    const CellRange all = allCellsOf(maze);
    forEachSite(region, [&](Site from) {
        const Site to = motion.site(from);
        if (!maze.contains(to)) return;
        const Mark mark = source.at(from);
        if (mark == kOpen && isOnBorder(to, all)) return;
        maze.set(to, translate ? translate(mark) : mark);
    });
}

Mark markForStyle(Maze& maze, const Style& style, Mark wanted) {
    if (maze.legend.contains(wanted) && maze.legend.at(wanted) == style) return wanted;
    for (const auto& [letter, known] : maze.legend) {
        if (known == style) return letter;
    }
    for (const Mark letter : wanted + std::string("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz")) {
        if (maze.legend.emplace(letter, style).second) return letter;
    }
    return style.height == 0.0 ? kOpen : kPlain;
}

}  // namespace mazewright
