#pragma once

#include "core/level/level.h"
#include "core/level/part.h"

namespace mazewright {

/// A section of definitions by name, in which the level's own win over the built-in ones.
template <class T>
struct Catalogue {
    using Definitions = std::map<std::string, T>;

    Part part;
    Refers refers;
    std::string_view key;  ///< Its section of the file.
    std::string_view noun;
    int version;  ///< The first version of the file format that has it.
    Definitions Settings::*own;
    const Definitions& builtIn;
    const char* help;
};

/// Calls `visit(catalogue)` for each, in the order of a new file.
void forEachCatalogue(auto visit) {
    static const std::map<std::string, EntityType> noTypes;
    visit(Catalogue<Material>{Part::Material, Refers::Material, "materials", "material", 1, &Settings::materials,
                              builtInMaterials(), "The level's own materials, by name. They win over built-in ones."});
    visit(Catalogue<Sheet>{Part::Sheet, Refers::Sheet, "sheets", "sheet", 1, &Settings::sheets, builtInSheets(),
                           "The level's own sprite sheets, by name. They win over built-in ones."});
    visit(Catalogue<ModelSource>{Part::Model, Refers::Model, "models", "model", 2, &Settings::models, builtInModels(),
                                 "The level's own models, by name. They win over built-in ones."});
    visit(Catalogue<EntityType>{Part::Type, Refers::Type, "types", "type", 2, &Settings::types, noTypes,
                                "Your own types of object, by name."});
}

/// Calls `visit(catalogue)` for the one that holds a part or that a field refers to, if there is one.
void withCatalogue(Part part, auto visit) {
    forEachCatalogue([&](const auto& catalogue) {
        if (catalogue.part == part) visit(catalogue);
    });
}
void withCatalogue(Refers refers, auto visit) {
    forEachCatalogue([&](const auto& catalogue) {
        if (catalogue.refers == refers) visit(catalogue);
    });
}

}  // namespace mazewright
