#include "editor/scene/maze_picture.h"

#include <QVector2D>

#include "core/exchange/plan/plan_painter.h"
#include "core/level/cells.h"
#include "core/mesh/faces.h"
#include "editor/scene/geometry.h"
#include "editor/scene/textures.h"

namespace mazewright {

namespace {

bool overlap(const CellRange& a, const CellRange& b) {
    return a.first.column <= b.last.column && a.last.column >= b.first.column && a.first.row <= b.last.row &&
           a.last.row >= b.first.row;
}

}  // namespace

void MazePicture::forget(const Damage& damage) {
    if (damage.wholeMaze) hide();
    for (Tile& tile : tiles_) {
        if (damage.wholeMaze || damage.settings) tile.isStale = tile.showsStale = true;
        for (const Chunk chunk : damage.chunks) {
            if (!overlap(chunk.cells(), tile.cells)) continue;
            tile.isStale = true;
            if (!hole_ || !overlap(chunk.cells(), *hole_)) tile.showsStale = true;
        }
    }
}

void MazePicture::hide() {
    hole_.reset();
    for (Tile& tile : tiles_) tile.entity.reset();
}

void MazePicture::show(const Level& level, const CellRange& hole) {
    constexpr int kAcross = 4;
    const Maze& maze = level.maze;
    const bool holeMoved = std::exchange(hole_, hole) != hole;
    int index = 0;
    for (Tile& tile : tiles_) {
        const auto corner = [&](int past) {
            return Cell{maze.columns() * (index % kAcross + past) / kAcross,
                        maze.rows() * (index / kAcross + past) / kAcross};
        };
        tile.cells = {corner(0), {corner(1).column - 1, corner(1).row - 1}};
        ++index;
        if (tile.cells.empty()) continue;
        if (tile.showsStale || (tile.isStale && holeMoved)) paint(level, tile);
        if (holeMoved) cut(maze, tile, areaOf(maze, hole));
    }
}

void MazePicture::paint(const Level& level, Tile& tile) {
    constexpr int kMostPixels = 512;  // A side.
    const Maze& maze = level.maze;
    MaterialColors colors;
    std::array<QRgb, 128> palette{};
    palette.fill(colors.of(level.settings, maze.material).lighter(108).rgb());
    palette[kOpen] = colors.of(level.settings, level.settings.environment.floor).darker(165).rgb();
    for (const auto& entry : maze.legend) {
        palette.at(static_cast<std::size_t>(entry.first)) =
            colors.of(level.settings, maze.materialOf(entry.first)).rgb();
    }
    const Area area = areaOf(maze, tile.cells);
    // Three pixels a cell show thin walls.
    const auto pixels = [&](double metres) { return std::min(qRound(3 * metres / maze.cell), kMostPixels); };
    if (tile.material == nullptr) tile.material = passes_.newMaterial(Effect::Surface);
    setImage(tile.material, mazePicture(maze, area, {pixels(area.size().x), pixels(area.size().z)}, palette),
             Sampling::Clamped);
    setUniform(tile.material, "uvScale", QVector2D(QPointF(1 / area.size().x, 1 / area.size().z)));
    setUniform(tile.material, "glow", 0.0F);
    tile.isStale = tile.showsStale = false;
}

void MazePicture::cut(const Maze& maze, Tile& tile, const Area& hole) {
    const Area whole = areaOf(maze, tile.cells);
    const Area gap{whole.nearest(hole.min), whole.nearest(hole.max)};
    Mesh mesh;
    for (const Area& strip : {Area{whole.min, {whole.max.x, gap.min.z}}, Area{{whole.min.x, gap.max.z}, whole.max},
                              Area{{whole.min.x, gap.min.z}, {gap.min.x, gap.max.z}},
                              Area{{gap.max.x, gap.min.z}, {whole.max.x, gap.max.z}}}) {
        addTop(mesh, {strip.centre(), strip.size() / 2}, whole.min);
    }
    tile.entity.reset(passes_.newEntity(passes_.root(), newGeometry(mesh), tile.material));
}

}  // namespace mazewright
