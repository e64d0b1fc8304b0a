#include "core/exchange/export/wiring_tree.h"

#include <unordered_map>

#include "core/level/references.h"

namespace mazewright {
namespace {

std::string_view effectOf(LinkSense sense) {
    switch (sense) {
        case LinkSense::Enables: return "enables";
        case LinkSense::Shuts: return "shuts";
        case LinkSense::LeadsTo: return "leads_to";
        case LinkSense::Unlocks: return "unlocks";
        case LinkSense::Mentions: return "links_to";
        case LinkSense::Summons: return "summons";
        case LinkSense::Races: return "precedes";
    }
    return {};
}

}  // namespace

DataTree wiringTree(const Level& level) {
    std::unordered_map<Serial, std::string> ids;
    forEachEntity(level,
                  [&](const auto& entity, std::size_t index) { ids[entity.serial] = reportedId(entity, index); });
    DataTree links{DataTree::Form::List};
    forEachLink(level, [&](const Arrow& arrow) {
        DataTree& link = links.items.emplace_back(DataTree{DataTree::Form::Map});
        branch(link, "from") = leaf(ids[arrow.from.serial]);
        branch(link, "to") = leaf(ids[arrow.to.serial]);
        branch(link, "effect") = leaf(effectOf(arrow.sense));
    });
    return links;
}

}  // namespace mazewright
