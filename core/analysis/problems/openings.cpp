#include <fmt/format.h>

#include "core/analysis/problems/problems.h"
#include "core/level/aperture.h"

namespace mazewright::analysis {
namespace {

/// What is wrong with the opening at a site, if anything.
std::optional<std::pair<ProblemCode, std::string>> faultOf(const Level& level, Site site) {
    const Maze& maze = level.maze;
    const std::optional<Aperture> aperture = apertureOf(maze, site);
    const OpeningSize size = openingSizeOf(maze, maze.styleOf(maze.at(site)));
    if (!aperture) {
        return std::pair(ProblemCode::BadOpening,
                         fmt::format("cuts nothing: it is {} wide, and reaches from {} to {} in a wall of {}",
                                     metresText(size.width), metresText(size.sill), metresText(size.lintel),
                                     metresText(solidOf(maze, site).top - solidOf(maze, site).bottom)));
    }
    if (!isPassable(maze, site)) return std::nullopt;
    const Player& player = level.player;
    if (const double width = 2 * aperture->hole.halfSize.x; width < 2 * player.radius) {
        return std::pair(ProblemCode::NarrowGap, fmt::format("is {} wide, and the body is {} wide", metresText(width),
                                                             metresText(2 * player.radius)));
    }
    if (size.lintel >= player.height || aperture->hole.top >= solidOf(maze, site).top) return std::nullopt;
    return std::pair(ProblemCode::LowHeadroom, fmt::format("is {} high, and the body is {} tall",
                                                           metresText(size.lintel), metresText(player.height)));
}

}  // namespace

void addOpeningProblems(Problems& problems, const Level& level, const Budget& budget) {
    const Maze& maze = level.maze;
    if (!maze.hasOpenings()) return;
    std::set<Mark> reported;
    for (int storey = 0; storey < maze.storeyCount(); ++storey) {
        forEachMark(maze, maze.cellsNear(maze.area(), storey), [&](Site site, Mark mark) {
            budget.spend();
            const auto fault = reported.contains(mark) || !hasOpening(maze, site) ? std::nullopt : faultOf(level, site);
            if (!fault) return;
            reported.insert(mark);
            const Vec2 at = solidOf(maze, site).centre;
            problems.push_back(
                {.severity = Severity::Warning,
                 .code = fault->first,
                 .message = fmt::format("the {} of style '{}', as at {}, {}", choiceName(maze.styleOf(mark).opening),
                                        mark, placeText(at), fault->second),
                 .subject = Subject{Part::Style, 0, {mark}},
                 .at = at,
                 .storey = storey});
        });
    }
}

}  // namespace mazewright::analysis
