#pragma once

#include "core/level/level.h"

namespace mazewright {

enum class FileUse { Image, Model };

/// Calls `visit(path, use)` for each file that the materials, sheets and models name. Built-in ones are no files.
void forEachFile(auto& settings, auto visit) {
    for (auto& [name, material] : settings.materials) {
        if (material.texture && !builtInMaterials().contains(*material.texture))
            visit(*material.texture, FileUse::Image);
    }
    for (auto& [name, sheet] : settings.sheets) {
        if (!builtInSheets().contains(sheet.image)) visit(sheet.image, FileUse::Image);
    }
    for (auto& [name, model] : settings.models) {
        if (!builtInModels().contains(model.file)) visit(model.file, FileUse::Model);
    }
}

}  // namespace mazewright
