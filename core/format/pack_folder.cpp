#include "core/format/pack_folder.h"

#include <algorithm>
#include <array>

#include "core/base/utf8_path.h"

namespace mazewright {

bool leadsOutOfPack(const std::filesystem::path& folder, std::string_view name) {
    auto part =
        std::ranges::find_if(folder, [](const auto& each) { return utf8Of(each).ends_with(kPackFolderEnding); });
    if (part == folder.end()) return false;
    std::filesystem::path inPack;
    while (++part != folder.end()) inPack /= *part;
    std::string slashed(name);
    std::ranges::replace(slashed, '\\', '/');
    // A backslash may be read as a separator or as a letter.
    return std::ranges::any_of(std::array{pathFrom(slashed), pathFrom(name)}, [&](const std::filesystem::path& named) {
        const std::filesystem::path reached = (inPack / named).lexically_normal();
        return reached.has_root_path() || (!reached.empty() && *reached.begin() == "..");
    });
}

}  // namespace mazewright
