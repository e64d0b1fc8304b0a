#pragma once

#include <QString>
#include <QStringList>

#include "core/exchange/import/symbol_grid.h"
#include "core/format/level_yaml.h"
#include "core/sim/run.h"

namespace mazewright {

// Every error and warning from here carries the file's name.

struct ImportOptions {
    std::optional<double> cell;  ///< Metres for one cell of the source.
    QStringList layers = {};     ///< The solid layers of a Tiled or LDtk map. When empty, the default ones.
    Legend legend = {};          ///< The symbols that it leaves out keep their usual or guessed meaning.
    QString level = {};          ///< One of the levels of a file that holds several. When empty, the first.
};

/// A layer of a Tiled or LDtk map that can be chosen as solid.
struct ImportLayer {
    QString name;               ///< For ImportOptions::layers, with its groups: `group/layer`.
    bool holdsObjects = false;  ///< Its shapes become solids. The tiles of any other layer become blocks.
    bool isDefault = false;     ///< If none is, the map opens only with a choice.
};

/// What ImportOptions can choose from in one file.
struct ImportChoices {
    std::vector<ImportLayer> layers;  ///< In the file's order.
    QStringList levels;               ///< Empty unless the format can hold several.
    QString level;                    ///< The one of those that was read.
    /// Those that cells hold, the commonest first. One has no meaning only if the import is refused for want of it.
    std::vector<Symbol> symbols;
};

/// The choices are there even if the level is not, as far as the file could be read.
struct Import {
    Result<ReadLevel> read;
    ImportChoices choices = {};
};

/// Opens a level in any format, known by its content. `source` is null when the file was imported.
Result<ReadLevel> openLevel(const QString& path, const ImportOptions& options = {});
Import openWithChoices(const QString& path, const ImportOptions& options = {});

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
