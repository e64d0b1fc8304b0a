#pragma once

#include "core/level/entities.h"

namespace mazewright {

/// The parts of a level that have fields. From FirstKind on there is one for each kind of entity: see partOf().
enum class Part {
    Player,
    Level,
    Maze,
    Storey,
    Style,
    Environment,
    Physics,
    Mover,
    Camera,
    Weapon,
    Material,
    Sheet,
    Model,
    Type,
    FirstKind
};

constexpr bool isEntity(Part part) { return part >= Part::FirstKind; }
constexpr Part partOfKind(std::size_t index) {
    return Part{static_cast<int>(Part::FirstKind) + static_cast<int>(index)};
}
/// The kind's place among the alternatives of Entity.
constexpr std::size_t kindIndex(Part part) {
    assert(isEntity(part));
    return static_cast<std::size_t>(part) - static_cast<std::size_t>(Part::FirstKind);
}

template <class Kind, std::size_t Index = 0>
constexpr Part partOf() {
    if constexpr (std::is_same_v<Kind, std::variant_alternative_t<Index, Entity>>) {
        return partOfKind(Index);
    } else {
        return partOf<Kind, Index + 1>();
    }
}

constexpr auto kEntityParts = [] {
    std::array<Part, kKindCount> parts{};
    for (std::size_t index = 0; index < kKindCount; ++index) parts[index] = partOfKind(index);
    return parts;
}();

/// Calls `visit.operator()<Kind>()` for the kind that a part stands for.
constexpr void withKind(Part part, auto visit) {
    assert(isEntity(part));
    forEachKind([&]<class Kind>() {
        if (part == partOf<Kind>()) visit.template operator()<Kind>();
    });
}

constexpr const EntityKind& kindOf(Part part) {
    const EntityKind* kind = nullptr;
    withKind(part, [&]<class Kind>() { kind = &Kind::kKind; });
    return *kind;
}

}  // namespace mazewright
