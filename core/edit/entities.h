#pragma once

#include "core/base/random.h"
#include "core/edit/motion.h"
#include "core/level/patch.h"
#include "core/level/subject.h"

namespace mazewright {

bool hasId(const Level& level, const std::string& id);
/// A short id that the level does not use. It is random, so that two branches of a file merge without a clash.
std::string freshId(const Level& level, std::string_view noun, Random& random);
/// Gives many fresh ids, and searches the level only once. The level must outlive it.
class FreshIds {
public:
    FreshIds(const Level& level, Random& random) : level_(level), random_(random) {}
    std::string next(Part part);

private:
    const Level& level_;
    Random& random_;
    std::unordered_set<std::string> taken_;
};

/// Whether freshId() can give this id for this noun.
bool isFreshId(std::string_view id, std::string_view noun);

/// Another entity with the same sticky fields, and defaults for the rest.
Entity likenessOf(Entity entity);
/// Appends an entity to its kind's list. Nothing happens in a level that is full.
Patch addEntity(const Level& level, Entity entity);
/// Removes the entities among the subjects, and the links to them.
Patch removeEntities(const Level& level, const std::vector<Subject>& subjects);
/// Moves, turns or mirrors the entities and the start among the subjects.
Patch carrySubjects(const Level& level, const std::vector<Subject>& subjects, const Motion& motion);
Patch moveSubjects(const Level& level, const std::vector<Subject>& subjects, Vec2 offset);
/// Changes the entities for which `change` makes a difference.
Patch changeEntities(const Level& level, const std::vector<Subject>& subjects,
                     const std::function<void(Entity&)>& change);

/// Lets `change` rewrite the links that the level itself has: the checkpoints of its race.
Patch changeLevelLinks(const Level& level, const std::function<void(std::vector<std::string>&)>& change);

/// Where an entity or the start stands.
std::optional<Vec2> placeOf(const Level& level, const Subject& subject);
std::optional<int> storeyOf(const Level& level, const Subject& subject);
/// The entities and start of a storey that cover a place, or lie within `tolerance` metres of it. The smallest comes
/// first, and of equals the highest. Here and below, groups do not count: they are got at through what is in them.
std::vector<Subject> subjectsAt(const Level& level, Vec2 place, double tolerance, int storey = 0);
/// The entities and start of a storey that stand in an area.
std::vector<Subject> subjectsIn(const Level& level, const Area& area, int storey = 0);

/// Rounds to a micrometre, so that sums such as 0.1 + 0.2 are saved as people would type them.
double tidiedMetres(double metres);
Vec2 tidied(Vec2 place);
/// The nearest place on a grid of `step` metres that starts at the maze's origin.
Vec2 snapped(const Maze& maze, Vec2 place, double step);

}  // namespace mazewright
