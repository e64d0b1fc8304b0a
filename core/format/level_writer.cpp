#include <unordered_map>

#include "core/format/custom_yaml.h"
#include "core/format/losses.h"
#include "core/format/pictures.h"
#include "core/format/storeys_yaml.h"
#include "core/level/catalogue.h"
#include "core/level/subject.h"
#include "core/yaml/printer.h"
#include "core/yaml/spelling.h"

namespace mazewright {
namespace {

/// For each entity, its place in the source's list: by serial, else by id, else by being the same in the same place.
template <class Kind>
std::vector<std::size_t> matchEntities(const std::vector<Kind>& entities, const std::vector<Kind>& before) {
    std::vector<std::size_t> slots(entities.size(), kNoSlot);
    std::vector<bool> isTaken(before.size());
    const auto take = [&](std::size_t index, std::size_t slot) {
        if (slots[index] != kNoSlot || isTaken[slot]) return;
        // A pasted entity may have the id of a deleted one, and other keys.
        if (entities[index].unknownKeys != before[slot].unknownKeys) return;
        slots[index] = slot;
        isTaken[slot] = true;
    };
    const auto matchBy = [&](auto Placed::*key) {
        using Key = std::remove_cvref_t<decltype(before.front().*key)>;
        std::unordered_map<Key, std::size_t> free;
        for (std::size_t slot = 0; slot < before.size(); ++slot) {
            if (!isTaken[slot] && before[slot].*key != Key{}) free.emplace(before[slot].*key, slot);
        }
        for (std::size_t index = 0; index < entities.size(); ++index) {
            if (const auto found = free.find(entities[index].*key); found != free.end()) take(index, found->second);
        }
    };
    matchBy(&Placed::serial);
    matchBy(&Placed::id);
    for (std::size_t index = 0; index < std::min(entities.size(), before.size()); ++index) {
        if (slots[index] == kNoSlot && entities[index] == before[index]) take(index, index);
    }
    return slots;
}

/// Whether the last entry of a list or map is a block map, which new entries then copy.
bool endsInBlock(const YamlNode* written) {
    return written != nullptr && !written->resolved().items.empty() &&
           written->resolved().items.back()->style == YamlNode::Style::Block;
}

/// Adds the entries of `extra` to a new map, and to the maps inside it that have the same key.
void addEntries(Draft& map, Draft extra) {
    for (DraftEntry& entry : extra.entries) {
        const auto same = std::ranges::find(map.entries, entry.key, &DraftEntry::key);
        if (same == map.entries.end()) {
            map.entries.push_back(std::move(entry));
        } else {
            addEntries(same->value, std::move(entry.value));
        }
    }
}

std::optional<Draft> listingThings(std::optional<Draft> collection) {
    if (collection) collection->listsThings = true;
    return collection;
}

/// Newer keys that the designer typed at their defaults keep a file at their version. Those that edits brought back to
/// their defaults do not, so a level that loses its height opens in older releases again.
int versionToWrite(const Level& level, const LevelSource* source) {
    const int needed = formatVersionOf(level);
    const bool hasTypedDefaults =
        source != nullptr && source->versionUsed > needed && source->versionUsed > formatVersionOf(source->level);
    return hasTypedDefaults ? source->versionUsed : needed;
}

/// Makes the draft of a level, in the order of a new file.
class LevelDrafter {
public:
    LevelDrafter(const Level& level, const std::filesystem::path& folder, const LevelSource* source)
        : level_(level),
          before_(source == nullptr ? defaults_ : source->level),
          root_(source == nullptr ? nullptr : &source->document.root()),
          vocabulary_(level.settings, folder),
          versions_(source == nullptr ? 1 : source->version, versionToWrite(level, source)),
          records_(source == nullptr ? "" : source->document.text(), vocabulary_, versions_) {}

    const VersionChange& versions() const { return versions_; }

