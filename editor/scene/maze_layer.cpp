#include "editor/scene/maze_layer.h"

#include "core/mesh/sight.h"

namespace mazewright {

void MazeLayer::forget(const Damage& damage) {
    if (damage.wholeMaze || damage.settings || !damage.chunks.empty()) sight_.clear();
    picture_.forget(damage);
    chunks_.forget(damage);
}

void MazeLayer::prepare(const Level& level, const Frame& frame, double viewHeight) {
    const std::pair ground{level.maze.isLevel(0), level.maze.isFlat() ? "" : level.settings.environment.floor};
    if (ground != std::exchange(ground_, ground)) chunks_.forget({.chunks = {}, .wholeMaze = true});
    const bool betweenWalls = prepareSight(level.maze, frame);
    if (betweenWalls) {
        picture_.hide();
    } else {
        sight_.clear();
        prepareChunks(level, frame, viewHeight);
    }
    for (auto& [chunk, storeys] : chunks_.built()) {
        for (int storey = 0; storey < level.maze.storeyCount(); ++storey) {
            const bool isShown = !betweenWalls && frame.draws.shows(storey);
            if (isShown && storey == std::ssize(storeys))
                storeys.emplace_back(materials_.newEntity(surfacesOf(level.maze, chunk, storey, ground_.second)));
            if (storey < std::ssize(storeys)) storeys[static_cast<std::size_t>(storey)]->setEnabled(isShown);
        }
    }
}

bool MazeLayer::prepareSight(const Maze& maze, const Frame& frame) {
    constexpr std::size_t kMostOpenCells = 1200;
    const std::optional<std::vector<Cell>> cells =
        cellsInSight(maze, frame.pose.position, frame.fog.end, kMostOpenCells);
    if (!cells) return false;
    const Vec2 eye = onFloor(frame.pose.position);
    const bool stayed = std::exchange(sightFrom_, maze.cellAt(eye)) == maze.cellAt(eye) && !sight_.empty();
    if (stayed && std::includes(sightCells_.begin(), sightCells_.end(), cells->begin(), cells->end())) return true;
    sightCells_ = *cells;
    // Nearest first, so that hidden pixels fail the depth test before they are shaded.
    std::vector<Cell> ordered = *cells;
    std::ranges::sort(
        ordered, [&](Cell a, Cell b) { return distance(maze.centreOf(a), eye) < distance(maze.centreOf(b), eye); });
    // The margin is for the sizes of that cell and of the one within which the eye may move.
    const double clear =
        std::sqrt(std::max(std::pow(frame.fog.start, 2) - std::pow(maze.tallest(), 2), 0.0)) - 3 * maze.cell;
    const auto foggy =
        std::ranges::partition_point(ordered, [&](Cell cell) { return distance(maze.centreOf(cell), eye) < clear; });
    sight_.clear();
    sight_.emplace_back(materials_.newEntity(surfacesOf(maze, std::span(ordered.begin(), foggy)), Effect::NearSurface));
    sight_.emplace_back(materials_.newEntity(surfacesOf(maze, std::span(foggy, ordered.end()))));
    return true;
}

void MazeLayer::prepareChunks(const Level& level, const Frame& frame, double viewHeight) {
    constexpr int kWholeUpTo = 130;     // Cells a side that are built whatever the focus.
    constexpr int kEditingRange = 28;   // Cells around the focus; from above, nothing hides any of them.
    constexpr int kPlayingRange = 128;  // Cells.
    constexpr double kLeastPixels = 3;  // A cell at the focus that is smaller than this has no shape to show.
    const Maze& maze = level.maze;
    const Vec2 eye = onFloor(frame.pose.position);
    const double range = (frame.editing ? kEditingRange : kPlayingRange) * maze.cell;
    const bool limited = std::max(maze.columns(), maze.rows()) > kWholeUpTo && range < frame.fog.end;
    const double pixel = 2 * distance(frame.pose.position, onGround(maze, frame.focus)) *
                         std::tan(toRadians(frame.pose.fov / 2)) / viewHeight;
    CellRange cells =
        maze.cellsNear(limited ? Area{frame.focus, frame.focus}.grown(range) : Area{eye, eye}.grown(frame.fog.end));
    if (limited && maze.cell < pixel * kLeastPixels) cells = {};
    if (cells.empty()) {
        chunks_.forget({.chunks = {}, .wholeMaze = true});
    } else {
        chunks_.cover(cells, [](Chunk /*chunk*/) { return std::vector<std::unique_ptr<Qt3DCore::QEntity>>(); });
    }
    if (!limited) return picture_.hide();
    picture_.show(level, cells.empty()
                             ? CellRange{}
                             : CellRange{chunkOf(cells.first).cells().first, chunkOf(cells.last).cells().last});
}

}  // namespace mazewright
