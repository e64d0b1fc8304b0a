#include "core/exchange/export/spelled_out.h"

#include <unordered_set>

#include "core/format/versions.h"
#include "core/format/vocabulary.h"
#include "core/level/catalogue.h"
#include "core/level/subject.h"
#include "core/level/typed_fields.h"

namespace mazewright {
namespace {

void fillIds(Level& level) {
    std::unordered_set<std::string> writtenIds;
    forEachEntity(level, [&](const Placed& entity, std::size_t /*index*/) { writtenIds.insert(entity.id); });
    forEachList(level, [&](auto& list) {
        auto& entities = list.edit();
        for (std::size_t index = 0; index < entities.size(); ++index) {
            const std::string id = reportedId(entities[index], index);
            if (!writtenIds.contains(id)) entities[index].id = id;
        }
    });
}

template <class Names>
void addTunings(DataTree& map, const Level& level, Part part, const Names& names, int version) {
    for (const std::string_view name : names) {
        addFields(branch(map, name), viewOf(level, {part, 0, std::string(name)}).value(), version);
    }
}

template <class Records>
void addNamed(DataTree& map, const Records& records, int version) {
    for (const auto& [name, record] : records) {
        map.keys.push_back(std::string() + name);
        addFields(map.items.emplace_back(DataTree{DataTree::Form::Map}), RecordView(record), version);
    }
}

}  // namespace

Level spelledOut(Level level, const std::filesystem::path& folder) {
    const Maze& maze = level.maze;
    const Vocabulary vocabulary(level.settings, folder);
    for (auto& [letter, style] : level.maze.legend) {
        style.material = maze.materialOf(letter);
        // Under ceilings, a wall without a height has no one height.
        if (!maze.hasOwnCeilings()) style.height = maze.heightOf(letter);
    }
    for (auto& [name, model] : level.settings.models)
        model.file = vocabulary.imageInFile(Refers::ModelFile, model.file);
    for (auto& [name, material] : level.settings.materials) {
        if (material.texture) material.texture = vocabulary.imageInFile(Refers::Texture, *material.texture);
    }
    for (auto& [name, sheet] : level.settings.sheets) {
        sheet.image = vocabulary.imageInFile(Refers::SheetImage, sheet.image);
        sheet.columns = sheet.columns.value_or(sheet.frames);
    }
    for (Door& door : level.doors.edit()) door.width = door.width.value_or(maze.cell);
    for (int storey = 1; storey < maze.storeyCount(); ++storey) {
        const double elevation = maze.elevationOf(storey);
        level.maze.storey(storey).elevation = elevation;
    }
    level.settings.environment.fogColor = fogColorOf(level.settings.environment);
    level.player.weapons = level.player.carriedWeapons();
    TypeTables tables(level.settings);
    for (Object& object : level.objects.edit()) {
        if (const auto fields = tables.of(object)) object = withDefaults(object, *fields);
    }
    fillIds(level);
    return level;
}

DataTree settingsTree(const Level& level, int version) {
    const Settings& settings = level.settings;
    DataTree root{DataTree::Form::Map};
    branch(root, "mazewright") = leaf(version);
    addFields(root, RecordView(settings), version);
    addFields(branch(root, "player"), RecordView(level.player), version);
    addFields(branch(root, "environment"), RecordView(settings.environment), version);
    addFields(branch(root, "physics"), RecordView(settings.physics), version);
    addTunings(branch(root, "movers"), level, Part::Mover, choicesOf(Mover{}), version);
    addTunings(branch(root, "cameras"), level, Part::Camera, choicesOf(Rig{}), version);
    addNamed(branch(root, "weapons"), settings.weapons, version);
    forEachCatalogue([&](const auto& catalogue) {
        if (catalogue.version <= version) addNamed(branch(root, catalogue.key), settings.*catalogue.own, version);
    });
    branch(root, "maze.size") = listOfLeaves(std::array{level.maze.columns(), level.maze.rows()});
    addFields(branch(root, "maze"), RecordView(level.maze), version);
    addNamed(branch(root, "maze.legend"), level.maze.legend, version);
    if (version < kHeightVersion) return root;
    DataTree& storeys = branch(root, "storeys") = {DataTree::Form::List};
    for (int storey = 1; storey < level.maze.storeyCount(); ++storey)
        addFields(storeys.items.emplace_back(DataTree{DataTree::Form::Map}), RecordView(level.maze.storey(storey)),
                  version);
    return root;
}

}  // namespace mazewright
