#include <unordered_map>

#include <fmt/format.h>

#include "core/format/level_source.h"
#include "core/format/pictures.h"
#include "core/format/record_reader.h"
#include "core/format/storeys_yaml.h"
#include "core/format/type_warnings.h"
#include "core/level/catalogue.h"
#include "core/level/subject.h"
#include "core/yaml/syntax_errors.h"

namespace mazewright {
namespace {

constexpr const char* kTooManyEntities = "the level has too many entities; the limit is 100,000";

/// The entries of a section whose keys are the designer's names, by the name that each defines.
using Definitions = std::map<std::string, YamlMember>;

std::vector<YamlMember> namedMembers(const Report& report, const YamlNode* section, std::string_view key) {
    if (section == nullptr || section->resolved().isNull()) return {};
    if (!section->resolved().isMap()) {
        report.refuse(*section,
                      fmt::format("'{}' must be a map from names to their values, as in name: {{key: value}}, not {}",
                                  key, described(*section)));
    }
    return membersOf(*section, KeyCase::Matters);
}

/// Enters each name of a section into `named`, so that any value can refer to it whatever the order.
template <class T>
Definitions declare(const Report& report, KeyReader& top, std::string_view key, const std::map<std::string, T>& builtIn,
                    std::map<std::string, T>& named, int since = 1) {
    Definitions definitions;
    for (const YamlMember& member : namedMembers(report, top.take(key, since), key)) {
        if (member.name().empty())
            report.refuse(*member.key, fmt::format("a name under '{}' is empty; give it one", key));
        const auto [entry, isNew] = definitions.emplace(definedName(member.name(), builtIn), member);
        if (!isNew && member.slot != kNoSlot) refuseDuplicateKey(report, *entry->second.key, *member.key);
        named.try_emplace(entry->first);
    }
    return definitions;
}

void readWeapons(const ValueReader& values, const Definitions& definitions, Weapons& weapons) {
    Report& report = values.report();
    const Field& baseField = *findField(fieldsOf(Weapon{}), "base");
    std::map<std::string, const YamlNode*> unread;  // Each with the node to blame for its base.
    for (const auto& [name, member] : definitions) {
        const YamlNode* base = KeyReader(report, *member.value, "a weapon").take(baseField.key);
        unread[name] = base != nullptr ? base : member.key;
        if (base == nullptr) continue;
        weapons[name].base = std::get<std::string>(values.read(baseField, *base));
        if (builtInWeapons().contains(name) && weapons[name].base != name) {
            report.refuse(
                *base, fmt::format("'{}' is built in and cannot take another base; give the weapon a new name", name));
        }
    }
    while (!unread.empty()) {
        // A base is read before the weapons that start from it.
        std::vector<std::string> chain;
        std::set<std::string> inChain;
        for (std::string name = unread.begin()->first; unread.contains(name); name = weapons[name].base) {
            if (!inChain.insert(name).second) {
                report.refuse(
                    *unread[name],
                    fmt::format("the bases of weapon {} lead back to itself; base one of them on gun, ball or arrow",
                                cited(name)));
            }
            chain.push_back(name);
            if (builtInWeapons().contains(name)) break;
        }
        for (; !chain.empty(); chain.pop_back()) {
            const std::string& name = chain.back();
            Weapon weapon = weaponDefaults(weapons, name);
            readRecord(values, *definitions.at(name).value, "a weapon", Record(weapon));
            weapons[name] = weapon;
            unread.erase(name);
        }
    }
}

void readTunings(const ValueReader& values, KeyReader& top, std::string_view key, Part part,
                 std::span<const std::string_view> names, Level& level) {
    const YamlNode* section = top.take(key);
    if (section == nullptr) return;
    const std::string what = cited(key);
    KeyReader keys(values.report(), *section, what);
    for (const std::string_view name : names) {
        const YamlNode* node = keys.take(name);
        const auto record = recordOf(level, {part, 0, std::string(name)});
        if (node != nullptr && record) readRecord(values, *node, cited(name), *record);
    }
    keys.warnOfTheRest();
}

void readMaze(const ValueReader& values, const YamlNode& node, Maze& maze) {
    KeyReader keys(values.report(), node, "the maze");
    readFields(values, keys, Record(maze));
    for (const YamlMember& member : namedMembers(values.report(), keys.take("legend"), "legend")) {
        if (member.name().size() != 1 || !isLegendLetter(member.name().front())) {
            values.report().refuse(
                *member.key,
                fmt::format("{} cannot be a key of the legend; use one letter from A to Z or a to z, or a digit",
                            described(*member.key)));
        }
        readRecord(values, *member.value, "a style of the legend", Record(maze.legend[member.name().front()]));
    }
    const GridNodes grid{keys.take("size"), keys.take("walls"), keys.take("blocks"),
                         keys.take("heights", kHeightVersion), keys.take("ceilings", kHeightVersion)};
    keys.warnOfTheRest();
    readGrid(values, node, grid, maze);
}

class EntityReader {
public:
    EntityReader(const ValueReader& values, KeyReader& top) : values_(values), top_(top) {}

