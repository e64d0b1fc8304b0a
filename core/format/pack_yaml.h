#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.h"

namespace mazewright {

constexpr std::string_view kPackListName = "mazewright-pack.yaml";
constexpr std::size_t kMaxPackLevels = 200;

/// The file that names a pack and puts its levels in order.
struct PackList {
    std::string name;
    std::vector<std::string> levels;  ///< Paths from the list's own folder.
    Warnings warnings = {};
};

Result<PackList> readPackYaml(std::string_view bytes);
std::string writePackYaml(const PackList& list);

}  // namespace mazewright
