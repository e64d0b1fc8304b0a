#pragma once

#include <QString>

namespace mazewright {

/// What people mostly mean by a symbol.
enum class Convention { None, Wall, OftenWall, OftenFloor, Floor };
Convention conventionOf(const QString& symbol);

/// In small letters, and without the type in front of `Tile::Wall` or `Cell.WALL`.
QString plainNameOf(const QString& symbol);

}  // namespace mazewright
