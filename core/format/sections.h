#pragma once

#include "core/level/field.h"

namespace mazewright {

/// A place in the level file that holds records of one field table.
struct Section {
    enum class Shape {
        One,
        List,
        Named  ///< A map from the designer's names to records.
    };

    std::string path;  ///< `movers.walk`; empty for the top level.
    Shape shape;
    std::string help;
    RecordView defaults;
    int version = 1;  ///< The first version of the format that has it.
};

/// All of them, each after the one that holds it. The schema and the reference in the docs are made from this list.
std::vector<Section> levelSections();

/// The built-in names that a field can refer to.
std::vector<std::string> builtInNames(Refers refers);

}  // namespace mazewright
