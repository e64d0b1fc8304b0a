#include "core/level/subject.h"

#include "core/level/catalogue.h"

namespace mazewright {
namespace {

template <class Kind>
const std::vector<Kind>& itemsOf(const EntityList<Kind>& list) {
    return *list;
}

template <class Kind>
std::vector<Kind>& itemsOf(EntityList<Kind>& list) {
    return list.edit();
}

template <class Found, class List>
std::optional<Found> withSerial(List& list, Serial serial) {
    for (auto& entity : itemsOf(list)) {
        if (entity.serial == serial) return Found(entity);
    }
    return std::nullopt;
}

template <class Found, class Map>
std::optional<Found> withKey(Map& map, const typename Map::key_type& key) {
    const auto found = map.find(key);
    if (found == map.end()) return std::nullopt;
    return Found(found->second);
}

/// `tunings` are in the order of the enumeration Choice.
template <class Found, class Choice, class... Tunings>
std::optional<Found> withChoice(const std::string& name, Tunings&... tunings) {
    const auto choice = choiceNamed<Choice>(name);
    if (!choice) return std::nullopt;
    return std::array<Found, sizeof...(Tunings)>{Found(tunings)...}[static_cast<std::size_t>(*choice)];
}

template <class Found, class AnyLevel>
std::optional<Found> locate(AnyLevel& level, const Subject& subject) {
    auto& settings = level.settings;
    auto& movers = settings.movers;
    auto& cameras = settings.cameras;
    switch (subject.part) {
        case Part::Player: return Found(level.player);
        case Part::Level: return Found(settings);
        case Part::Maze: return Found(level.maze);
        case Part::Storey:
            for (int number = 1; number < level.maze.storeyCount(); ++number) {
                if (std::to_string(number) == subject.name) return Found(level.maze.storey(number));
            }
            return std::nullopt;
        case Part::Style: return withKey<Found>(level.maze.legend, subject.name[0]);
        case Part::Environment: return Found(settings.environment);
        case Part::Physics: return Found(settings.physics);
        case Part::Mover:
            return withChoice<Found, Mover>(subject.name, movers.walk, movers.car, movers.racer, movers.drift);
        case Part::Camera:
            return withChoice<Found, Rig>(subject.name, cameras.firstPerson, cameras.thirdPerson, cameras.follow);
        case Part::Weapon: return withKey<Found>(settings.weapons, subject.name);
        default: break;
    }
    std::optional<Found> found;
    if (isEntity(subject.part)) {
        withKind(subject.part,
                 [&]<class Kind>() { found = withSerial<Found>(level.template list<Kind>(), subject.serial); });
    } else {
        withCatalogue(subject.part,
                      [&](const auto& catalogue) { found = withKey<Found>(settings.*catalogue.own, subject.name); });
    }
    return found;
}

}  // namespace

std::optional<FoundEntity> findEntity(const Level& level, const Subject& subject) {
    std::optional<FoundEntity> found;
    forEachEntity(level, [&](const auto& entity, std::size_t index) {
        if (entity.serial == subject.serial) found = FoundEntity{entity, index};
    });
    return found;
}

std::optional<RecordView> viewOf(const Level& level, const Subject& subject) {
    return locate<RecordView>(level, subject);
}

std::optional<Record> recordOf(Level& level, const Subject& subject) { return locate<Record>(level, subject); }

Entity blankEntity(Part part) {
    Entity entity;
    withKind(part, [&]<class Kind>() { entity = Kind{}; });
    return entity;
}

Value defaultOf(const Level& level, const Subject& subject, const Field& field) {
    if (isEntity(subject.part)) {
        Entity blank = blankEntity(subject.part);
        return recordOf(blank).get(field);
    }
    switch (subject.part) {
        case Part::Storey: return RecordView(Storey{}).get(field);
        case Part::Style: return RecordView(Style{}).get(field);
        case Part::Weapon: return RecordView(weaponDefaults(level.settings.weapons, subject.name)).get(field);
        default: break;
    }
    std::optional<Value> usual;
    withCatalogue(subject.part, [&]<class T>(const Catalogue<T>&) { usual = RecordView(T{}).get(field); });
    if (usual) return *usual;
    static const Level untouched;
    const auto view = viewOf(untouched, subject);
    return view ? view->get(field) : Value{};
}

}  // namespace mazewright
