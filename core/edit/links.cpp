#include "core/edit/links.h"

#include "core/edit/entities.h"
#include "core/level/fields.h"

namespace mazewright {
namespace {

/// The key of the field in which one kind names another, with what that does.
std::optional<std::pair<const char*, LinkSense>> socketOf(Part owner, Part other, bool shuts) {
    const Refers end = kindOf(other).linkedAs;
    if (owner == partOf<Teleporter>() && end == Refers::Teleporter) return {{"to", LinkSense::LeadsTo}};
    if (end != Refers::Fact) return std::nullopt;
    if (owner == partOf<Door>() && shuts) return {{"closes_after", LinkSense::Shuts}};
    if (owner == partOf<Door>() && other == partOf<Key>()) return {{"key", LinkSense::Unlocks}};
    if (owner == partOf<Door>() || owner == partOf<Exit>()) return {{"opens_after", LinkSense::Enables}};
    if (owner == partOf<Trigger>()) return {{"after", LinkSense::Enables}};
    if (owner == partOf<Target>()) return {{"appears_after", LinkSense::Summons}};
    return std::nullopt;
}

bool namesEnd(const Field& field, const std::string& name, const Entity& end) {
    return field.refers == Refers::KeyName ? sameName(name, std::get<Key>(end).name) : name == placed(end).id;
}

/// Through the field of an object that has the link, or else the first that fits: one with room before one that is
/// taken.
std::optional<Connection> typedConnection(const Level& level, const Subject& owner, const Subject& other) {
    const std::optional<FoundEntity> own = owner.part == partOf<Object>() ? findEntity(level, owner) : std::nullopt;
    const std::optional<FoundEntity> end = own ? findEntity(level, other) : std::nullopt;
    if (!own || !end) return std::nullopt;
    const auto& object = std::get<Object>(own->entity);
    const std::shared_ptr<const TypedFields> typed = TypeTables(level.settings).of(object);
    if (!typed) return std::nullopt;
    const Field* roomy = nullptr;
    const Field* taken = nullptr;
    for (const Field& field : typed->table()) {
        if (!isLink(field.refers)) continue;
        const Names ids = namesIn(RecordView(object).get(field));
        if (std::ranges::count(ids, placed(end->entity).id) > 0)
            return Connection{owner, other, &field, LinkSense::Mentions, true, typed};
        const Field*& first = ids.empty() || field.type == FieldType::Names ? roomy : taken;
        if (first == nullptr && mayLinkTo(field, end->entity)) first = &field;
    }
    if (roomy == nullptr && taken == nullptr) return std::nullopt;
    return Connection{owner, other, roomy != nullptr ? roomy : taken, LinkSense::Mentions, false, typed};
}

/// Through a field of `owner`.
std::optional<Connection> ownedConnection(const Level& level, const Subject& owner, const Subject& other, bool shuts) {
    const auto socket = socketOf(owner.part, other.part, shuts);
    const std::optional<RecordView> record = socket ? viewOf(level, owner) : std::nullopt;
    const std::optional<FoundEntity> end = record ? findEntity(level, other) : std::nullopt;
    if (!socket || !record || !end) return std::nullopt;
    const auto holds = [&](const Field& field) {
        return std::ranges::any_of(namesIn(record->get(field)),
                                   [&](const std::string& name) { return namesEnd(field, name, end->entity); });
    };
    // Any link that the two have comes first, so that the same two clicks always take it away.
    for (const Field& field : record->fields()) {
        const LinkSense sense = field.key == socket->first    ? socket->second
                                : field.key == "closes_after" ? LinkSense::Shuts
                                                              : LinkSense::Enables;
        if (isLink(field.refers) && field.refers != Refers::Group && holds(field))
            return Connection{owner, other, &field, sense, true};
    }
    const Field* field = findField(record->fields(), socket->first);
    return Connection{owner, other, field, socket->second, holds(*field)};
}

}  // namespace

const std::vector<Part>& wirableParts() {
    static const std::vector<Part> parts{partOf<Door>(),    partOf<Exit>(),       partOf<Target>(),
                                         partOf<Key>(),     partOf<Pickup>(),     partOf<Switch>(),
                                         partOf<Trigger>(), partOf<Teleporter>(), partOf<Object>()};
    return parts;
}

std::optional<Connection> connectionOf(const Level& level, const Subject& first, const Subject& second, bool shuts) {
    if (first == second || !isEntity(first.part) || !isEntity(second.part)) return std::nullopt;
    if (auto typed = typedConnection(level, first, second)) return typed;
    if (auto typed = typedConnection(level, second, first)) return typed;
    // The arrow runs from the first to the second where it can: a cause to its effect, a teleporter to its landing.
    std::optional<Connection> ofFirst = ownedConnection(level, first, second, shuts);
    if (first.part == partOf<Teleporter>()) return ofFirst;
    const std::optional<Connection> ofSecond = ownedConnection(level, second, first, shuts);
    return !ofSecond || (!ofSecond->exists && ofFirst && ofFirst->exists) ? ofFirst : ofSecond;
}

Patch toggleConnection(const Level& level, const Connection& connection, Random& random) {
    const std::optional<FoundEntity> end = findEntity(level, connection.other);
    if (!end) return {};
    const Field& field = *connection.field;
    std::string name = field.refers == Refers::KeyName ? std::get<Key>(end->entity).name : placed(end->entity).id;
    Patch patch;
    if (name.empty()) {
        name = freshId(level, kindOf(connection.other.part).noun, random);
        patch = changeEntities(level, {connection.other}, [&](Entity& entity) { placed(entity).id = name; });
    }
    patch.append(changeEntities(level, {connection.owner}, [&](Entity& entity) {
        Names names = field.type == FieldType::Names ? namesIn(recordOf(entity).get(field)) : Names{};
        std::erase(names, name);
        if (!connection.exists) names.push_back(name);
        setNames(recordOf(entity), field, names);
    }));
    return patch;
}

}  // namespace mazewright
