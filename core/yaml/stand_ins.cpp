#include "core/yaml/stand_ins.h"

#include <charconv>

#include <fmt/format.h>

#include "core/yaml/source_text.h"

namespace mazewright {
namespace {

constexpr char kForQuestionMark = '\xfa';
constexpr char kForBackslash = '\xfb';

constexpr std::size_t kEscapeBytes = 6;  // As in `\ud83d`.
constexpr unsigned kFirstHalves = 0xd800;
constexpr unsigned kSecondHalves = 0xdc00;
constexpr unsigned kHalvesEnd = 0xe000;

/// The UTF-16 surrogate that the escape at this offset spells, or 0.
unsigned halfAt(const TextScan& scan, std::size_t offset) {
    const std::string_view escape = scan.between(offset, offset + kEscapeBytes);
    if (escape.size() < kEscapeBytes || escape[1] != 'u' || (escape[0] != '\\' && escape[0] != kForBackslash)) return 0;
    unsigned code = 0;
    std::from_chars(escape.data() + 2, escape.data() + escape.size(), code, 16);
    return code >= kFirstHalves && code < kHalvesEnd ? code : 0;
}

bool endsWord(char letter) { return TextScan{{&letter, 1}}.wordEnd(0) == 0; }

/// Whether the `?` at this offset stands alone where an entry may start, and so announces a key.
bool isKeySign(const TextScan& scan, std::size_t offset) {
    if (offset + 1 < scan.text.size() && !endsWord(scan.at(offset + 1))) return false;
    const std::size_t before = scan.text.substr(0, offset).find_last_not_of(" \t");
    const std::string_view leaders = before + 1 == offset ? "\n[{," : "\n[{,-:?";
    return before == std::string_view::npos || leaders.find(scan.at(before)) != std::string_view::npos;
}

void refuseLoneHalves(const Report& report, const YamlNode& node) {
    const TextScan& scan = report.scan();
    for (std::size_t offset = node.body; offset < node.end; ++offset) {
        if (scan.at(offset) != '\\') continue;
        const unsigned half = halfAt(scan, offset);
        if (half >= kSecondHalves || (half != 0 && halfAt(scan, offset + kEscapeBytes) < kSecondHalves)) {
            report.refuse(offset, fmt::format("{} is only half of a character; add its other half, as in "
                                              "\\ud83d\\ude00, or type the character itself",
                                              scan.between(offset, offset + kEscapeBytes)));
        }
        offset += half != 0 ? kEscapeBytes + 1 : 1;
    }
}

std::string utf8Of(unsigned firstHalf, unsigned secondHalf) {
    const unsigned code = 0x10000 + ((firstHalf - kFirstHalves) << 10U) + (secondHalf - kSecondHalves);
    const auto sixBits = [&](unsigned shift) { return static_cast<char>(0x80U | (code >> shift & 0x3fU)); };
    return {static_cast<char>(0xf0U | code >> 18U), sixBits(12), sixBits(6), sixBits(0)};
}

}  // namespace

std::string withStandIns(std::string_view text) {
    const TextScan scan{text};
    std::string masked(text);
    bool isInTag = false;  // The parser takes nothing but ASCII there.
    bool isEscaped = false;
    for (std::size_t offset = 0; offset < text.size(); ++offset) {
        const char letter = text[offset];
        if (TextScan::isSpace(letter)) isInTag = false;
        if (letter == '!' && (offset == 0 || endsWord(text[offset - 1]))) isInTag = true;
        if (letter == '?' && !isInTag && !isKeySign(scan, offset)) masked[offset] = kForQuestionMark;
        isEscaped = letter == '\\' && !isEscaped;
        if (isEscaped && halfAt(scan, offset) != 0) masked[offset] = kForBackslash;
    }
    return masked;
}

std::string withoutStandIns(std::string words) {
    std::ranges::replace(words, kForQuestionMark, '?');
    std::ranges::replace(words, kForBackslash, '\\');
    return words;
}

std::string doubleQuotedValue(const Report& report, const YamlNode& node, std::string_view parsed) {
    refuseLoneHalves(report, node);
    std::string value;
    for (std::size_t valid = validUtf8Length(parsed); valid < parsed.size(); valid = validUtf8Length(parsed)) {
        value.append(parsed.substr(0, valid));
        parsed.remove_prefix(valid);
        const char byte = parsed.front();
        if (byte == kForBackslash) {
            value += utf8Of(halfAt({parsed}, 0), halfAt({parsed}, kEscapeBytes));
        } else {
            // yaml-cpp also turns the escapes `\_` and `\N` into one Latin-1 byte each.
            value += byte == kForQuestionMark ? "?" : std::string{'\xc2', byte};
        }
        parsed.remove_prefix(std::min(byte == kForBackslash ? 2 * kEscapeBytes : 1, parsed.size()));
    }
    return value.append(parsed);
}

}  // namespace mazewright
