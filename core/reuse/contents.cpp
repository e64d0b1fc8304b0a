#include "core/reuse/contents.h"

namespace mazewright {
namespace {

constexpr double kCloseEnough = 1e-4;  // Metres or degrees. Each turn rounds to a millionth.

std::vector<Entity> entitiesIn(const GroupTree& tree, const Group& group) {
    std::vector<Entity> entities;
    for (const Thing thing : tree.allIn(group)) entities.push_back(entityAt(tree.level(), thing));
    return entities;
}

/// On the storey of `frame`, since a field for a storey takes no number below 0.
Group homeOf(const Group& frame) {
    Group home;
    home.storey = frame.storey;
    return home;
}

bool areAlikeBut(const Entity& one, const Entity& other, FieldRole ignored) {
    return one.index() == other.index() && std::ranges::all_of(viewOf(one).fields(), [&](const Field& field) {
               return field.role == FieldRole::Id || field.role == ignored || isLink(field.refers) ||
                      areClose(field, viewOf(one).get(field), viewOf(other).get(field));
           });
}

/// Pairs off the things that have no twin yet, where they have the same key and `fit`.
template <class KeyOf, class Fit>
void pairOff(Twins& twins, const Contents& one, const Contents& other, KeyOf keyOf, Fit fit) {
    constexpr int kMostTries = 64;  // Keeps a heap of things that all differ from costing their number squared.
    if (twins.size() > std::min(one.local.size(), other.local.size())) return;
    std::unordered_set<Serial> taken;
    for (const auto& pair : twins) taken.insert(pair.second);
    std::multimap<decltype(keyOf(one.local.front())), const Entity*> free;
    for (const Entity& thing : other.local) {
        if (!taken.contains(placed(thing).serial)) free.emplace(keyOf(thing), &thing);
    }
    for (const Entity& thing : one.local) {
        if (twins.contains(placed(thing).serial)) continue;
        auto [next, end] = free.equal_range(keyOf(thing));
        for (int tries = 0; next != end && tries < kMostTries; ++next, ++tries) {
            if (!fit(thing, *next->second)) continue;
            twins.emplace(placed(thing).serial, placed(*next->second).serial);
            free.erase(next);
            break;
        }
    }
}

bool haveSameLinks(const Entity& one, const Entity& other, const Twins& twins) {
    return std::ranges::all_of(linkSlotsOf(viewOf(one), viewOf(other)), [&](const LinkSlot& slot) {
        Names wanted;
        for (const Serial serial : twinLinks(one, slot, twins)) wanted.push_back(std::to_string(serial));
        return std::ranges::is_permutation(wanted, linksAt(viewOf(other), slot));
    });
}

}  // namespace

RecordView viewOf(const Entity& entity) {
    return std::visit([](const auto& kind) { return RecordView(kind); }, entity);
}

Contents::Contents(const GroupTree& tree, const Group& group) : Contents(group, entitiesIn(tree, group)) {}

Contents::Contents(Group group, std::vector<Entity> all)
    : frame(std::move(group)), things(std::move(all)), local(things) {
    std::unordered_map<std::string_view, Serial> serials{{frame.id, frame.serial}};
    for (const Entity& thing : things) {
        serials.emplace(placed(thing).id, placed(thing).serial);
        indices.emplace(placed(thing).serial, indices.size());
    }
    const Motion home = motionBetween(frame, homeOf(frame));
    for (Entity& thing : local) {
        home.carry(recordOf(thing));
        changeLinks(recordOf(thing), [&](Names& ids) {
            std::erase_if(ids, [&](const std::string& id) { return !serials.contains(id); });
            for (std::string& id : ids) id = std::to_string(serials.at(id));
        });
        placed(thing).storey -= frame.storey;
    }
}

const Entity* Contents::localOf(Serial serial) const {
    const auto found = indices.find(serial);
    return found == indices.end() ? nullptr : &local[found->second];
}

Entity inFrame(Entity local, const Group& frame, int storeyCount) {
    placed(local).storey = std::clamp(placed(local).storey + frame.storey, 0, storeyCount - 1);
    motionBetween(homeOf(frame), frame).carry(recordOf(local));
    return local;
}

bool areClose(const Field& field, const Value& one, const Value& other) {
    if (one == other) return true;
    if (one.index() != other.index()) return false;
    if (field.role == FieldRole::Heading)
        return std::abs(turnBetween(std::get<double>(one), std::get<double>(other))) < kCloseEnough;
    if (field.role != FieldRole::Place) return false;
    if (const auto* path = std::get_if<std::vector<Vec2>>(&one)) {
        return std::ranges::equal(*path, std::get<std::vector<Vec2>>(other),
                                  [](Vec2 a, Vec2 b) { return distance(a, b) < kCloseEnough; });
    }
    return std::ranges::equal(std::get<std::vector<double>>(one), std::get<std::vector<double>>(other),
                              [](double a, double b) { return std::abs(a - b) < kCloseEnough; });
}

bool areAlike(const Entity& one, const Entity& other) { return areAlikeBut(one, other, FieldRole::Id); }

Twins twinsBetween(const Contents& one, const Contents& other, bool loosely) {
    const auto byKind = [](const Entity& thing) { return thing.index(); };
    const auto byPlace = [](const Entity& thing) {
        const Placed& own = placed(thing);
        // The odd share keeps round numbers, as people type them, away from where the rounding tips.
        const auto rounded = [](double metres) { return std::floor(metres * 1000 + 0.37); };
        return std::tuple(thing.index(), own.storey, rounded(own.at.x), rounded(own.at.z));
    };
    const auto always = [](const Entity& /*one*/, const Entity& /*other*/) { return true; };
    Twins twins{{one.frame.serial, other.frame.serial}};
    pairOff(twins, one, other, byPlace, areAlike);
    pairOff(twins, one, other, byPlace, always);
    pairOff(twins, one, other, byKind, areAlike);
    pairOff(twins, one, other, byKind,
            [](const Entity& a, const Entity& b) { return areAlikeBut(a, b, FieldRole::Place); });
    if (loosely) pairOff(twins, one, other, byKind, always);
    return twins;
}

std::vector<Serial> twinLinks(const Entity& local, const LinkSlot& slot, const Twins& twins) {
    std::vector<Serial> ends;
    for (const std::string& serial : linksAt(viewOf(local), slot)) {
        const auto twin = twins.find(std::stoull(serial));
        ends.push_back(twin == twins.end() ? 0 : twin->second);
    }
    return ends;
}

std::optional<Vec2> differingPlace(const Contents& one, const Contents& other) {
    const Twins twins = twinsBetween(one, other);
    std::unordered_set<Serial> matched;
    for (const Entity& thing : one.local) {
        const auto twin = twins.find(placed(thing).serial);
        if (twin == twins.end()) return placed(inFrame(thing, other.frame, kMaxStoreys)).at;
        const std::size_t index = other.indices.at(twin->second);
        if (!areAlike(thing, other.local[index]) || !haveSameLinks(thing, other.local[index], twins))
            return placed(other.things[index]).at;
        matched.insert(twin->second);
    }
    for (const Entity& thing : other.things) {
        if (!matched.contains(placed(thing).serial)) return placed(thing).at;
    }
    return std::nullopt;
}

}  // namespace mazewright
