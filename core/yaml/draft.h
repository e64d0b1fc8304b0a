#pragma once

#include <map>
#include <optional>

#include "core/yaml/yaml_node.h"

namespace mazewright {

struct Draft;

/// A template only so that a Draft, which is not yet complete here, can hold its own entries.
template <class Inner>
struct EntryHolding {
    std::string key;  ///< As YAML; empty in a list.
    Inner value;
    std::size_t slot = kNoSlot;  ///< The entry of the source that it takes the place of.
    bool isRenamed = false;      ///< Its key is not that entry's.
};
using DraftEntry = EntryHolding<Draft>;

/// A value to be written, told as far as possible in terms of the source, so that the printer can keep its text.
struct Draft {
    enum class Kind : std::uint8_t { Kept, Spelled, Picture, List, Map };

    Kind kind = Kind::Spelled;
    const YamlNode* source = nullptr;      ///< The node that is kept, or the picture or collection that is changed.
    std::string text = {};                 ///< Spelled: YAML for one line. Picture: its lines.
    std::vector<DraftEntry> entries = {};  ///< Of a list or map.
    bool isBlock = false;                  ///< Where it is written anew, each entry gets a line.
    bool listsThings = false;  ///< Its entries are entities or definitions, which the designer deletes whole.

    static Draft kept(const YamlNode& node);
    static Draft spelled(std::string yaml);
    bool isKept() const { return kind == Kind::Kept; }
};

/// A list or map that takes the place of `written`, which may be null. If nothing differs, that node is kept.
Draft collectionDraft(Draft::Kind kind, const YamlNode* written, std::vector<DraftEntry> entries, bool isBlock);

/// Collects the changes to one map. A new key goes after the last one that was looked up or set.
class MapDraft {
public:
    /// `written` is null for a map that the source does not have.
    MapDraft(const YamlNode* written, KeyCase keyCase);

    const std::vector<YamlMember>& members() const { return members_; }
    /// The value of one of the format's own keys, or null.
    const YamlNode* find(std::string_view key);
    /// Gives the key that was just looked up a value, if there is one to give.
    void put(std::string_view key, std::optional<Draft> value);
    /// Removes the key that was just looked up.
    void erase();
    /// Gives that key another name, under which it keeps its value and its place. It is not found again.
    void rename(std::string_view key);
    const YamlMember& found() const { return members_[found_]; }

    void replace(std::size_t member, Draft value);
    void remove(std::size_t member);
    void add(std::string_view key, Draft value);

    /// Nothing for a map that was not there and has got no keys.
    std::optional<Draft> finish(bool isBlock);

private:
    struct Addition {
        std::size_t before = 0;  ///< A slot.
        DraftEntry entry;
    };

    void moveAfter(std::size_t member);
    std::vector<DraftEntry> mergedEntries(bool writesOutMerges);

    const YamlNode* written_;
    std::vector<YamlMember> members_;
    std::vector<std::pair<std::size_t, std::optional<Draft>>> changes_;  ///< By member; nothing is a removal.
    std::vector<Addition> additions_;
    std::map<std::size_t, std::string> newKeys_;  ///< By member, as YAML.
    std::size_t found_ = kNoSlot;
    std::size_t nextSlot_ = 0;
};

}  // namespace mazewright
