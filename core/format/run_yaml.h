#pragma once

#include "core/base/result.h"
#include "core/level/level.h"
#include "core/sim/run.h"

namespace mazewright {

/// The newest that is read. A run is written in the oldest that can hold it.
constexpr int kRunFormatVersion = 2;

/// Reads the bytes of a run file, and checks its tick rate, storey and weapons against the level.
Result<Run> readRunYaml(std::string_view bytes, const Level& level, Warnings& warnings);
std::string writeRunYaml(const Run& run);

}  // namespace mazewright
