#pragma once

#include <QString>

#include "core/base/result.h"

namespace mazewright {

enum class Expecting { AnyNumber, WholeNumber };

/// A number as people type it: 1,5 and 1.5 alike, and thousands in groups, such as 12 000 or 1,234.5.
/// What can be read in two ways is refused. 5,000 is that, unless only a whole number makes sense.
Result<double> typedNumber(const QString& text, Expecting expecting = Expecting::AnyNumber);

}  // namespace mazewright
