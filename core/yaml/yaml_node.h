#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace mazewright {

/// One value of a YAML text, with the bytes that it takes up there.
struct YamlNode {
    enum class Kind : std::uint8_t { Null, Scalar, List, Map, Alias };
    enum class Style : std::uint8_t {
        Plain,
        Quoted,
        Lines,  ///< A scalar under `|` or `>`.
        Flow,   ///< In brackets.
        Block,  ///< One entry under another.
        Pair    ///< A map of one entry without braces, as in `[a: 1]`.
    };

    Kind kind = Kind::Null;
    Style style = Style::Plain;
    bool isText = false;           ///< A scalar that is text however it is spelled.
    bool isAliased = false;        ///< An alias refers to it.
    bool hasReferences = false;    ///< There is an anchor or alias on it or inside it.
    std::uint16_t textIndent = 0;  ///< Of the lines under `|` or `>`.

    std::size_t start = 0;  ///< Of a key or list item: where its entry starts, at the dash if it has one.
    std::size_t begin = 0;  ///< Before its anchor and tag.
    std::size_t body = 0;   ///< After them. A Block's takes in the comment lines above its first entry.
    std::size_t end = 0;    ///< Block and Lines end with a line. A Block takes in comments indented under it.

    std::string text;                    ///< Of a scalar; of a null, its spelling, which may be empty.
    std::string_view anchor;             ///< `&name`, within the document's text.
    const YamlNode* target = nullptr;    ///< Of an alias.
    std::vector<const YamlNode*> items;  ///< In a map, keys and values take turns.

    /// What it stands for: itself, unless it is an alias.
    const YamlNode& resolved() const { return target != nullptr ? *target : *this; }
    bool isMap() const { return kind == Kind::Map; }
    bool isList() const { return kind == Kind::List; }
    bool isScalar() const { return kind == Kind::Scalar; }
    bool isNull() const { return kind == Kind::Null; }
    /// Nothing at all is written, as after `key:`.
    bool isBlank() const { return isNull() && text.empty(); }
    bool isMergeKey() const { return isScalar() && !isText && text == "<<"; }

    std::size_t entryCount() const { return isMap() ? items.size() / 2 : items.size(); }
    /// The key of a map's entry, or the item of a list's.
    const YamlNode& headAt(std::size_t entry) const { return *items[isMap() ? 2 * entry : entry]; }
    const YamlNode& valueAt(std::size_t entry) const { return *items[isMap() ? 2 * entry + 1 : entry]; }
    /// Where a message about it should point.
    std::size_t place() const { return style == Style::Block && !items.empty() ? items.front()->start : body; }
};

/// The slot of an entry that does not stand in the collection's own text.
constexpr std::size_t kNoSlot = std::string::npos;

struct YamlMember {
    const YamlNode* key = nullptr;
    const YamlNode* value = nullptr;
    std::size_t slot = kNoSlot;  ///< Its place among the map's entries, unless a merge key brought it.

    const std::string& name() const { return key->resolved().text; }
};

enum class KeyCase { Matters, Ignored };

/// A map's own entries, then those that its merge key adds. A value that is not a map has none.
std::vector<YamlMember> membersOf(const YamlNode& node, KeyCase keyCase);

}  // namespace mazewright
