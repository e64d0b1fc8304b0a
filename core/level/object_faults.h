#pragma once

#include "core/level/typed_fields.h"

namespace mazewright {

/// Something in an object that does not fit its type. It is kept as it is written, and has no effect on play.
struct ObjectFault {
    enum class Kind { BadValue, UnknownField, DanglingLink };

    Kind kind = Kind::BadValue;
    std::size_t object = 0;  ///< Its place in the level's list.
    std::string_view map;    ///< `values` or `links`.
    std::string key;         ///< In that map; empty for the map as a whole.
    std::string message;     ///< As in "'gold' must be a number".
    Object mended;           ///< The object without it.
};

/// In the order of the objects. One whose type is unknown has only its links checked.
void forEachObjectFault(const Level& level, const std::function<void(const ObjectFault&)>& visit);

}  // namespace mazewright
