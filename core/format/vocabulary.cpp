#include "core/format/vocabulary.h"

#include "core/base/names.h"

namespace mazewright {
namespace {

bool isBuiltInImage(Refers refers, const std::string& name) {
    return refers == Refers::Texture ? builtInMaterials().contains(name) : builtInSheets().contains(name);
}

}  // namespace

void NameSet::add(const std::string& name) {
    exact_.insert(name);
    byLowerCase_.emplace(lowerCase(name), name);
}

const std::string* NameSet::find(const std::string& name) const {
    if (const auto found = exact_.find(name); found != exact_.end()) return &*found;
    const auto found = byLowerCase_.find(lowerCase(name));
    return found == byLowerCase_.end() ? nullptr : &found->second;
}

Vocabulary::Vocabulary(const Settings& settings, const std::filesystem::path& fileFolder)
    : folder(fileFolder.lexically_normal()) {
    materials.addKeysOf(settings.materials);
    materials.addKeysOf(builtInMaterials());
    sheets.addKeysOf(settings.sheets);
    sheets.addKeysOf(builtInSheets());
    weapons.addKeysOf(settings.weapons);
}

std::string Vocabulary::imageInMemory(Refers refers, const std::string& written) const {
    if (written.empty() || isBuiltInImage(refers, lowerCase(written))) return lowerCase(written);
    std::string path = written;
    std::error_code ignored;
    // A path typed on Windows, unless a file really has a backslash in its name.
    if (path.find('\\') != std::string::npos && !std::filesystem::exists(folder / path, ignored)) {
        std::ranges::replace(path, '\\', '/');
    }
    return (folder / path).lexically_normal().generic_string();
}

std::string Vocabulary::imageInFile(Refers refers, const std::string& image) const {
    const std::filesystem::path path(image);
    if (!path.is_absolute()) return image;
    const std::string relative = path.lexically_normal().lexically_relative(folder).generic_string();
    if (relative.empty()) return image;
    return isBuiltInImage(refers, lowerCase(relative)) ? "./" + relative : relative;
}

}  // namespace mazewright
