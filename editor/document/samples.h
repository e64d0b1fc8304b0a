#pragma once

#include <QString>

#include "core/format/level_yaml.h"

namespace mazewright {

/// A level that ships inside the program.
struct Sample {
    QString id;  ///< Its file in resources/samples, without the ending.
    QString title;
};

/// The editor opens on this one. It is small and has flat lighting, so that the window is up at once.
inline constexpr const char* kFirstSample = "courtyard";

/// In the order of the menu, with the showcase first.
std::vector<Sample> samples();
Result<ReadLevel> readSample(const QString& id);

}  // namespace mazewright
