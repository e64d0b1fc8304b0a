#include "core/edit/difference.h"

#include <utility>

namespace mazewright {
namespace {

template <class Kind>
void addListDifference(Patch& patch, const std::vector<Kind>& before, const std::vector<Kind>& after) {
    std::size_t same = 0;
    for (; same < std::min(before.size(), after.size()) && before[same].serial == after[same].serial; ++same) {
        if (!(before[same] == after[same]) || before[same].unknownKeys != after[same].unknownKeys)
            patch.changes.emplace_back(EntityChange{same, before[same], after[same]});
    }
    // Working at the end of the list costs the same for each entity, however they were reordered.
    for (std::size_t index = before.size(); index-- > same;) {
        patch.changes.emplace_back(EntityChange{index, before[index], std::nullopt});
    }
    for (std::size_t index = same; index < after.size(); ++index) {
        patch.changes.emplace_back(EntityChange{index, std::nullopt, after[index]});
    }
}

}  // namespace

Patch patchBetween(const Level& before, const Level& after) {
    Patch patch = replacement(before.maze, after.maze);
    patch.append(replacement(before.player, after.player));
    patch.append(replacement(before.settings, after.settings));
    forEachKind([&]<class Kind>() { addListDifference(patch, *before.list<Kind>(), *after.list<Kind>()); });
    return patch;
}

std::unordered_map<Serial, Serial> inheritSerials(Level& level, const Level& earlier) {
    std::unordered_map<Serial, Serial> own;
    forEachList(level, [&]<class Kind>(EntityList<Kind>& list) {
        std::multimap<std::string, Serial> byId;
        for (const Kind& entity : *earlier.list<Kind>()) byId.emplace(entity.id, entity.serial);
        for (Kind& entity : list.edit()) {
            const auto like = byId.lower_bound(entity.id);
            if (like == byId.end() || like->first != entity.id) continue;
            own[like->second] = std::exchange(entity.serial, like->second);
            byId.erase(like);
        }
    });
    return own;
}

Level withSerials(Level level, const std::unordered_map<Serial, Serial>& exchanges) {
    if (exchanges.empty()) return level;
    forEachList(level, [&](auto& list) {
        for (Placed& entity : list.edit()) {
            if (const auto found = exchanges.find(entity.serial); found != exchanges.end())
                entity.serial = found->second;
        }
    });
    return level;
}

}  // namespace mazewright
