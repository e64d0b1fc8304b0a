#include "core/exchange/export/gltf_size.h"

#include <numeric>

#include <QLocale>

#include "core/exchange/export/gltf_tree.h"
#include "core/exchange/messages.h"
#include "core/exchange/props/costumes.h"
#include "core/exchange/props/model_cache.h"
#include "core/mesh/shapes.h"

namespace mazewright {
namespace {

/// Half of what the format holds, which leaves room for the error of the forecast.
constexpr double kMostForeseenBytes = 2.0 * (1U << 30U);
/// Of all storeys together. An empty cell adds nothing to the file, but takes time.
constexpr qint64 kMostGlbCells = qint64{4} * kMaxMazeSide * kMaxMazeSide;

constexpr double kQuadBytes = 82;  // In a batch.
constexpr double kVertexBytes = 32;
constexpr double kIndexBytes = 4;

double bytesOfPart(const MazePart& part) {
    std::size_t boxes = part.solids.size();
    for (const auto& entry : part.hazards) boxes += entry.second.size();
    double bytes = static_cast<double>(boxes * kGltfVolumeBytes);
    for (const auto& entry : part.faces) bytes += static_cast<double>(entry.second.vertices.size()) / 4 * kQuadBytes;
    return bytes;
}

/// A guess at what each chunk of each storey costs, in no unit: how often its marks change, and its openings.
std::vector<double> chunkWeights(const Maze& maze, std::size_t across, std::size_t down) {
    std::array<int, 128> opening{};
    for (const auto& [mark, style] : maze.legend) {
        if (style.opening != Opening::None)
            opening.at(static_cast<std::size_t>(mark)) = style.opening == Opening::Arch ? 40 : 8;
    }
    std::vector<double> weights(across * down * static_cast<std::size_t>(maze.storeyCount()), 1);
    const auto weighRow = [&](std::string_view marks, std::string_view before, std::span<double> chunks) {
        if (marks == before && marks.find_first_not_of(kOpen) == std::string_view::npos) return;
        for (std::size_t chunk = 0; chunk < across; ++chunk) {
            int weight = 0;
            for (std::size_t at = chunk * kChunkSide; at < std::min(marks.size(), (chunk + 1) * kChunkSide); ++at) {
                weight += int{marks[at] != before[at]} + int{marks[at] != marks[at > 0 ? at - 1 : 0]} +
                          opening[static_cast<std::size_t>(marks[at])];
            }
            chunks[chunk] += weight;
        }
    };
    for (int storey = 0; storey < maze.storeyCount(); ++storey) {
        for (int row = 0; row < maze.rows(); ++row) {
            const std::size_t line =
                static_cast<std::size_t>(storey) * down + static_cast<std::size_t>(row / kChunkSide);
            for (const Layer layer : kAllLayers) {
                weighRow(maze.marks(layer, row, storey), maze.marks(layer, std::max(row - 1, 0), storey),
                         std::span(weights).subspan(line * across, across));
            }
        }
    }
    return weights;
}

/// Makes a few chunks, picked evenly by their weight, and scales up. A maze too small to spare one is far below the
/// limit.
double mazeBytes(const Maze& maze, const MazeParts& parts) {
    constexpr std::size_t kMostSamples = 16;
    constexpr std::size_t kChunksForSample = 32;
    const Chunk last = chunkOf({maze.columns() - 1, maze.rows() - 1});
    const auto across = static_cast<std::size_t>(last.column) + 1;
    const auto down = static_cast<std::size_t>(last.row) + 1;
    const std::vector<double> weights = chunkWeights(maze, across, down);
    const std::size_t samples = std::min(kMostSamples, weights.size() / kChunksForSample);
    if (samples == 0) return 0;
    const double stride = std::accumulate(weights.begin(), weights.end(), 0.0) / static_cast<double>(samples);
    double bytes = 0;
    double ahead = stride / 2;
    for (std::size_t index = 0; index < weights.size(); ++index) {
        const Chunk chunk{static_cast<int>(index % across), static_cast<int>(index / across % down)};
        for (ahead -= weights[index]; ahead < 0; ahead += stride)
            bytes +=
                bytesOfPart(parts.of(chunk.cells(static_cast<int>(index / across / down)))) * stride / weights[index];
    }
    return bytes;
}

double bytesOfMesh(std::size_t vertices, std::size_t indices) {
    return static_cast<double>(vertices) * kVertexBytes + static_cast<double>(indices) * kIndexBytes;
}

/// Things that differ in size have a mesh each.
double entityBytes(const Level& level) {
    constexpr double kEntityBytes = 1000;  // Its nodes and extras.
    double bytes = static_cast<double>(entityCount(level)) * kEntityBytes;
    std::set<std::pair<std::string, double>> models;
    std::set<double> spheres;
    std::set<std::tuple<double, double, double, double, int, std::string>> stairs;
    forEachEntity(level, [&]<class Kind>(const Kind& entity, std::size_t) {
        if constexpr (requires { costumeRoomOf(entity); }) {
            if (entity.model) models.emplace(*entity.model, costumeRoomOf(entity).side);
        }
        if constexpr (std::is_same_v<Kind, Target>) {
            if (!entity.model && !entity.sheet) spheres.insert(entity.radius);
        } else if constexpr (std::is_same_v<Kind, Prop>) {
            models.emplace(entity.model, 0);
        } else if constexpr (std::is_same_v<Kind, Object>) {
            if (const auto& model = lookOf(level.settings, entity).model) models.emplace(*model, 0);
        } else if constexpr (std::is_same_v<Kind, Ramp>) {
            const auto [x, y, z] = entity.size;
            if (stairs.emplace(x, y, z, entity.elevation, entity.steps, entity.material).second)
                bytes += 4 * kQuadBytes * entity.steps;
        }
    });
    const Mesh sphere = meshOf(Shape::Sphere);
    bytes += static_cast<double>(spheres.size()) * bytesOfMesh(sphere.vertices.size(), sphere.indices.size());
    std::map<std::string, ModelRef> read;
    for (const auto& [name, side] : models) {
        if (!read.contains(name)) read[name] = currentModel(level.settings, name);
        for (const ModelPart& part : read[name]->parts) bytes += bytesOfMesh(part.corners.size(), part.indices.size());
    }
    return bytes;
}

}  // namespace

Result<std::size_t> foreseenGlbBytes(const Level& level, const MazeParts& parts) {
    const Maze& maze = level.maze;
    const QString cells =
        Files::tr("%1 x %2 cells on %3")
            .arg(maze.columns())
            .arg(maze.rows())
            .arg(maze.storeyCount() == 1 ? Files::tr("one storey") : Files::tr("%1 storeys").arg(maze.storeyCount()));
    const QString mend = Files::tr("split the level, or export it as .json");
    if (qint64{maze.columns()} * maze.rows() * maze.storeyCount() > kMostGlbCells) {
        return refusal(Files::tr("%1 are more than the %2 that a .glb export takes; %3")
                           .arg(cells, QLocale(QLocale::English).toString(kMostGlbCells), mend));
    }
    const double ofMaze = mazeBytes(maze, parts);
    const double ofEntities = entityBytes(level);
    if (ofMaze + ofEntities <= kMostForeseenBytes) return static_cast<std::size_t>(ofMaze + ofEntities);
    const QString cause = ofMaze > ofEntities
                              ? Files::tr("the maze of %1").arg(cells)
                              : Files::tr("stairs, targets and models, which have a mesh for each size");
    return refusal(
        Files::tr("the file would have about %1 GiB, mostly for %2, and the limit is 2 GiB; %3")
            .arg(QString::number(std::ceil(10 * (ofMaze + ofEntities) / (1U << 30U)) / 10, 'f', 1), cause, mend));
}

}  // namespace mazewright
