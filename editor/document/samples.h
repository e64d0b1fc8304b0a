#pragma once

#include <QString>

#include "core/format/level_yaml.h"

namespace mazewright {

/// A level that ships inside the program.
struct Sample {
    QString id;  ///< Its file in resources/samples, without the ending.
    QString title;
};

/// The first is the one that the editor opens on.
std::vector<Sample> samples();
Result<ReadLevel> readSample(const QString& id);

}  // namespace mazewright
