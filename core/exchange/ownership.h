#pragma once

#include <QString>

#include "core/base/result.h"

namespace mazewright {

// A save puts a new file in the old one's place. Qt carries over only its mode.

/// Gives an open file the owner, group, access list and other attributes of the one at `path`, as far as the system
/// lets this user.
void copyOwnership(const QString& path, int handle);

/// What a new file at `path` could not take over from the one that is there.
Warnings lossesOfReplacing(const QString& path);

}  // namespace mazewright
