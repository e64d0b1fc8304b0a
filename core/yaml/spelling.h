#pragma once

#include "core/yaml/draft.h"

namespace mazewright {

// YAML for values that are written anew. All of it reads the same in YAML 1.1 and 1.2, inside brackets or not.

/// Text that stays text: in quotes unless it is plainly a word.
std::string spellText(std::string_view text);
std::string spellQuoted(std::string_view text);
std::string spellKey(std::string_view key);
std::string spellKey(const YamlNode& key);
/// Whether these characters can stand anywhere without quotes, whatever type they then have.
bool canBePlain(std::string_view text);

/// On one line, with every alias written out.
std::string spellInline(const YamlNode& written);
std::string spellInline(const Draft& draft);

/// A picture in quotes, for use in brackets, with a line for each of its lines.
std::string spellQuotedLines(const Draft& picture, std::size_t indent);
std::vector<std::string_view> linesOfPicture(const Draft& picture);

/// Whether it is written on lines of its own, where that is allowed.
bool takesLines(const Draft& draft);
/// What follows `key:` on its line, with the leading space.
std::string spellHead(const Draft& draft);
/// The lines under the key, each with `\n` before it. `indent` is that of the lines.
std::string spellLines(const Draft& draft, std::size_t indent);
/// An entry of a block map or list, from its key or dash on. `indent` is the column of that.
std::string spellEntry(const DraftEntry& entry, std::size_t indent);
/// A whole file, of a map that takes lines.
std::string spellDocument(const Draft& root);

constexpr std::size_t kIndentStep = 2;

}  // namespace mazewright
