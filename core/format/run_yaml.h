#pragma once

#include "core/base/result.h"
#include "core/level/level.h"
#include "core/sim/run.h"

namespace mazewright {

constexpr int kRunFormatVersion = 1;

/// Reads the bytes of a run file, and checks its tick rate and weapons against the level.
Result<Run> readRunYaml(std::string_view bytes, const Level& level, Warnings& warnings);
std::string writeRunYaml(const Run& run);

}  // namespace mazewright
