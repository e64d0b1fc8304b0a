#pragma once

#include "core/analysis/analysis.h"
#include "core/format/level_yaml.h"

namespace mazewright {

// What `check` prints for one level. Other programs read the JSON: add fields, but change none.

std::string checkJson(const std::string& file, const ReadLevel& read, const Analysis& analysis);
/// A line for each problem, in the form that compilers use, and one for the verdict.
std::vector<std::string> checkLines(const std::string& file, const ReadLevel& read, const Analysis& analysis);
/// For a file that cannot be read.
std::string unreadableJson(const std::string& file, const Diagnostic& cause);

}  // namespace mazewright
