#include "core/format/vocabulary.h"

#include "core/base/names.h"
#include "core/base/utf8_path.h"
#include "core/level/catalogue.h"

namespace mazewright {
namespace {

bool isBuiltInImage(Refers refers, const std::string& name) {
    if (refers == Refers::ModelFile) return builtInModels().contains(name);
    return refers == Refers::Texture ? builtInMaterials().contains(name) : builtInSheets().contains(name);
}

/// The path without the links that lead to `folder` or to a folder above it. A link below those is part of the
/// designer's own layout, and stays.
std::filesystem::path withoutLinksInto(const std::filesystem::path& folder, const std::filesystem::path& path) {
    std::error_code error;
    for (std::filesystem::path above = path.parent_path(); above.has_relative_path(); above = above.parent_path()) {
        const std::filesystem::path real = std::filesystem::canonical(above, error);
        if (!error && std::mismatch(real.begin(), real.end(), folder.begin(), folder.end()).first == real.end())
            return real / path.lexically_relative(above);
    }
    return path;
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
    forEachCatalogue([&](const auto& catalogue) {
        names[catalogue.refers].addKeysOf(settings.*catalogue.own);
        names[catalogue.refers].addKeysOf(catalogue.builtIn);
    });
    names[Refers::Weapon].addKeysOf(settings.weapons);
}

std::string Vocabulary::imageInMemory(Refers refers, const std::string& written) const {
    if (written.empty() || isBuiltInImage(refers, lowerCase(written))) return lowerCase(written);
    std::string path = written;
    std::error_code ignored;
    // A path typed on Windows, unless a file really has a backslash in its name.
    if (path.find('\\') != std::string::npos && !std::filesystem::exists(folder / pathFrom(path), ignored)) {
        std::ranges::replace(path, '\\', '/');
    }
    const std::filesystem::path spelled = (folder / pathFrom(path)).lexically_normal();
    // After a link, `..` leads elsewhere than its spelling says. An image that is there as spelled comes first.
    const bool followsLink = path.find("/..") != std::string::npos && !std::filesystem::exists(spelled, ignored) &&
                             std::filesystem::exists(folder / pathFrom(path), ignored);
    return utf8Of(followsLink ? std::filesystem::canonical(folder / pathFrom(path), ignored) : spelled);
}

std::string Vocabulary::imageInFile(Refers refers, const std::string& image) const {
    const std::filesystem::path path = pathFrom(image);
    if (!path.is_absolute()) return image;
    const std::string relative = utf8Of(withoutLinksInto(folder, path.lexically_normal()).lexically_relative(folder));
    if (relative.empty()) return image;
    return isBuiltInImage(refers, lowerCase(relative)) ? "./" + relative : relative;
}

}  // namespace mazewright
