#pragma once

#include <algorithm>
#include <string_view>

namespace mazewright {

/// Finds the edges of tokens in a YAML text, since yaml-cpp tells only where they start. Any offset is safe to give.
struct TextScan {
    std::string_view text;

    char at(std::size_t offset) const { return offset < text.size() ? text[offset] : '\0'; }
    std::string_view between(std::size_t from, std::size_t to) const {
        return from < to && from < text.size() ? text.substr(from, to - from) : std::string_view();
    }
    std::size_t lineStart(std::size_t offset) const { return text.substr(0, offset).rfind('\n') + 1; }
    /// The offset of the line's `\n`.
    std::size_t lineEnd(std::size_t offset) const { return std::min(text.find('\n', offset), text.size()); }
    std::size_t columnOf(std::size_t offset) const { return offset - lineStart(offset); }
    /// The number of spaces that start the line.
    std::size_t indentAt(std::size_t offset) const {
        const std::size_t line = lineStart(offset);
        return std::min(text.find_first_not_of(' ', line), text.size()) - line;
    }
    /// The end of an anchor, alias, tag or single word.
    std::size_t wordEnd(std::size_t offset) const {
        return std::min(text.find_first_of(" \t\n,[]{}", offset), text.size());
    }

    static bool isSpace(char letter) { return letter == ' ' || letter == '\n' || letter == '\t'; }

    /// Skips white space and comments.
    std::size_t nextToken(std::size_t offset) const {
        while (isSpace(at(offset)) || at(offset) == '#') offset = at(offset) == '#' ? lineEnd(offset) : offset + 1;
        return offset;
    }

    /// The end of the line, or of the last of the comments under it that are indented beyond `column`.
    std::size_t endOfCommentsUnder(std::size_t offset, std::size_t column) const {
        for (std::size_t end = lineEnd(offset);; end = lineEnd(offset)) {
            offset = text.find_first_not_of(" \t\n", end);
            if (at(offset) != '#' || columnOf(offset) <= column) return end;
        }
    }

    /// Whether the `|` or `>` at `offset` has a `+`, which makes the blank lines after its text part of it.
    bool keepsBlankLines(std::size_t offset) const {
        return between(offset, std::min(text.find_first_of(" \t\n#", offset), text.size())).find('+') !=
               std::string_view::npos;
    }

    /// Just past the quote that closes the one at `offset`; npos if there is none.
    std::size_t quoteEnd(std::size_t offset) const {
        const char quote = at(offset);
        for (std::size_t next = offset + 1; next < text.size(); ++next) {
            const bool isEscape = quote == '"' ? text[next] == '\\' : text[next] == quote && at(next + 1) == quote;
            if (isEscape) {
                ++next;
            } else if (text[next] == quote) {
                return next + 1;
            }
        }
        return std::string_view::npos;
    }

    /// The end of an unquoted scalar. Its source differs from its value only in white space.
    std::size_t valueEnd(std::size_t offset, std::string_view value) const {
        for (const char letter : value) {
            if (isSpace(letter)) continue;
            while (isSpace(at(offset))) ++offset;
            ++offset;
        }
        return std::min(offset, text.size());
    }
};

}  // namespace mazewright
