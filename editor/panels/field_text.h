#pragma once

#include <QString>

#include "core/base/result.h"
#include "core/level/subject.h"
#include "editor/document/part_names.h"

namespace mazewright {

/// A field's value as the inspector shows it, and back.
QString textOf(const Field& field, const Value& value);
Result<Value> valueOf(const Field& field, const QString& text);

/// What the field means, its range and its default.
QString helpOf(const Field& field, const Value& byDefault);

}  // namespace mazewright
