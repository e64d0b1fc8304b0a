#pragma once

#include <filesystem>
#include <string_view>

namespace mazewright {

/// Ends the name of the private folder into which a pack is unpacked. So any reader of a file knows from its path
/// alone that it is someone else's, and that it may name nothing outside that folder.
constexpr std::string_view kPackFolderEnding = ".mazewright-unpacked";

bool isInPack(const std::filesystem::path& folder);

/// Whether `name`, counted from `folder`, leads out of the pack that holds that folder. False for all other folders.
/// It goes by spelling and touches no file: a pack holds no links.
bool leadsOutOfPack(const std::filesystem::path& folder, std::string_view name);

}  // namespace mazewright
