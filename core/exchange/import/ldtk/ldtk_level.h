#pragma once

#include <QJsonObject>

#include "core/exchange/import/map/map_model.h"

namespace mazewright::ldtk {

/// Whether any of its layers holds a value, a tile or an entity.
bool hasContent(const QJsonObject& level);

/// In pixels. `defs` are the project's definitions, or empty for a level on its own.
maps::Map mapOf(const QJsonObject& level, const QJsonObject& defs);

}  // namespace mazewright::ldtk
