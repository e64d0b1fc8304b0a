#include "editor/scene/maze_layer.h"

#include <QVector3D>

namespace mazewright {
namespace {

constexpr double kSweptCells = 24;  // How far from the eye walls hide what is behind them.

}  // namespace

void MazeLayer::forget(const Damage& damage) {
    if (damage.wholeMaze || damage.settings || !damage.chunks.empty()) sightMeshes_.clear();
    heights_.forget(damage);
    sight_.forget(damage);
    chunks_.forget(damage);
    standIns_.forget(damage);
}

void MazeLayer::prepare(const Level& level, const Frame& frame, QSizeF pixels) {
    const Maze& maze = level.maze;
    const bool isLit = lighting_.isOn();
    // The one ceiling of a maze has no top, so from above it hides nothing.
    Opacity opacity{{maze.isFlat() && !isLit ? "" : level.settings.environment.floor, materials_.clearNames(), isLit},
                    maze.storeyCount(),
                    !frame.editing && (maze.hasOwnCeilings() || frame.pose.position.y < ceilingOf(maze).bottom)};
    while (opacity.storeys > 1 && !frame.draws.shows(opacity.storeys - 1)) --opacity.storeys;
    const std::pair build{maze.isLevel(0), maze.hasOwnCeilings()};
    if (build != build_ || opacity.mesh != opacity_.mesh) forget({.chunks = {}, .wholeMaze = true});
    if (opacity != opacity_) sightMeshes_.clear();
    build_ = build;
    opacity_ = opacity;

    const ViewCone cone(frame, pixels);
    const View view{maze, frame, cone, Detail(maze, frame, cone, isLit)};
    const CellRange kept = maze.cellsNear(view.detail.fullArea());
    kept.empty() ? chunks_.forget({.chunks = {}, .wholeMaze = true})
                 : chunks_.cover(kept, [](Chunk /*chunk*/) { return std::map<int, ShownSurfaces>(); });
    look(view);
    if (isLit) buildLitAhead(view);

    passes_.setUniform("sharpRange", static_cast<float>(view.detail.sharpRange()));
    const double lift = frame.editing ? 2 * frame.nearPlane * 1.1 * maze.wallHeight : 0;
    const auto [start, depth, least] = toFloats({0.8 * view.detail.reliefRange(), lift, 10 * maze.wallHeight});
    passes_.setUniform("reliefLift", QVector3D(start, depth, least));
    chunksShown_.clear();
    standIns_.beginFrame(level, opacity, !frame.editing);
    show(view, Tile::round(maze));
    standIns_.endFrame();
    for (const ShownSurfaces& mesh : sightMeshes_) mesh.setEnabled(true, !frame.editing);
    for (const auto& [chunk, storeys] : chunks_.built()) {
        for (const auto& [storey, shown] : storeys)
            shown.setEnabled(chunksShown_.contains({chunk, storey}), !frame.editing);
    }
}

void MazeLayer::look(const View& view) {
    const Vec3 eye = view.frame.pose.position;
    const double range = std::min(view.frame.fog.end, kSweptCells * view.maze.cell);
    // The rigs of play keep the near plane out of walls, but the editor's camera flies through them.
    const double clearance = view.frame.editing ? 2 * view.frame.nearPlane : 0;
    const bool isAbove = eye.y >= heights_.upTo(view.maze, Tile::round(view.maze), opacity_.storeys).high;
    if (isAbove && opacity_.storeys == 1) {
        sight_.seeAll();
    } else {
        sight_.look(view.maze, heights_, opacity_, eye, range, clearance);
    }
    isAbove ? sightMeshes_.clear() : meshSight(view);
}

bool MazeLayer::isFull(const View& view, Chunk chunk) {
    const Tile tile = Tile::of(chunk);
    return view.detail.of(tile, heights_.upTo(view.maze, tile, opacity_.storeys)) == Detail::Choice::Full;
}

void MazeLayer::meshSight(const View& view) {
    constexpr std::size_t kMostParts = 2400;  // More would take too long to mesh at each step.
    const Maze& maze = view.maze;
    const Vec3 eye = view.frame.pose.position;
    if (sight_.parts().empty() || sight_.parts().size() > kMostParts) return sightMeshes_.clear();
    std::map<Chunk, bool> belongs;
    const auto isMeshed = [&](Site part) {
        const auto [known, isNew] = belongs.try_emplace(chunkOf(cellOf(part)));
        if (isNew) known->second = sight_.hasSwept(maze, Tile::of(known->first)) && isFull(view, known->first);
        return known->second;
    };
    // The mesh serves while the eye stays within a cell of where it was made, and only grows meanwhile.
    if (sightMeshes_.empty() || distance(eye, meshedFrom_) > maze.cell ||
        view.frame.fog.start < fogMeshed_ - maze.cell || !std::ranges::all_of(partsMeshed_, isMeshed)) {
        partsMeshed_.clear();
        sightMeshes_.clear();
        meshedFrom_ = eye;
        fogMeshed_ = view.frame.fog.start;
    }
    const auto awayOf = [&](Site part) { return distance(maze.centreOf(cellOf(part)), onFloor(meshedFrom_)); };
    std::vector<Site> wanted;
    std::ranges::copy_if(sight_.parts(), std::back_inserter(wanted), [&](Site part) {
        return awayOf(part) < view.frame.fog.end + 3 * maze.cell && isMeshed(part);
    });
    if (!sightMeshes_.empty() && std::includes(partsMeshed_.begin(), partsMeshed_.end(), wanted.begin(), wanted.end()))
        return;
    std::vector<Site> parts;
    std::set_union(wanted.begin(), wanted.end(), partsMeshed_.begin(), partsMeshed_.end(), std::back_inserter(parts));
    partsMeshed_ = parts;
    // Nearest first, so that hidden pixels fail the depth test before they are shaded.
    std::ranges::stable_sort(parts, {}, awayOf);
    const auto foggy = std::stable_partition(parts.begin(), parts.end(), [&](Site part) {
        const HeightRange heights{heights_.of(maze, Tile::of(chunkOf(cellOf(part))), part.storey).low,
                                  sight_.topOf(maze, part)};
        // The margin is for the size of that cell and for the eye's moves.
        return std::hypot(awayOf(part), std::max(heights.high - eye.y, eye.y - heights.low)) + 3 * maze.cell <
               fogMeshed_;
    });
    sightMeshes_.clear();
    showInSight(maze, std::span(parts.begin(), foggy), Effect::NearSurface);
    showInSight(maze, std::span(foggy, parts.end()), Effect::Surface);
}

void MazeLayer::showInSight(const Maze& maze, std::span<const Site> parts, Effect effect) {
    // Lit cells use the lightmaps of their chunks.
    const bool isLit = opacity_.mesh.isLit;
    std::map<std::pair<Chunk, int>, std::vector<Site>> groups;
    for (const Site part : parts)
        groups[isLit ? std::pair(chunkOf(cellOf(part)), part.storey) : std::pair(Chunk{}, 0)].push_back(part);
    for (const auto& [key, group] : groups) {
        sightMeshes_.push_back(materials_.show(surfacesOf(maze, group, opacity_.mesh),
                                               isLit ? built(maze, key.first, key.second).sheet : nullptr, effect));
    }
}

// The light round the corner is baked before the eye gets there.
void MazeLayer::buildLitAhead(const View& view) {
    const Vec2 eye = onFloor(view.frame.pose.position);
    const double range =
        view.detail.isWhole() && sightMeshes_.empty() ? view.frame.fog.end : kChunkSide * view.maze.cell;
    forEachChunk(view.maze.cellsNear(Area{eye, eye}.grown(range)), [&](Chunk chunk) {
        for (int storey = 0; storey < opacity_.storeys && isFull(view, chunk); ++storey)
            built(view.maze, chunk, storey);
    });
}

void MazeLayer::show(const View& view, const Tile& tile) {
    const Maze& maze = view.maze;
    if (tile.cells(maze).empty()) return;
    const Area area = tile.area(maze);
    const HeightRange all = heights_.upTo(maze, tile, opacity_.storeys);
    if (!view.cone.meets(area, all)) return;
    std::vector<int> storeys;
    for (int storey = 0; storey < opacity_.storeys; ++storey) {
        const HeightRange own = heights_.of(maze, tile, storey);
        if (view.cone.meets(area, own) && (sight_.hasPartsIn(tile, storey) || sight_.reachesInto(maze, tile, own)))
            storeys.push_back(storey);
    }
    if (storeys.empty()) return;
    Detail::Choice choice = view.detail.of(tile, all);
    if (choice != Detail::Choice::Relief && view.detail.takesLevelRelief(tile, all) && standIns_.hasLevelRelief(tile))
        choice = Detail::Choice::Relief;
    switch (choice) {
        case Detail::Choice::Quarters:
            for (const Tile& quarter : tile.quarters()) show(view, quarter);
            return;
        case Detail::Choice::Relief: return standIns_.showRelief(tile, view.detail.showsCorridors(tile, all));
        case Detail::Choice::Coarse:
            for (const int storey : storeys)
                standIns_.showCoarse(tile, storey, view.detail.viewOf(tile, heights_.of(maze, tile, storey)));
            return;
        case Detail::Choice::Full:
            if (!sightMeshes_.empty() && sight_.hasSwept(maze, tile)) return;
            for (const int storey : storeys) {
                built(maze, chunkOf(tile.first), storey);
                chunksShown_.emplace(chunkOf(tile.first), storey);
            }
    }
}

const ShownSurfaces& MazeLayer::built(const Maze& maze, Chunk chunk, int storey) {
    ShownSurfaces& shown = chunks_.built()[chunk][storey];
    if (shown.entity) return shown;
    const Surfaces surfaces = surfacesOf(maze, chunk, storey, opacity_.mesh);
    const SceneLighting::Key key{this, {chunk.column, chunk.row, storey}};
    return shown = materials_.show(surfaces, opacity_.mesh.isLit ? lighting_.newSheet(key, surfaces) : nullptr);
}

}  // namespace mazewright
