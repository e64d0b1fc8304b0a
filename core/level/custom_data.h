#pragma once

#include <string>
#include <vector>

#include "core/base/shared.h"

namespace mazewright {

/// The designer's own data. Scalars keep their spelling, so that `1.10` or `012` is exported as it was typed.
struct CustomData {
    enum class Form {
        Absent,
        Plain,  ///< An unquoted scalar, whose spelling gives its type: `12`, `true`, `null`, `word`.
        Text,   ///< A scalar that is text however it is spelled.
        List,
        Map
    };

    Form form = Form::Absent;
    std::string text = {};
    std::vector<std::string> keys = {};  ///< Of a map, in order: one for each item.
    std::vector<CustomData> items = {};

    bool operator==(const CustomData&) const = default;
};

using Custom = Shared<CustomData>;

}  // namespace mazewright
