#pragma once

#include <optional>

#include "core/base/color.h"
#include "core/level/custom_data.h"

namespace mazewright {

/// A kind of object that the designer declares.
struct EntityType {
    Color color{0x8fb8de};
    std::optional<std::string> model;
    Custom fields;  ///< As written: see TypedFields.
    bool operator==(const EntityType&) const = default;
};

}  // namespace mazewright