    Draft draft() {
        const Settings& settings = level_.settings;
        MapDraft top(root_, KeyCase::Ignored);
        top.put(kLevelVersionKey, records_.draftValue(looseField(kLevelVersionKey, FieldType::Integer),
                                                      static_cast<double>(versions_.to()), top.find(kLevelVersionKey)));
        records_.putFields(top, RecordView(settings), RecordView(defaults_.settings));
        top.put("player", section(top.find("player"), {Part::Player}, false));
        top.put("environment", section(top.find("environment"), {Part::Environment}, false));
        top.put("physics", section(top.find("physics"), {Part::Physics}, false));
        top.put("movers", tunings(top.find("movers"), Part::Mover, choicesOf(Mover{})));
        top.put("cameras", tunings(top.find("cameras"), Part::Camera, choicesOf(Rig{})));
        top.put("weapons", weapons(top.find("weapons")));
        forEachCatalogue([&](const auto& catalogue) {
            if (versions_.admits(top, catalogue.key, catalogue.version))
                top.put(catalogue.key, looks(top.find(catalogue.key), settings.*catalogue.own, catalogue.builtIn));
        });
        forEachList(level_, [&](const auto& list) { putEntities(top, list); });
        top.put("maze", maze(top.find("maze")));
        if (versions_.admits(top, "storeys", kHeightVersion)) {
            const bool hasLines = root_ == nullptr || root_->style == YamlNode::Style::Block;
            top.put("storeys", draftStoreys(records_, level_.maze, top.find("storeys"), before_.maze, hasLines));
        }
        return top.finish(true).value_or(Draft{});
    }

private:
    std::optional<Draft> section(const YamlNode* written, const Subject& subject, bool isBlock) const {
        const auto record = viewOf(level_, subject);
        const auto defaults = viewOf(defaults_, subject);
        return record && defaults ? records_.draftRecord(written, *record, *defaults, isBlock) : std::nullopt;
    }

    std::optional<Draft> tunings(const YamlNode* written, Part part, std::span<const std::string_view> names) const {
        MapDraft map(written, KeyCase::Ignored);
        for (const std::string_view name : names)
            map.put(name, section(map.find(name), {part, 0, std::string(name)}, endsInBlock(written)));
        return map.finish(true);
    }

    /// A map from the designer's names to records. `draftOne(name, written)` gives nothing for one that need not be
    /// there.
    template <class Name, class T, class NameOf, class DraftOne>
    static std::optional<Draft> named(const YamlNode* written, const std::map<Name, T>& all, NameOf nameOf,
                                      DraftOne draftOne) {
        MapDraft map(written, KeyCase::Matters);
        std::set<Name> seen;
        for (std::size_t index = 0; index < map.members().size(); ++index) {
            const YamlMember& member = map.members()[index];
            const Name name = nameOf(member.name());
            if (!all.contains(name)) {
                map.remove(index);
            } else if (seen.insert(name).second) {
                map.replace(index, draftOne(name, member.value).value_or(Draft::kept(*member.value)));
            }
        }
        for (const auto& entry : all) {
            std::optional<Draft> added = seen.contains(entry.first) ? std::nullopt : draftOne(entry.first, nullptr);
            if (!added) continue;
            added->isBlock = endsInBlock(written);
            map.add(std::string{entry.first}, std::move(*added));
        }
        return listingThings(map.finish(true));
    }

    template <class T>
    std::optional<Draft> definition(const YamlNode* written, const T& record, const T& defaults) const {
        return records_.draftRecord(written, RecordView(record), RecordView(defaults))
            .value_or(Draft{Draft::Kind::Map});
    }

    std::optional<Draft> weapons(const YamlNode* written) const {
        const Weapons& all = level_.settings.weapons;
        return named(
            written, all, [](const std::string& key) { return definedName(key, builtInWeapons()); },
            [&](const std::string& name, const YamlNode* node) {
                const Weapon defaults = weaponDefaults(all, name);
                const bool isUntouched = node == nullptr && builtInWeapons().contains(name) && all.at(name) == defaults;
                return isUntouched ? std::nullopt : definition(node, all.at(name), defaults);
            });
    }

    template <class T>
    std::optional<Draft> looks(const YamlNode* written, const std::map<std::string, T>& all,
                               const std::map<std::string, T>& builtIn) const {
        return named(
            written, all, [&](const std::string& key) { return definedName(key, builtIn); },
            [&](const std::string& name, const YamlNode* node) { return definition(node, all.at(name), T{}); });
    }

    template <class Kind>
    void putEntities(MapDraft& top, const EntityList<Kind>& list) {
        const std::string_view key = Kind::kKind.listKey;
        if (!versions_.admits(top, key, Kind::kKind.version)) return;
        const YamlNode* written = top.find(key);
        if (written == nullptr && list->empty()) return;
        const Kind defaults;
        const bool isBlock = endsInBlock(written);
        const std::vector<std::size_t> slots = matchEntities(*list, *before_.list<Kind>());
        std::vector<DraftEntry> entries;
        entries.reserve(slots.size());
        for (std::size_t index = 0; index < slots.size(); ++index) {
            const YamlNode* node =
                written == nullptr || slots[index] == kNoSlot ? nullptr : written->resolved().items[slots[index]];
            Draft entity =
                records_.draftRecord(node, RecordView((*list)[index]), RecordView(defaults), isBlock && node == nullptr)
                    .value_or(Draft{});
            if (node == nullptr)
                addEntries(entity, draftData(versions_.carried(*(*list)[index].unknownKeys, fieldsOf(defaults))));
            // As text it takes a tenth of the memory.
            if (node == nullptr && !isBlock) entity = Draft::spelled(spellInline(entity));
            entries.push_back({"", std::move(entity), slots[index]});
        }
        top.put(key, listingThings(collectionDraft(Draft::Kind::List, written, std::move(entries), true)));
    }

