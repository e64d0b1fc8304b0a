#include "core/rules/wiring.h"

#include <unordered_map>

#include "core/base/names.h"

namespace mazewright {

Wiring::Wiring(const Level& level) {
    std::unordered_map<std::string_view, Fact> byId;
    forEachKind([&]<class Kind>() {
        if (Kind::kKind.linkedAs != Refers::Fact) return;
        firstFacts[kindIndex(partOf<Kind>())] = static_cast<Fact>(owners.size());
        for (std::size_t index = 0; index < level.list<Kind>()->size(); ++index) {
            if (const std::string& id = (*level.list<Kind>())[index].id; !id.empty())
                byId.emplace(id, static_cast<Fact>(owners.size()));
            owners.push_back({partOf<Kind>(), index});
        }
    });
    const auto never = static_cast<Fact>(owners.size());
    owners.emplace_back();
    const auto factsNamed = [&](const std::vector<std::string>& ids) {
        std::vector<Fact> facts;
        facts.reserve(ids.size());
        for (const std::string& id : ids) facts.push_back(byId.contains(id) ? byId.at(id) : never);
        return facts;
    };
    std::unordered_map<std::string, std::size_t> names;
    const auto keyNamed = [&](const std::string& name) {
        const auto [entry, isNew] = names.emplace(lowerCase(name), keyNames.size());
        if (isNew) keyNames.push_back(entry->first);
        return entry->second;
    };

    for (const Key& key : *level.keys) keys.push_back(keyNamed(key.name));
    doorsOf.resize(owners.size());
    for (const Door& door : *level.doors) {
        DoorRule rule{factsNamed(door.opensAfter), factsNamed(door.closesAfter), std::nullopt};
        if (door.key) rule.key = keyNamed(*door.key);
        rule.canOpen = door.hasRule() && std::ranges::count(rule.opensAfter, never) == 0;
        for (const auto* list : {&rule.opensAfter, &rule.closesAfter}) {
            for (const Fact fact : *list) doorsOf[fact].push_back(static_cast<std::uint32_t>(doors.size()));
        }
        doors.push_back(std::move(rule));
    }
    for (const Exit& exit : *level.exits) exits.push_back(factsNamed(exit.opensAfter));
    for (const Trigger& trigger : *level.triggers) triggers.push_back(factsNamed(trigger.after));
    for (std::size_t index = 0; index < level.targets->size(); ++index) {
        const Target& target = (*level.targets)[index];
        if (target.isEnemy()) enemies.push_back(index);
        if (!target.appearsAfter.empty()) ambushes.emplace_back(index, factsNamed(target.appearsAfter));
    }
    for (const Fact fact : factsNamed(level.settings.race.checkpoints))
        checkpoints.push_back(owners[fact].part == partOf<Trigger>() ? std::optional(owners[fact].index)
                                                                     : std::nullopt);

    std::unordered_map<std::string_view, std::size_t> pads;
    for (std::size_t index = 0; index < level.teleporters->size(); ++index)
        pads.emplace((*level.teleporters)[index].id, index);
    for (const Teleporter& teleporter : *level.teleporters) {
        const auto found = teleporter.to ? pads.find(*teleporter.to) : pads.end();
        landings.push_back(found == pads.end() ? std::nullopt : std::optional(found->second));
    }
}

}  // namespace mazewright
