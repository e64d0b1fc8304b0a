#include "editor/scene/maze_layer.h"

#include <QVector2D>
#include <Qt3DCore/QEntity>

#include "core/exchange/plan/plan_painter.h"
#include "core/mesh/faces.h"
#include "editor/scene/geometry.h"
#include "editor/scene/textures.h"

namespace mazewright {
namespace {

constexpr int kWholeUpTo = 130;     // Cells a side that are built whatever the focus.
constexpr int kEditingReach = 40;   // Cells around the focus; from above, nothing hides any of them.
constexpr int kPlayingReach = 128;  // Cells.
constexpr int kPictureSide = 2048;  // Pixels at most.

}  // namespace

MazeLayer::MazeLayer(Passes& passes, SurfaceMaterials& materials) : passes_(passes), materials_(materials) {}

void MazeLayer::forget(const Damage& damage) {
    // An edit among the built chunks lies in the picture's hole, so the picture can wait until the hole moves.
    const bool showsInPicture = damage.wholeMaze || damage.settings ||
                                std::any_of(damage.chunks.begin(), damage.chunks.end(),
                                            [&](Chunk chunk) { return !chunks_.built().contains(chunk); });
    if (showsInPicture) pictureHole_.reset();
    pictureIsStale_ = pictureIsStale_ || showsInPicture || !damage.chunks.empty();
    chunks_.forget(damage);
}

void MazeLayer::prepare(const Level& level, const Frame& frame) {
    const Maze& maze = level.maze;
    const Vec2 eye = onFloor(frame.pose.position);
    Area wanted = Area{eye, eye}.grown(frame.fog.end);
    const double reach = (frame.editing ? kEditingReach : kPlayingReach) * maze.cell;
    const bool limited = std::max(maze.columns(), maze.rows()) > kWholeUpTo && reach < frame.fog.end;
    if (limited) wanted = Area{frame.focus, frame.focus}.grown(reach);

    const CellRange cells = maze.cellsNear(wanted);
    chunks_.cover(cells, [&](Chunk chunk) {
        return std::unique_ptr<Qt3DCore::QEntity>(materials_.newEntity(surfacesOf(maze, chunk)));
    });

    if (!limited) {
        picture_.reset();
        pictureHole_.reset();
        return;
    }
    const Cell last = chunkOf(cells.last).cells().last;
    const Area built{maze.cornerOf(chunkOf(cells.first).cells().first), maze.cornerOf({last.column + 1, last.row + 1})};
    preparePicture(level, cells.empty() ? Area{maze.origin, maze.origin} : built);
}

void MazeLayer::preparePicture(const Level& level, const Area& built) {
    const Maze& maze = level.maze;
    const Area whole = maze.area();
    const Area hole{whole.nearest(built.min), whole.nearest(built.max)};
    if (hole == pictureHole_) return;
    pictureHole_ = hole;

    if (pictureMaterial_ == nullptr) pictureMaterial_ = passes_.newMaterial(Effect::Surface);
    if (std::exchange(pictureIsStale_, false)) {
        MaterialColors colors;
        std::array<QRgb, 128> palette{};
        palette.fill(colors.of(level.settings, maze.material).darker(115).rgb());
        palette[kOpen] = colors.of(level.settings, level.settings.environment.floor).darker(125).rgb();
        for (const auto& entry : maze.legend)
            palette.at(static_cast<std::size_t>(entry.first)) =
                colors.of(level.settings, maze.materialOf(entry.first)).rgb();
        const QSize pixels(std::min(maze.columns() * 3, kPictureSide), std::min(maze.rows() * 3, kPictureSide));
        setImage(pictureMaterial_, mazePicture(maze, whole, pixels, palette), Sampling::Clamped);
        setUniform(pictureMaterial_, "uvScale", QVector2D(QPointF(1 / whole.size().x, 1 / whole.size().z)));
    }

    Mesh mesh;
    for (const Area& strip : {Area{whole.min, {whole.max.x, hole.min.z}}, Area{{whole.min.x, hole.max.z}, whole.max},
                              Area{{whole.min.x, hole.min.z}, {hole.min.x, hole.max.z}},
                              Area{{hole.max.x, hole.min.z}, {whole.max.x, hole.max.z}}}) {
        addTop(mesh, {strip.centre(), strip.size() / 2}, maze.origin);
    }
    picture_.reset(passes_.newEntity(passes_.root(), newGeometry(mesh), pictureMaterial_));
}

}  // namespace mazewright
