#include "core/exchange/export/spelled_out.h"

#include <unordered_set>

#include "core/format/vocabulary.h"
#include "core/level/subject.h"

namespace mazewright {
namespace {

void fillIds(Level& level) {
    std::unordered_set<std::string> writtenIds;
    forEachEntity(level, [&](const Placed& entity, std::size_t /*index*/) { writtenIds.insert(entity.id); });
    const auto fill = [&](auto& entities) {
        for (std::size_t index = 0; index < entities.size(); ++index) {
            const std::string id = reportedId(entities[index], index);
            if (!writtenIds.contains(id)) entities[index].id = id;
        }
    };
    std::apply([&](auto&... list) { (fill(list.edit()), ...); }, level.lists());
}

}  // namespace

Level spelledOut(Level level, const std::filesystem::path& folder) {
    const Maze& maze = level.maze;
    const Vocabulary vocabulary(level.settings, folder);
    for (auto& [letter, style] : level.maze.legend) style = {maze.materialOf(letter), maze.heightOf(letter)};
    for (auto& [name, material] : level.settings.materials) {
        if (material.texture) material.texture = vocabulary.imageInFile(Refers::Texture, *material.texture);
    }
    for (auto& [name, sheet] : level.settings.sheets) {
        sheet.image = vocabulary.imageInFile(Refers::SheetImage, sheet.image);
        sheet.columns = sheet.columns.value_or(sheet.frames);
    }
    for (Door& door : level.doors.edit()) door.width = door.width.value_or(maze.cell);
    level.settings.environment.fogColor = fogColorOf(level.settings.environment);
    level.player.weapons = level.player.carriedWeapons();
    fillIds(level);
    return level;
}

}  // namespace mazewright
