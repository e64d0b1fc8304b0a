#pragma once

#include <QString>
#include <QStringList>

#include "core/format/level_yaml.h"
#include "core/sim/run.h"

namespace mazewright {

// Every error and warning from here carries the file's name.

struct ImportOptions {
    std::optional<double> cell;  ///< Metres for one cell of the source.
    QStringList layers = {};     ///< The solid layers of a Tiled map. When empty, the default ones.
};

/// A layer of a Tiled map that can be chosen as solid.
struct ImportLayer {
    QString name;               ///< For ImportOptions::layers, with its groups: `group/layer`.
    bool holdsObjects = false;  ///< Its rectangles become boxes. The tiles of any other layer become blocks.
    bool isDefault = false;     ///< If none is, the map opens only with a choice.
};

/// The layers of a Tiled map, in the file's order. A file of any other format has none.
Result<std::vector<ImportLayer>> importLayers(const QString& path);

/// Opens a level in any format, known by its content. `source` is null when the file was imported.
Result<ReadLevel> openLevel(const QString& path, const ImportOptions& options = {});
/// A level in the format that the path's ending names, for writeFile(), with what writing it there would cost.
Result<FileContent> contentFor(const QString& path, const Level& level, const LevelSource* source);

/// Both steps at once, for a level that has no text of its own to keep.
Result<void> exportLevel(const QString& path, const Level& level);

Result<Run> openRun(const QString& path, const Level& level, Warnings& warnings);

/// All the bytes of a file of at most kMaxFileBytes.
Result<QByteArray> readFile(const QString& path);
/// Replaces a file in one step, or leaves it whole. Its owner, group and rights stay, and so does a link to it.
Result<void> writeFile(const QString& path, std::string_view bytes);

}  // namespace mazewright
