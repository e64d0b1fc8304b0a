#include "editor/scene/maze_layer.h"

#include "core/mesh/sight.h"

namespace mazewright {

void MazeLayer::forget(const Damage& damage) {
    if (damage.wholeMaze || damage.settings || !damage.chunks.empty()) sight_.clear();
    picture_.forget(damage);
    chunks_.forget(damage);
}

void MazeLayer::prepare(const Level& level, const Frame& frame, double viewHeight) {
    const Maze& maze = level.maze;
    const bool isLit = lighting_.isOn();
    const MeshOptions options{maze.isFlat() && !isLit ? "" : level.settings.environment.floor, materials_.clearNames(),
                              isLit};
    const std::pair build{maze.isLevel(0), maze.hasOwnCeilings()};
    if (std::pair(options, build) != std::pair(std::exchange(options_, options), std::exchange(build_, build))) {
        sight_.clear();
        chunks_.forget({.chunks = {}, .wholeMaze = true});
    }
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
            if (isShown || storey < std::ssize(storeys)) built(maze, chunk, storey).setEnabled(isShown, !frame.editing);
        }
    }
}

const ShownSurfaces& MazeLayer::built(const Maze& maze, Chunk chunk, int storey) {
    std::vector<ShownSurfaces>& storeys = chunks_.built()[chunk];
    while (std::ssize(storeys) <= storey) {
        const Cell key{chunk.column, chunk.row, static_cast<int>(storeys.size())};
        const Surfaces surfaces = surfacesOf(maze, chunk, key.storey, options_);
        storeys.push_back(
            materials_.show(surfaces, options_.isLit ? lighting_.newSheet({this, key}, surfaces) : nullptr));
    }
    return storeys[static_cast<std::size_t>(storey)];
}

void MazeLayer::showInSight(const Maze& maze, std::span<const Cell> cells, Effect effect) {
    // Lit cells use the lightmaps of their chunks.
    std::map<Chunk, std::vector<Cell>> parts;
    for (const Cell cell : cells) parts[options_.isLit ? chunkOf(cell) : Chunk{}].push_back(cell);
    for (const auto& [chunk, part] : parts) {
        sight_.push_back(materials_.show(surfacesOf(maze, part, options_),
                                         options_.isLit ? built(maze, chunk, 0).sheet : nullptr, effect));
    }
}

bool MazeLayer::prepareSight(const Maze& maze, const Frame& frame) {
    constexpr std::size_t kMostOpenCells = 1200;
    const std::optional<std::vector<Cell>> cells =
        cellsInSight(maze, frame.pose.position, frame.fog.end, kMostOpenCells, options_.clear);
    if (!cells) return false;
    const Vec2 eye = onFloor(frame.pose.position);
    const bool stayed = std::exchange(sightFrom_, maze.cellAt(eye)) == maze.cellAt(eye) && !sight_.empty();
    if (stayed && std::includes(sightCells_.begin(), sightCells_.end(), cells->begin(), cells->end())) return true;
    sightCells_ = *cells;
    if (options_.isLit) {
        // The light round the corner is baked before the eye gets there.
        Area nearby = Area{eye, eye}.grown(kChunkSide * maze.cell);
        for (const Cell cell : *cells) nearby = nearby.joined(maze.centreOf(cell));
        chunks_.cover(maze.cellsNear(nearby), [](Chunk /*chunk*/) { return std::vector<ShownSurfaces>(); });
        forEachChunk(maze.cellsNear(nearby), [&](Chunk chunk) { built(maze, chunk, 0); });
    }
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
    showInSight(maze, std::span(ordered.begin(), foggy), Effect::NearSurface);
    showInSight(maze, std::span(foggy, ordered.end()), Effect::Surface);
    return true;
}

void MazeLayer::prepareChunks(const Level& level, const Frame& frame, double viewHeight) {
    constexpr int kWholeUpTo = 130;     // Cells a side that are built whatever the focus.
    constexpr int kEditingRange = 28;   // Cells around the focus; from above, nothing hides any of them.
    constexpr int kPlayingRange = 128;  // Cells.
    constexpr int kLitRange = 64;       // Cells.
    constexpr double kLeastPixels = 3;  // A cell at the focus that is smaller than this has no shape to show.
    const Maze& maze = level.maze;
    const Vec2 eye = onFloor(frame.pose.position);
    const double range = (frame.editing ? kEditingRange : options_.isLit ? kLitRange : kPlayingRange) * maze.cell;
    const bool limited = std::max(maze.columns(), maze.rows()) > kWholeUpTo && range < frame.fog.end;
    const double pixel = 2 * distance(frame.pose.position, onGround(maze, frame.focus)) *
                         std::tan(toRadians(frame.pose.fov / 2)) / viewHeight;
    CellRange cells =
        maze.cellsNear(limited ? Area{frame.focus, frame.focus}.grown(range) : Area{eye, eye}.grown(frame.fog.end));
    if (limited && maze.cell < pixel * kLeastPixels) cells = {};
    if (cells.empty()) {
        chunks_.forget({.chunks = {}, .wholeMaze = true});
    } else {
        chunks_.cover(cells, [](Chunk /*chunk*/) { return std::vector<ShownSurfaces>(); });
    }
    if (!limited) return picture_.hide();
    picture_.show(level, cells.empty()
                             ? CellRange{}
                             : CellRange{chunkOf(cells.first).cells().first, chunkOf(cells.last).cells().last});
}

}  // namespace mazewright
