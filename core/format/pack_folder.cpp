#include "core/format/pack_folder.h"

#include <algorithm>
#include <array>

#include "core/base/utf8_path.h"

namespace mazewright {
namespace {

bool namesPackFolder(const std::filesystem::path& part) { return utf8Of(part).ends_with(kPackFolderEnding); }

}  // namespace

bool isInPack(const std::filesystem::path& folder) { return std::ranges::any_of(folder, namesPackFolder); }

bool leadsOutOfPack(const std::filesystem::path& folder, std::string_view name) {
    auto part = std::ranges::find_if(folder, namesPackFolder);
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