    template <class Kind>
    void read(EntityList<Kind>& list) {
        const EntityKind& kind = Kind::kKind;
        const std::string what = fmt::format("the {}", kind.noun);
        for (const YamlNode* item : itemsOf(kind)) {
            Kind& entity = list.edit().emplace_back();
            const std::size_t unknownBefore = values_.report().unknownKeys().size();
            readRecord(values_, *item, what, Record(entity));
            if (values_.report().unknownKeys().size() > unknownBefore)
                entity.unknownKeys = Custom(unknownKeysOf(*item, Record(entity).fields(), values_.report().version));
            claim(entity.id, *item);
        }
    }

private:
    std::span<const YamlNode* const> itemsOf(const EntityKind& kind) {
        const YamlNode* written = top_.take(kind.listKey, kind.version);
        if (written == nullptr) return {};
        const YamlNode& list = written->resolved();
        if (!list.isList() && !list.isNull()) {
            values_.report().refuse(
                list, fmt::format("'{}' must be a list; start each {} with a dash, as in - {{at: [1, 1]}}",
                                  kind.listKey, kind.noun));
        }
        count_ += list.items.size();
        if (count_ > kMaxEntities) values_.report().refuse(*written, kTooManyEntities);
        return list.items;
    }

    void claim(const std::string& id, const YamlNode& item) {
        if (id.empty()) return;
        const auto [owner, isNew] = owners_.emplace(id, &item);
        if (isNew) return;
        const Report& report = values_.report();
        report.refuse(placeOfId(item), fmt::format("duplicate id {}, first on line {}; give one of the two another id",
                                                   cited(id), report.lineOf(placeOfId(*owner->second))));
    }

    /// The id itself, unless an alias or a merge key brought it.
    static const YamlNode& placeOfId(const YamlNode& item) {
        for (const YamlMember& member : membersOf(item, KeyCase::Ignored)) {
            if (item.isMap() && member.slot != kNoSlot && sameName(member.name(), "id")) return *member.value;
        }
        return item;
    }

    const ValueReader& values_;
    KeyReader& top_;
    std::size_t count_ = 0;
    std::unordered_map<std::string, const YamlNode*> owners_;
};

Level readLevel(Report& report, const YamlNode& root, const std::filesystem::path& folder) {
    checkVersion(report, root, kLevelVersionKey, kLevelFormatVersion, "level");
    Level level;
    Settings& settings = level.settings;
    KeyReader top(report, root, "the level");
    top.take(kLevelVersionKey);
    std::map<Part, Definitions> declared;
    forEachCatalogue([&](const auto& catalogue) {
        declared[catalogue.part] =
            declare(report, top, catalogue.key, catalogue.builtIn, settings.*catalogue.own, catalogue.version);
    });
    const Definitions weapons = declare(report, top, "weapons", builtInWeapons(), settings.weapons);
    Vocabulary vocabulary(settings, folder);
    const auto storeys = storeyItems(report, top.take("storeys", kHeightVersion));
    vocabulary.storeys = static_cast<int>(storeys.size()) + 1;
    const ValueReader values(report, vocabulary);

    readFields(values, top, Record(settings));
    readRecord(values, top.require("player", "{at: [1, 1]}"), "the player", Record(level.player));
    if (const YamlNode* node = top.take("environment"))
        readRecord(values, *node, "'environment'", Record(settings.environment));
    if (const YamlNode* node = top.take("physics")) readRecord(values, *node, "'physics'", Record(settings.physics));
    readTunings(values, top, "movers", Part::Mover, choicesOf(Mover{}), level);
    readTunings(values, top, "cameras", Part::Camera, choicesOf(Rig{}), level);
    readWeapons(values, weapons, settings.weapons);
    forEachCatalogue([&](const auto& catalogue) {
        const std::string what = fmt::format("a {}", catalogue.noun);
        for (const auto& [name, member] : declared[catalogue.part])
            readRecord(values, *member.value, what, Record((settings.*catalogue.own)[name]));
    });

    EntityReader entities(values, top);
    forEachList(level, [&](auto& list) { entities.read(list); });
    // A link may point down the file, so links are checked once every id is known.

    forEachEntity(level, [&]<class Kind>(const Kind& entity, std::size_t) {
        if (!entity.id.empty()) vocabulary.ids.emplace(entity.id, &Kind::kKind);
    });
    values.checkLinks();
    warnOfTypes(report, root, declared[Part::Type], level);
    readMaze(values, top.require("maze", "{size: [columns, rows]}"), level.maze);
    readStoreys(values, storeys, level.maze);
    top.warnOfTheRest();
    return level;
}

void watchMazeSize(const Report& report, std::span<const YamlNode* const> around, const YamlNode& node) {
    if (around.size() != 2 || !around[0]->isMap() || around[0]->items.size() % 2 == 0) return;
    const YamlNode& parent = *around[1];
    const bool isMazeValue =
        parent.isMap() && parent.items.size() % 2 == 0 && sameName(around[0]->items.back()->text, "maze");
    if (isMazeValue && sameName(parent.headAt(parent.entryCount() - 1).text, "size")) checkSizeLimit(report, node);
}

/// Applies the limits before and while the file is parsed, which is where the time goes.
YamlRules levelLimits() {
    YamlRules rules{.watch = watchMazeSize, .maxItems = kMaxEntities, .tooManyItems = kTooManyEntities};
    rules.watchLongText = checkPictureLimit;
    for (const Part part : kEntityParts) rules.countedLists.push_back(kindOf(part).listKey);
    return rules;
}

}  // namespace

Result<ReadLevel> readLevelYaml(std::string_view bytes, const std::filesystem::path& folder) {
    assert(folder.empty() || folder.is_absolute());
    try {
        const auto source = std::make_shared<LevelSource>(bytes, levelLimits());
        Report report(source->document.text());
        source->level = readLevel(report, source->document.root(), folder);
        source->unknownKeys = report.unknownKeys();
        source->version = report.version;
        source->versionUsed = report.versionUsed;
        return ReadLevel{source->level, source, report.warnings()};
    } catch (const Refusal& refusal) {
        return failure(refusal.cause);
    }
}

}  // namespace mazewright
