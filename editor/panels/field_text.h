#pragma once

#include <QString>

#include "core/base/result.h"
#include "core/level/subject.h"

namespace mazewright {

/// A field's value as the inspector shows it, and back.
QString textOf(const Field& field, const Value& value);
Result<Value> valueOf(const Field& field, const QString& text);

/// The field tables are in English; this gives their words in the user's language.
QString translated(const char* fieldWords);
/// What the field means, its range and its default.
QString helpOf(const Field& field, const Value& byDefault);
/// "Target", "Start" and so on.
QString titleOf(Part part);
/// The name of its icon, for an entity or the start.
QString iconOf(Part part);

}  // namespace mazewright
