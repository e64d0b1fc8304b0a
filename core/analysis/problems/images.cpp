#include <filesystem>

#include "core/analysis/problems/problems.h"
#include "core/base/utf8_path.h"

namespace mazewright::analysis {
namespace {

bool isFile(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(pathFrom(path), ignored);
}

Problem missingImage(Part part, const std::string& name, const std::string& path) {
    const std::string owner = (part == Part::Material ? "material '" : "sheet '") + name + "'";
    return {Severity::Warning, ProblemCode::MissingImage, "the image of " + owner + " is missing: " + path,
            Subject{part, 0, name}, name};
}

}  // namespace

void addImageProblems(Problems& problems, const Level& level, const Budget& budget) {
    std::size_t count = 0;
    for (const auto& [name, material] : level.settings.materials) {
        budget.check();
        if (!material.texture || builtInMaterials().contains(*material.texture) || isFile(*material.texture)) continue;
        Problem problem = missingImage(Part::Material, name, *material.texture);
        if (++count <= kMostOfAKind) {
            Settings plain = level.settings;
            plain.materials.at(name).texture.reset();
            problem.fix = {"Use its colour alone", replacement(level.settings, std::move(plain))};
        }
        problems.push_back(std::move(problem));
    }
    for (const auto& [name, sheet] : level.settings.sheets) {
        budget.check();
        if (!builtInSheets().contains(sheet.image) && !isFile(sheet.image))
            problems.push_back(missingImage(Part::Sheet, name, sheet.image));
    }
    for (const auto& [name, model] : level.settings.models) {
        budget.check();
        if (builtInModels().contains(model.file) || isFile(model.file)) continue;
        problems.push_back({Severity::Warning, ProblemCode::MissingModel,
                            "the file of model '" + name + "' is missing: " + model.file, Subject{Part::Model, 0, name},
                            name});
    }
}

}  // namespace mazewright::analysis
