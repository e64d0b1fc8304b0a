#include "core/edit/display_name.h"

#include "core/base/printable.h"
#include "core/edit/entities.h"

namespace mazewright {
namespace {

std::string nameBySort(const EntityKind& kind, const std::string& id, std::size_t index, const std::string& sort) {
    const bool isChosen = !id.empty() && !isFreshId(id, kind.noun);
    return isChosen || sort.empty() ? displayName(kind, id, index) : printable(sort) + ' ' + std::to_string(index + 1);
}

}  // namespace

std::string displayName(const Group& group, std::size_t index) {
    return nameBySort(Group::kKind, group.id, index, group.prefab.value_or(""));
}

std::string displayName(const Object& object, std::size_t index) {
    return nameBySort(Object::kKind, object.id, index, object.type.value_or(""));
}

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
    return std::visit([&](const auto& entity) { return displayName(level, entity, found->index); }, found->entity);
}

}  // namespace mazewright
