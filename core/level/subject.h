#pragma once

#include <unordered_set>

#include "core/level/fields.h"

namespace mazewright {

/// Points to one thing with fields. It stays good while other things are added and removed.
struct Subject {
    Part part = Part::Level;
    Serial serial = 0;      ///< Of an entity.
    std::string name = {};  ///< Of a mover, camera, weapon or definition; a style's letter; a storey's number.
    bool operator==(const Subject&) const = default;
};

template <class Kind>
Subject subjectOf(const Kind& entity) {
    return {partOf<Kind>(), entity.serial};
}
inline Subject subjectOf(const Entity& entity) { return {partOfKind(entity.index()), placed(entity).serial}; }

inline std::unordered_set<Serial> serialsOf(const std::vector<Subject>& subjects) {
    std::unordered_set<Serial> serials;  // The start's is 0.
    for (const Subject& subject : subjects) serials.insert(subject.serial);
    return serials;
}

/// The written id, or `target-1`, `exit-2` and so on by the place in the list.
template <class Kind>
std::string reportedId(const Kind& entity, std::size_t index) {
    return entity.id.empty() ? std::string(Kind::kKind.noun) + "-" + std::to_string(index + 1) : entity.id;
}
inline std::string reportedId(const Level& level, Part part, std::size_t index) {
    std::string id;
    withKind(part, [&]<class Kind>() { id = reportedId((*level.list<Kind>())[index], index); });
    return id;
}

/// One entity of one level, by its kind and its place in that kind's list.
struct Thing {
    Part part = Part::Player;
    std::size_t index = 0;
    auto operator<=>(const Thing&) const = default;
};

struct FoundEntity {
    Entity entity;
    std::size_t index = 0;
};

std::optional<FoundEntity> findEntity(const Level& level, const Subject& subject);
/// Nothing if the level has no such thing. The record points into the level.
std::optional<RecordView> viewOf(const Level& level, const Subject& subject);
std::optional<Record> recordOf(Level& level, const Subject& subject);
inline Record recordOf(Entity& entity) {
    return std::visit([](auto& kind) { return Record(kind); }, entity);
}
/// An entity with its kind's defaults.
Entity blankEntity(Part part);
/// What a field comes to when the file leaves it out.
Value defaultOf(const Level& level, const Subject& subject, const Field& field);

}  // namespace mazewright
