#pragma once

#include "core/level/fields.h"

namespace mazewright {

/// The parts of a level that have fields. The first five are in the order of Entity's alternatives.
enum class Part {
    Target,
    Exit,
    Door,
    Box,
    Sprite,
    Player,
    Level,
    Maze,
    Style,
    Environment,
    Physics,
    Mover,
    Camera,
    Weapon,
    Material,
    Sheet
};

struct EntityKind {
    Part part;
    std::string_view listKey;  ///< `targets`
    std::string_view noun;     ///< `target`
};

constexpr std::array<EntityKind, std::variant_size_v<Entity>> kEntityKinds{{{Part::Target, "targets", "target"},
                                                                            {Part::Exit, "exits", "exit"},
                                                                            {Part::Door, "doors", "door"},
                                                                            {Part::Box, "boxes", "box"},
                                                                            {Part::Sprite, "sprites", "sprite"}}};

template <class Kind, std::size_t Index = 0>
constexpr const EntityKind& entityKind() {
    if constexpr (std::is_same_v<Kind, std::variant_alternative_t<Index, Entity>>) {
        return kEntityKinds[Index];
    } else {
        return entityKind<Kind, Index + 1>();
    }
}

constexpr bool isEntity(Part part) { return static_cast<std::size_t>(part) < kEntityKinds.size(); }

/// Points to one thing with fields. It stays good while other things are added and removed.
struct Subject {
    Part part = Part::Level;
    Serial serial = 0;      ///< Of an entity.
    std::string name = {};  ///< Of a mover, camera, weapon, material or sheet; the letter of a style.
    bool operator==(const Subject&) const = default;
};

template <class Kind>
Subject subjectOf(const Kind& entity) {
    return {entityKind<Kind>().part, entity.serial};
}
inline Subject subjectOf(const Entity& entity) { return {kEntityKinds[entity.index()].part, placed(entity).serial}; }

/// The written id, or `target-1`, `exit-2` and so on by the place in the list.
template <class Kind>
std::string reportedId(const Kind& entity, std::size_t index) {
    return entity.id.empty() ? std::string(entityKind<Kind>().noun) + "-" + std::to_string(index + 1) : entity.id;
}

struct FoundEntity {
    Entity entity;
    std::size_t index = 0;
};

std::optional<FoundEntity> findEntity(const Level& level, const Subject& subject);
/// Nothing if the level has no such thing. The record points into the level.
std::optional<RecordView> viewOf(const Level& level, const Subject& subject);
std::optional<Record> recordOf(Level& level, const Subject& subject);
/// What a field comes to when the file leaves it out.
Value defaultOf(const Level& level, const Subject& subject, const Field& field);

}  // namespace mazewright
