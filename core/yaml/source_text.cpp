#include "core/yaml/source_text.h"

#include <algorithm>
#include <array>
#include <locale>
#include <unordered_map>

#include <fmt/core.h>

namespace mazewright {
namespace {

constexpr std::string_view kUtf8Bom = "\xef\xbb\xbf";
constexpr std::array<std::string_view, 3> kLineEndTexts{"\n", "\r\n", "\r"};
constexpr const char* kBinaryMessage = "this is a binary file, not YAML text";

const auto& utf16Codec() {
    return std::use_facet<std::codecvt<char16_t, char8_t, std::mbstate_t>>(std::locale::classic());
}

const char8_t* asUtf8(const char* bytes) { return reinterpret_cast<const char8_t*>(bytes); }

/// As in the YAML standard: by the BOM, else by the zero half of a first ASCII character.
Encoding encodingOf(std::string_view bytes) {
    if (bytes.size() < 2) return Encoding::Utf8;
    if (bytes.starts_with("\xff\xfe") || (bytes[0] != 0 && bytes[1] == 0)) return Encoding::Utf16Little;
    if (bytes.starts_with("\xfe\xff") || (bytes[0] == 0 && bytes[1] != 0)) return Encoding::Utf16Big;
    return Encoding::Utf8;
}

Result<std::string> fromUtf16(std::string_view bytes, Encoding encoding) {
    const std::size_t high = encoding == Encoding::Utf16Big ? 0 : 1;
    const auto byte = [&](std::size_t index) { return unsigned{static_cast<unsigned char>(bytes[index])}; };
    std::u16string units(bytes.size() / 2, 0);
    for (std::size_t index = 0; index < units.size(); ++index) {
        units[index] = static_cast<char16_t>(byte(2 * index + high) << 8U | byte(2 * index + 1 - high));
    }
    std::u8string text(units.size() * 3, 0);
    std::mbstate_t state{};
    const char16_t* end = units.data() + units.size();
    const char16_t* read = nullptr;
    char8_t* written = nullptr;
    utf16Codec().out(state, units.data(), end, read, text.data(), text.data() + text.size(), written);
    if (read != end || bytes.size() % 2 != 0) return failure("this is a binary file or damaged UTF-16, not YAML text");
    return std::string(text.data(), written);
}

std::string toUtf16(std::string_view text, Encoding encoding) {
    std::u16string units(text.size(), 0);
    std::mbstate_t state{};
    const char8_t* read = nullptr;
    char16_t* written = nullptr;
    utf16Codec().in(state, asUtf8(text.data()), asUtf8(text.data() + text.size()), read, units.data(),
                    units.data() + units.size(), written);
    units.resize(static_cast<std::size_t>(written - units.data()));
    std::string bytes;
    for (const unsigned unit : units) {
        bytes += static_cast<char>(encoding == Encoding::Utf16Big ? unit >> 8U : unit);
        bytes += static_cast<char>(encoding == Encoding::Utf16Big ? unit : unit >> 8U);
    }
    return bytes;
}

void takeLines(std::string_view text, SourceText& source) {
    source.text.reserve(text.size());
    while (!text.empty()) {
        const std::string_view run = text.substr(0, text.find('\r'));
        source.text += run;
        source.lineEnds.resize(source.lineEnds.size() + static_cast<std::size_t>(std::ranges::count(run, '\n')));
        text.remove_prefix(run.size());
        if (text.empty()) break;
        const bool isPair = text.starts_with("\r\n");
        source.text += '\n';
        source.lineEnds.push_back(isPair ? LineEnd::CrLf : LineEnd::Cr);
        text.remove_prefix(isPair ? 2 : 1);
    }
}

std::vector<LineEnd> lineEndsFor(const std::vector<std::string_view>& lines, const SourceText& original) {
    const std::vector<LineEnd>& oldEnds = original.lineEnds;
    std::array<std::size_t, kLineEndTexts.size()> counts{};
    for (const LineEnd end : oldEnds) ++counts[static_cast<std::size_t>(end)];
    const auto* const commonest = std::ranges::max_element(counts);
    std::vector ends(lines.size() - 1, static_cast<LineEnd>(commonest - counts.data()));
    if (*commonest == oldEnds.size()) return ends;

    // Mixed line ends: a line is known by its place from the top, else from the bottom, else by its text.
    const std::vector<std::string_view> oldLines = linesOf(original.text);
    std::unordered_map<std::string_view, LineEnd> byText;
    for (std::size_t line = 0; line < oldEnds.size(); ++line) byText.emplace(oldLines[line], oldEnds[line]);
    bool isAligned = true;
    for (std::size_t line = 0; line < ends.size(); ++line) {
        const std::size_t fromBottom = line + oldEnds.size() - ends.size();
        isAligned = isAligned && line < oldEnds.size() && oldLines[line] == lines[line];
        if (isAligned || (fromBottom == line && !byText.contains(lines[line]))) {
            ends[line] = oldEnds[line];
        } else if (fromBottom < oldEnds.size() && oldLines[fromBottom] == lines[line]) {
            ends[line] = oldEnds[fromBottom];
        } else if (const auto found = byText.find(lines[line]); found != byText.end()) {
            ends[line] = found->second;
        }
    }
    return ends;
}

}  // namespace

Result<SourceText> decodeText(std::string_view bytes) {
    if (bytes.size() > kMaxFileBytes) {
        return failure(fmt::format("the file has {} bytes; the limit is {} MiB", bytes.size(), kMaxFileBytes >> 20U));
    }
    SourceText source;
    source.encoding = encodingOf(bytes);
    if (bytes.starts_with(std::string_view("\xff\xfe\0\0", 4)) ||
        bytes.starts_with(std::string_view("\0\0\xfe\xff", 4))) {
        return failure("the file is UTF-32; save it as UTF-8");
    }
    const Result<std::string> converted = source.encoding == Encoding::Utf8 ? "" : fromUtf16(bytes, source.encoding);
    if (!converted) return failure(converted.error());
    if (source.encoding != Encoding::Utf8) bytes = *converted;
    if (bytes.find('\0') != std::string_view::npos) return failure(kBinaryMessage);
    source.hasBom = bytes.starts_with(kUtf8Bom);
    while (bytes.starts_with(kUtf8Bom)) bytes.remove_prefix(kUtf8Bom.size());
    takeLines(bytes, source);

    const std::string& text = source.text;
    const auto isControl = [](unsigned char byte) { return byte < ' ' && byte != '\n' && byte != '\t'; };
    const auto control = static_cast<std::size_t>(std::find_if(text.begin(), text.end(), isControl) - text.begin());
    const std::size_t valid = validUtf8Length(text);
    if (control < text.size() && valid < text.size()) return failure(kBinaryMessage);
    if (control < text.size()) {
        return failure(
            diagnosticAt(text, control,
                         fmt::format("control character {} cannot stand in YAML text; delete it", int{text[control]})));
    }
    if (valid < text.size())
        return failure(diagnosticAt(text, valid, "this character is not UTF-8; save the file as UTF-8"));
    return source;
}

std::string encodeLike(const SourceText& original, std::string_view text) {
    const std::vector<std::string_view> lines = linesOf(text);
    const std::vector<LineEnd> ends = lineEndsFor(lines, original);
    std::string bytes(original.hasBom ? kUtf8Bom : "");
    for (std::size_t line = 0; line < lines.size(); ++line) {
        bytes += lines[line];
        if (line < ends.size()) bytes += kLineEndTexts[static_cast<std::size_t>(ends[line])];
    }
    return original.encoding == Encoding::Utf8 ? bytes : toUtf16(bytes, original.encoding);
}

std::size_t validUtf8Length(std::string_view text) {
    std::mbstate_t state{};
    const char8_t* begin = asUtf8(text.data());
    return static_cast<std::size_t>(utf16Codec().length(state, begin, begin + text.size(), text.size() + 1));
}

std::vector<std::string_view> linesOf(std::string_view text) {
    std::vector<std::string_view> lines;
    for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
        lines.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    lines.push_back(text);
    return lines;
}

Diagnostic diagnosticAt(std::string_view text, std::size_t offset, std::string message) {
    const std::string_view before = text.substr(0, offset);
    const auto startsCharacter = [](unsigned char byte) { return (byte & 0xc0U) != 0x80U; };
    const auto line = std::ranges::count(before, '\n');
    const auto column = std::ranges::count_if(before.substr(before.rfind('\n') + 1), startsCharacter);
    return {std::move(message), static_cast<int>(line + 1), static_cast<int>(column + 1)};
}

}  // namespace mazewright
