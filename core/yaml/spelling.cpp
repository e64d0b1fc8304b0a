#include "core/yaml/spelling.h"

#include <array>

#include <fmt/format.h>

#include "core/base/names.h"
#include "core/yaml/source_text.h"

namespace mazewright {
namespace {

constexpr auto kRetypedWords =
    std::to_array<std::string_view>({"y", "n", "yes", "no", "on", "off", "true", "false", "null"});
/// YAML finds a key only this far before its colon, unless a `?` announces it.
constexpr std::size_t kLongestImplicitKey = 1000;

struct Escape {
    std::size_t bytes = 0;  ///< 0 for a character that may stand as it is.
    unsigned code = 0;
};

/// Control characters, and those that YAML 1.1 takes for line ends or does not allow.
Escape escapeAt(std::string_view rest) {
    const auto byte = [&](std::size_t index) {
        return index < rest.size() ? unsigned{static_cast<unsigned char>(rest[index])} : 0U;
    };
    if (byte(0) < 0x20 || byte(0) == 0x7f) return {1, byte(0)};
    if (byte(0) == 0xc2 && byte(1) <= 0xa0) return {2, byte(1)};
    if ((byte(0) & 0xf0U) != 0xe0) return {};
    const unsigned code = (byte(0) & 0xfU) << 12U | (byte(1) & 0x3fU) << 6U | (byte(2) & 0x3fU);
    return code == 0x2028 || code == 0x2029 || code == 0xfeff || code >= 0xfffe ? Escape{3, code} : Escape{};
}

std::string withKeySign(const std::string& key) { return key.size() > kLongestImplicitKey ? "? " + key : key; }

/// Only a map's value may be left blank, as in `{custom: }`, where `null` would mean something else.
std::string orNull(std::string yaml) { return yaml.empty() ? "null" : std::move(yaml); }

}  // namespace

bool canBePlain(std::string_view text) {
    constexpr auto kNone = std::string_view::npos;
    if (text.empty() || text == "-" || text == "=" || text == "<<" || text.ends_with(' ') || text.ends_with(':'))
        return false;
    if (text.starts_with("- ") || text.starts_with("---") || text.starts_with("...")) return false;
    if (text.find_first_of(" :#&*!|>'\"%@`") == 0 || text.find_first_of(",[]{}?") != kNone) return false;
    for (std::size_t offset = 0; offset < text.size(); ++offset) {
        if (escapeAt(text.substr(offset)).bytes > 0) return false;
    }
    return text.find(": ") == kNone && text.find(" #") == kNone;
}

std::string spellQuoted(std::string_view text) {
    std::string yaml = "\"";
    while (!text.empty()) {
        const Escape escape = escapeAt(text);
        if (text.front() == '\n' || text.front() == '\t') {
            yaml += text.front() == '\n' ? "\\n" : "\\t";
        } else if (escape.bytes > 0) {
            yaml += fmt::format("\\u{:04x}", escape.code);
        } else {
            if (text.front() == '"' || text.front() == '\\') yaml += '\\';
            yaml += text.front();
        }
        text.remove_prefix(std::clamp<std::size_t>(escape.bytes, 1, text.size()));
    }
    return yaml + '"';
}

std::string spellText(std::string_view text) {
    // Every number and date starts with a digit, a sign or a point.
    const char first = text.empty() ? ' ' : lowerCase(text.front());
    const bool startsLikeWord = (first >= 'a' && first <= 'z') || static_cast<unsigned char>(first) >= 0x80 ||
                                text.starts_with("../") || text.starts_with("./");
    const bool isRetyped =
        std::ranges::any_of(kRetypedWords, [&](std::string_view word) { return sameName(word, text); });
    return startsLikeWord && !isRetyped && canBePlain(text) ? std::string(text) : spellQuoted(text);
}

std::string spellKey(std::string_view key) { return withKeySign(spellText(key)); }

std::string spellKey(const YamlNode& key) { return key.isMergeKey() ? "<<" : withKeySign(orNull(spellInline(key))); }

std::string spellInline(const YamlNode& written) {
    const YamlNode& node = written.resolved();
    if (node.isNull()) return node.text;
    if (node.isScalar()) return !node.isText && canBePlain(node.text) ? node.text : spellQuoted(node.text);
    std::string yaml = node.isMap() ? "{" : "[";
    for (std::size_t entry = 0; entry < node.entryCount(); ++entry) {
        if (entry > 0) yaml += ", ";
        if (node.isMap()) yaml += spellKey(node.headAt(entry)) + ": ";
        yaml += node.isMap() ? spellInline(node.valueAt(entry)) : orNull(spellInline(node.valueAt(entry)));
    }
    return yaml + (node.isMap() ? '}' : ']');
}

std::string spellInline(const Draft& draft) {
    if (draft.kind == Draft::Kind::Kept) return spellInline(*draft.source);
    if (draft.kind == Draft::Kind::Spelled) return draft.text;
    if (draft.kind == Draft::Kind::Picture) return spellQuoted(draft.text);
    const bool isMap = draft.kind == Draft::Kind::Map;
    std::string yaml = isMap ? "{" : "[";
    for (const DraftEntry& entry : draft.entries) {
        if (yaml.size() > 1) yaml += ", ";
        if (isMap) yaml.append(entry.key).append(": ");
        yaml += isMap ? spellInline(entry.value) : orNull(spellInline(entry.value));
    }
    yaml += isMap ? '}' : ']';
    return yaml;
}

std::vector<std::string_view> linesOfPicture(const Draft& picture) {
    return linesOf(std::string_view(picture.text).substr(0, picture.text.find_last_not_of('\n') + 1));
}

std::string spellQuotedLines(const Draft& picture, std::size_t indent) {
    std::string yaml = "\"";
    for (const std::string_view line : linesOfPicture(picture)) {
        // A backslash at the end of a line joins it to the next, whose first space needs one too.
        const std::string quoted = spellQuoted(std::string(line) + '\n');
        yaml.append("\\\n").append(indent - (line.starts_with(' ') ? 1 : 0), ' ');
        yaml.append(line.starts_with(' ') ? "\\" : "").append(quoted, 1, quoted.size() - 2);
    }
    return yaml + '"';
}

bool takesLines(const Draft& draft) {
    return draft.kind == Draft::Kind::Picture || (draft.isBlock && !draft.entries.empty());
}

std::string spellHead(const Draft& draft) {
    if (!takesLines(draft)) return ' ' + spellInline(draft);
    if (draft.kind != Draft::Kind::Picture) return "";
    // Under a bare `|`, a space at the start of the first line would count as indentation.
    return draft.text.find_first_of(" \t\n") == 0 ? fmt::format(" |{}", kIndentStep) : " |";
}

std::string spellLines(const Draft& draft, std::size_t indent) {
    std::string yaml;
    if (!takesLines(draft)) return yaml;
    for (const DraftEntry& entry : draft.entries)
        yaml.append("\n").append(indent, ' ').append(spellEntry(entry, indent));
    if (draft.kind != Draft::Kind::Picture) return yaml;
    for (const std::string_view line : linesOfPicture(draft)) yaml.append("\n").append(indent, ' ').append(line);
    return yaml;
}

std::string spellEntry(const DraftEntry& entry, std::size_t indent) {
    const std::size_t inner = indent + kIndentStep;
    const std::string lines = spellLines(entry.value, inner);
    if (entry.key.starts_with("? "))
        return entry.key + '\n' + std::string(indent, ' ') + ':' + spellHead(entry.value) + lines;
    if (!entry.key.empty()) return entry.key + ':' + spellHead(entry.value) + lines;
    return lines.empty() ? '-' + spellHead(entry.value) : "- " + lines.substr(1 + inner);
}

std::string spellDocument(const Draft& root) { return spellLines(root, 0).substr(1) + '\n'; }

}  // namespace mazewright