    std::optional<Draft> maze(const YamlNode* written) {
        const Maze& maze = level_.maze;
        MapDraft map(written, KeyCase::Ignored);
        // A source without `size` has a picture, which goes on giving it, unless that is too new and must go.
        const auto givesSize = [&](const YamlMember& member) {
            const auto picture = choiceNamed<Picture>(lowerCase(member.name()));
            return picture && versionOf(*picture) <= versions_.to() && !member.value->resolved().isNull();
        };
        if (const YamlNode* size = map.find("size");
            size != nullptr || std::ranges::none_of(map.members(), givesSize)) {
            const std::vector sides{static_cast<double>(maze.columns()), static_cast<double>(maze.rows())};
            map.put("size",
                    records_.draftValue(looseField("size", FieldType::Numbers, {"columns", "rows"}), sides, size));
        }
        records_.putFields(map, RecordView(maze), RecordView(defaults_.maze));
        map.put("legend", named(
                              map.find("legend"), maze.legend, [](const std::string& key) { return key.front(); },
                              [&](Mark letter, const YamlNode* node) {
                                  return definition(node, maze.legend.at(letter), Style{});
                              }));
        for (const Picture picture : kPictures) {
            if (versions_.admits(map, choiceName(picture), versionOf(picture)))
                putPicture(map, picture, {maze}, {before_.maze});
        }
        return map.finish(true);
    }

    const Level defaults_;
    const Level& level_;
    const Level& before_;
    const YamlNode* root_;
    Vocabulary vocabulary_;
    VersionChange versions_;
    RecordWriter records_;
};

}  // namespace

std::string writeLevelYaml(const Level& level, const std::filesystem::path& folder) {
    return spellDocument(LevelDrafter(level, folder, nullptr).draft());
}

FileContent rewriteLevelYaml(const Level& level, const std::filesystem::path& folder, const LevelSource* source) {
    LevelDrafter drafter(level, folder, source);
    const Draft draft = drafter.draft();
    if (source == nullptr) return {spellDocument(draft), drafter.versions().losses(Report(""))};
    const YamlDocument& document = source->document;
    const auto encoded = [&](const std::string& text) { return encodeLike(document.source(), text); };
    if (draft.isKept()) return {encoded(document.source().text)};

    // The text is read back, so that a layout which the printer mistakes can never cost a value or a word.
    const Comments comments(document);
    const Printed patched = printChanges(document, comments, draft);
    const Result<ReadLevel> read = readLevelYaml(patched.text, folder);
    const bool hasValues = read && keepsValues(draft, read->source->document.root());
    const auto asPatched = [&] {
        Warnings losses = drafter.versions().losses(Report(document.text()));
        std::ranges::move(commentsLost(comments, Comments(read->source->document), patched.deleted),
                          std::back_inserter(losses));
        return FileContent{encoded(patched.text), std::move(losses)};
    };
    if (hasValues && read->level == level) return asPatched();

    // A new file shows what any text can come to. If even that is refused, the fault lies in the level, and the text
    // with the designer's comments is the better one to mend.
    const std::string fresh = writeLevelYaml(level, folder);
    const Result<ReadLevel> best = readLevelYaml(fresh, folder);
    if (!best) return {encoded(patched.text), {{"a file that opens: " + best.error().message}}};
    if (hasValues && read->level == best->level) return asPatched();
    Warnings losses = wordsLost(*source, *best->source);
    losses.insert(losses.begin(),
                  {"its layout and anchors, since the changes do not fit the way in which it is written"});
    return {encoded(fresh), std::move(losses)};
}

Warnings wordsLost(std::string_view before, std::string_view after, const std::filesystem::path& folder) {
    const Result<ReadLevel> first = readLevelYaml(before, folder);
    const Result<ReadLevel> second = readLevelYaml(after, folder);
    return first && second ? wordsLost(*first->source, *second->source) : Warnings{};
}

}  // namespace mazewright
