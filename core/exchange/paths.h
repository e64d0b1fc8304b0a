#pragma once

#include <filesystem>

#include <QString>

namespace mazewright {

// Opening, saving, watching, recovery and pasting all ask here, so that they agree on what a path means.

/// The absolute path with every link followed. The file need not exist.
QString realPath(const QString& path);

/// The same, but a file that is itself a link keeps its own name.
QString pathInRealFolder(const QString& path);

/// The folder from which a level file's image paths count: the one that really holds it. So `..` means the same by
/// every way in, and to every other program.
std::filesystem::path folderHolding(const QString& path);

}  // namespace mazewright
