#pragma once

#include <QFileInfo>

#include "core/base/names.h"

namespace mazewright {

/// The name of the level's own definition for which `isOfFile` holds, or else a free one after the file.
template <class Definitions>
std::string nameForFile(const QString& path, const Definitions& own, const Definitions& builtIn, const auto& isOfFile) {
    for (const auto& [name, definition] : own) {
        if (isOfFile(definition)) return name;
    }
    const auto isTaken = [&](const std::string& name) {
        return name.empty() || name == "none" || name == "auto" || builtIn.contains(name) ||
               std::ranges::any_of(own, [&](const auto& entry) { return sameName(entry.first, name); });
    };
    const std::string stem = lowerCase(QFileInfo(path).completeBaseName().simplified().toStdString());
    std::string name = stem;
    for (int number = 2; isTaken(name); ++number) name = stem + '-' + std::to_string(number);
    return name;
}

}  // namespace mazewright
