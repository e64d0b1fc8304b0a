#include "core/edit/display_name.h"

#include "core/base/printable.h"
#include "core/edit/entities.h"

namespace mazewright {

std::string displayName(const EntityKind& kind, const std::string& id, std::size_t index) {
    const bool isSlantedWall = &kind == &Box::kKind && isFreshId(id, "wall");
    if (!id.empty() && !isSlantedWall && !isFreshId(id, kind.noun)) return printable(id);
    return std::string(isSlantedWall ? "Wall" : kind.title) + ' ' + std::to_string(index + 1);
}

std::string displayName(const Level& level, const Subject& subject) {
    if (subject.part == Part::Player) return "Start";
    if (subject.part == Part::Storey) return "Storey " + subject.name;
    if (!isEntity(subject.part)) return printable(subject.name);
    const auto found = findEntity(level, subject);
    if (!found) return {};
    return displayName(kindOf(subjectOf(found->entity).part), placed(found->entity).id, found->index);
}

}  // namespace mazewright
