#pragma once

#include "core/level/subject.h"

namespace mazewright {

/// What the editor calls an entity, as one printable line: the id that its designer chose, or else its kind and its
/// place in its list, as in `Target 3`. An id from freshId() is nobody's choice.
std::string displayName(const EntityKind& kind, const std::string& id, std::size_t index);

template <class Kind>
std::string displayName(const Kind& entity, std::size_t index) {
    return displayName(Kind::kKind, entity.id, index);
}
/// These go by their prefab or type, as in `alcove 3`.
std::string displayName(const Group& group, std::size_t index);
std::string displayName(const Object& object, std::size_t index);

/// The same, but a checkpoint goes by its place in the race, as in `Checkpoint 2`.
template <class Kind>
std::string displayName(const Level& level, const Kind& entity, std::size_t index) {
    const std::vector<std::string>& course = level.settings.race.checkpoints;
    const auto found = std::is_same_v<Kind, Trigger> ? std::ranges::find(course, entity.id) : course.end();
    if (found == course.end()) return displayName(entity, index);
    EntityKind checkpoint = Kind::kKind;
    checkpoint.title = "Checkpoint";
    return displayName(checkpoint, entity.id, static_cast<std::size_t>(found - course.begin()));
}

/// Searches the level, so a list of names should use the overloads above. Also names the start, and gives a weapon or
/// the like its own name. Empty for what the level does not have.
std::string displayName(const Level& level, const Subject& subject);

}  // namespace mazewright
