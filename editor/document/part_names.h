#pragma once

#include <QString>

#include "core/level/part.h"

namespace mazewright {

/// A label, unit or help text from the core's tables, in the user's language.
QString translated(const char* words);
QString titleOf(Part part);
/// The name of the icon of an entity or the start, which is also the id of its tool.
QString iconOf(Part part);

}  // namespace mazewright
