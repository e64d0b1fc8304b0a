#include "core/edit/definitions.h"

#include <fmt/format.h>

#include "core/base/names.h"
#include "core/level/catalogue.h"
#include "core/level/references.h"
#include "core/level/typed_fields.h"

namespace mazewright {
namespace {

template <class... Maps>
std::vector<std::string> keysOf(const Maps&... maps) {
    std::set<std::string> keys;
    const auto add = [&](const auto& map) {
        for (const auto& entry : map) keys.insert(std::string{entry.first});
    };
    (add(maps), ...);
    return {keys.begin(), keys.end()};
}

template <class Choice>
std::vector<std::string> choiceNames() {
    const auto names = choicesOf(Choice{});
    return {names.begin(), names.end()};
}

/// The level's own, and then some colours to start from.
std::vector<std::string> keyNamesOf(const Level& level) {
    std::set<std::string> own;
    for (const Key& key : *level.keys) own.insert(key.name);
    std::vector<std::string> names(own.begin(), own.end());
    for (const char* color : {"gold", "silver", "red", "blue", "green", "purple"}) {
        if (!own.contains(color)) names.emplace_back(color);
    }
    return names;
}

bool isReferredTo(const Level& level, Refers refers, const std::string& name) {
    bool found = false;
    const auto isIt = [&](const std::string& each) { return each == name; };
    const auto look = [&](const auto& thing) { found = found || refersTo(RecordView(thing), refers, isIt); };
    forEachEntity(level, [&](const auto& entity, std::size_t) { look(entity); });
    look(level.maze);
    look(level.player);
    look(level.settings.environment);
    for (const auto& entry : level.maze.legend) look(entry.second);
    for (const auto& entry : level.settings.weapons) look(entry.second);
    for (const auto& entry : level.settings.types) look(entry.second);
    return found;
}

bool isMissed(const Level& level, const Subject& definition) {
    const std::string& name = definition.name;
    if (definition.part == Part::Weapon) return isReferredTo(level, Refers::Weapon, name);
    if (definition.part == Part::Style) return level.maze.uses(name[0]);
    bool missed = false;
    withCatalogue(definition.part, [&](const auto& catalogue) {
        missed = !catalogue.builtIn.contains(name) && isReferredTo(level, catalogue.refers, name);
    });
    return missed;
}

Patch patchTo(const Level& level, Maze maze, Settings settings) {
    Patch patch = replacement(level.maze, std::move(maze));
    patch.append(replacement(level.settings, std::move(settings)));
    return patch;
}

}  // namespace

std::vector<std::string> namesFor(const Level& level, Refers refers) {
    switch (refers) {
        case Refers::Weapon: return keysOf(level.settings.weapons);
        case Refers::Sky: return keysOf(builtInSkies());
        case Refers::Texture: return keysOf(builtInMaterials());
        case Refers::SheetImage: return keysOf(builtInSheets());
        case Refers::ModelFile: return keysOf(builtInModels());
        case Refers::KeyName: return keyNamesOf(level);
        default: break;
    }
    std::vector<std::string> names;
    withCatalogue(refers,
                  [&](const auto& catalogue) { names = keysOf(level.settings.*catalogue.own, catalogue.builtIn); });
    if (!isLink(refers)) return names;
    forEachEntity(level, [&]<class Kind>(const Kind& entity, std::size_t) {
        const bool fits = refers == Refers::Entity || Kind::kKind.linkedAs == refers;
        if (fits && !entity.id.empty()) names.push_back(entity.id);
    });
    return names;
}

std::vector<std::string> namesFor(const Level& level, const Field& field) {
    if (field.linksTo.empty()) return namesFor(level, field.refers);
    std::vector<std::string> ids;
    forEachEntity(level, [&](const auto& entity, std::size_t) {
        if (!entity.id.empty() && mayLinkTo(field, entity)) ids.push_back(entity.id);
    });
    return ids;
}

std::vector<std::string> definedNames(const Level& level, Part part) {
    switch (part) {
        case Part::Mover: return choiceNames<Mover>();
        case Part::Camera: return choiceNames<Rig>();
        case Part::Weapon: return keysOf(level.settings.weapons);
        case Part::Style: return keysOf(level.maze.legend);
        default: break;
    }
    std::vector<std::string> names;
    withCatalogue(part, [&](const auto& catalogue) { names = keysOf(level.settings.*catalogue.own); });
    return names;
}

Result<Patch> addDefinition(const Level& level, const Subject& definition) {
    const bool isStyle = definition.part == Part::Style;
    const std::string name = isStyle ? definition.name : lowerCase(definition.name);
    if (name.empty()) return failure("A name is needed");
    if (isStyle && (name.size() != 1 || lowerCase(name[0]) < 'a' || lowerCase(name[0]) > 'z')) {
        return failure("A style is named by one letter, from A to Z or from a to z");
    }
    for (const std::string& taken : definedNames(level, definition.part)) {
        if (isStyle ? taken == name : sameName(taken, name))
            return failure(fmt::format("\"{}\" is already in use", name));
    }
    if (name == "none" || name == "auto")
        return failure(fmt::format("\"{}\" means no value, so it cannot be a name", name));

    Maze maze = level.maze;
    Settings settings = level.settings;
    if (isStyle) maze.legend[name[0]] = {};
    if (definition.part == Part::Weapon) settings.weapons[name] = weaponDefaults(settings.weapons, name);
    if (definition.part == Part::Material)
        settings.materials[name] = builtInMaterials().contains(name) ? builtInMaterials().at(name) : Material{};
    if (definition.part == Part::Sheet) settings.sheets[name] = builtInSheets().begin()->second;
    if (definition.part == Part::Model) settings.models[name] = builtInModels().begin()->second;
    if (definition.part == Part::Type) settings.types[name] = {};
    return patchTo(level, std::move(maze), std::move(settings));
}

Result<Patch> removeDefinition(const Level& level, const Subject& definition) {
    if (definition.part == Part::Weapon && builtInWeapons().contains(definition.name))
        return failure("A built-in weapon cannot be removed");
    if (isMissed(level, definition)) return failure(fmt::format("\"{}\" is still in use", definition.name));
    Maze maze = level.maze;
    Settings settings = level.settings;
    if (definition.part == Part::Style) maze.legend.erase(definition.name[0]);
    if (definition.part == Part::Weapon) settings.weapons.erase(definition.name);
    withCatalogue(definition.part, [&](const auto& catalogue) { (settings.*catalogue.own).erase(definition.name); });
    return patchTo(level, std::move(maze), std::move(settings));
}

}  // namespace mazewright
