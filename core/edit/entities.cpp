#include "core/edit/entities.h"

#include <map>
#include <unordered_set>

#include "core/level/outline.h"
#include "core/level/references.h"

namespace mazewright {
namespace {

constexpr std::string_view kIdLetters = "bcdfghjkmnpqrstvwxz";  // No vowels, so no words.
constexpr std::size_t kIdSuffixLength = 5;

std::string randomId(std::string_view noun, Random& random) {
    std::string id = std::string(noun) + '-';
    for (std::size_t count = 0; count < kIdSuffixLength; ++count) id += kIdLetters[random.next() % kIdLetters.size()];
    return id;
}

}  // namespace

bool hasId(const Level& level, const std::string& id) {
    bool found = false;
    forEachEntity(level, [&](const Placed& entity, std::size_t) { found = found || entity.id == id; });
    return found;
}

std::string freshId(const Level& level, std::string_view noun, Random& random) {
    for (;;) {
        std::string id = randomId(noun, random);
        if (!hasId(level, id)) return id;
    }
}

std::string FreshIds::next(Part part) {
    if (taken_.empty()) forEachEntity(level_, [&](const Placed& entity, std::size_t) { taken_.insert(entity.id); });
    for (;;) {
        std::string id = randomId(kindOf(part).noun, random_);
        if (taken_.insert(id).second) return id;
    }
}

bool isFreshId(std::string_view id, std::string_view noun) {
    return id.size() == noun.size() + 1 + kIdSuffixLength && id.starts_with(noun) && id[noun.size()] == '-' &&
           id.find_first_not_of(kIdLetters, noun.size() + 1) == std::string_view::npos;
}

Entity likenessOf(Entity entity) {
    Entity like = blankEntity(subjectOf(entity).part);
    for (const Field& field : recordOf(like).fields()) {
        if (field.isSticky) recordOf(like).set(field, recordOf(entity).get(field));
    }
    return like;
}

Patch addEntity(const Level& level, Entity entity) {
    if (entityCount(level) >= kMaxEntities) return {};
    const std::size_t index = std::visit([&]<class Kind>(const Kind&) { return level.list<Kind>()->size(); }, entity);
    return {{EntityChange{index, std::nullopt, std::move(entity)}}};
}

Patch removeEntities(const Level& level, const std::vector<Subject>& subjects) {
    const auto doomed = serialsOf(subjects);
    std::unordered_set<std::string> lostIds;
    Patch removals;
    forEachEntity(level, [&](const auto& entity, std::size_t index) {
        if (!doomed.contains(entity.serial)) return;
        lostIds.insert(entity.id);
        removals.changes.emplace_back(EntityChange{index, entity, std::nullopt});
    });
    std::reverse(removals.changes.begin(), removals.changes.end());  // From the back, so that indices hold.

    const auto isLost = [&](const std::string& id) { return lostIds.contains(id); };
    std::vector<Subject> linked = linkedTo(level, isLost);
    std::erase_if(linked, [&](const Subject& subject) { return doomed.contains(subject.serial); });
    const auto unlink = [&](Names& ids) { std::erase_if(ids, isLost); };
    Patch patch = changeEntities(level, linked, [&](Entity& entity) { changeLinks(recordOf(entity), unlink); });
    patch.append(changeLevelLinks(level, unlink));
    patch.append(std::move(removals));
    return patch;
}

Patch changeEntities(const Level& level, const std::vector<Subject>& subjects,
                     const std::function<void(Entity&)>& change) {
    const auto chosen = serialsOf(subjects);
    Patch patch;
    forEachEntity(level, [&]<class Kind>(const Kind& entity, std::size_t index) {
        if (!chosen.contains(entity.serial)) return;
        Entity after = entity;
        change(after);
        if (!(std::get<Kind>(after) == entity))
            patch.changes.emplace_back(EntityChange{index, entity, std::move(after)});
    });
    return patch;
}

Patch changeLevelLinks(const Level& level, const std::function<void(Names&)>& change) {
    Names checkpoints = level.settings.race.checkpoints;
    change(checkpoints);
    if (checkpoints == level.settings.race.checkpoints) return {};
    Settings settings = level.settings;
    settings.race.checkpoints = std::move(checkpoints);
    return replacement(level.settings, std::move(settings));
}

Patch carrySubjects(const Level& level, const std::vector<Subject>& subjects, const Motion& motion) {
    Patch patch = changeEntities(level, subjects, [&](Entity& entity) { motion.carry(recordOf(entity)); });
    if (std::count(subjects.begin(), subjects.end(), Subject{Part::Player}) > 0) {
        Player player = level.player;
        motion.carry(Record(player));
        patch.append(replacement(level.player, player));
    }
    return patch;
}

Patch moveSubjects(const Level& level, const std::vector<Subject>& subjects, Vec2 offset) {
    return offset == Vec2{} ? Patch{} : carrySubjects(level, subjects, {.to = offset});
}

std::optional<Vec2> placeOf(const Level& level, const Subject& subject) {
    if (subject.part == Part::Player) return level.player.at;
    const auto found = findEntity(level, subject);
    return found ? std::optional(placed(found->entity).at) : std::nullopt;
}

std::optional<int> storeyOf(const Level& level, const Subject& subject) {
    if (subject.part == Part::Player) return level.player.storey;
    const auto found = findEntity(level, subject);
    return found ? std::optional(placed(found->entity).storey) : std::nullopt;
}

std::vector<Subject> subjectsAt(const Level& level, Vec2 place, double tolerance, int storey) {
    std::multimap<std::pair<double, double>, Subject, std::greater<>> backToFront;
    forEachOutline(level, storey, [&](const Subject& subject, const Solid& outline) {
        if (subject.part != partOf<Group>() && distance(outline.nearest(place), place) <= tolerance)
            backToFront.emplace(std::pair{outline.halfSize.x * outline.halfSize.z, -outline.top}, subject);
    });
    std::vector<Subject> found;
    for (const auto& [order, subject] : backToFront) found.push_back(subject);
    std::reverse(found.begin(), found.end());
    return found;
}

std::vector<Subject> subjectsIn(const Level& level, const Area& area, int storey) {
    std::vector<Subject> found;
    forEachOutline(level, storey, [&](const Subject& subject, const Solid& outline) {
        if (subject.part != partOf<Group>() && area.contains(outline.centre)) found.push_back(subject);
    });
    return found;
}

double tidiedMetres(double metres) { return std::clamp(std::round(metres * 1e6) / 1e6, -Field::kLimit, Field::kLimit); }

Vec2 tidied(Vec2 place) { return {tidiedMetres(place.x), tidiedMetres(place.z)}; }

Vec2 snapped(const Maze& maze, Vec2 place, double step) {
    const Vec2 steps = (place - maze.origin) / step;
    return tidied(maze.origin + Vec2{std::round(steps.x), std::round(steps.z)} * step);
}

}  // namespace mazewright
