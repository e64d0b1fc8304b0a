#include "core/yaml/source_text.h"

#include <algorithm>
#include <array>
#include <locale>
#include <memory>
#include <optional>
#include <unordered_map>

#include <fmt/format.h>
#include <iconv.h>

namespace mazewright {
namespace {

constexpr std::string_view kUtf8 = "UTF-8";
constexpr std::string_view kUtf8Bom = "\xef\xbb\xbf";
constexpr std::array<std::string_view, 3> kLineEndTexts{"\n", "\r\n", "\r"};
constexpr const char* kBinaryMessage = "this is a binary file, not YAML text";

/// The table of the YAML standard (5.2): a byte order mark, or the zero half of a first ASCII character.
std::string_view encodingOf(std::string_view bytes) {
    if (bytes.starts_with("\xff\xfe") || bytes.find('\0') == 1) return "UTF-16LE";
    return bytes.starts_with("\xfe\xff") || bytes.starts_with('\0') ? "UTF-16BE" : kUtf8;
}

/// Nothing if the bytes are not text in the encoding `from`.
std::optional<std::string> recoded(std::string bytes, std::string_view from, std::string_view to) {
    const std::unique_ptr<void, decltype(&iconv_close)> converter(iconv_open(to.data(), from.data()), iconv_close);
    std::string result(2 * bytes.size(), 0);
    std::array<char*, 2> next{bytes.data(), result.data()};
    std::array<std::size_t, 2> left{bytes.size(), result.size()};
    if (iconv(converter.get(), &next.front(), &left.front(), &next.back(), &left.back()) != 0) return std::nullopt;
    result.resize(result.size() - left.back());
    return result;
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
    const auto commonest = std::ranges::max_element(counts);
    std::vector ends(lines.size() - 1, static_cast<LineEnd>(commonest - counts.begin()));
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
        // A CR and then an empty line's LF would be read as one line end.
        if (line > 0 && ends[line - 1] == LineEnd::Cr && lines[line].empty() && ends[line] == LineEnd::Lf)
            ends[line] = LineEnd::CrLf;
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
    const std::string_view start = bytes.substr(0, 4);
    if (start == std::string_view("\xff\xfe\0\0", 4) || start == std::string_view("\0\0\xfe\xff", 4))
        return failure("the file is UTF-32; save it as UTF-8");
    const auto converted = source.encoding == kUtf8 ? "" : recoded(std::string(bytes), source.encoding, kUtf8);
    if (!converted) return failure("this is a binary file or damaged UTF-16, not YAML text");
    if (source.encoding != kUtf8) bytes = *converted;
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
        const auto cause = fmt::format("control character {} cannot stand in YAML text; delete it", int{text[control]});
        return failure(diagnosticAt(text, control, cause));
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
    // The writer reports a text that is not UTF-8 as a loss.
    return original.encoding == kUtf8 ? bytes : recoded(bytes, kUtf8, original.encoding).value_or(bytes);
}

std::size_t validUtf8Length(std::string_view text) {
    std::mbstate_t state{};
    const auto& codec = std::use_facet<std::codecvt<char16_t, char8_t, std::mbstate_t>>(std::locale::classic());
    const auto* begin = reinterpret_cast<const char8_t*>(text.data());
    return static_cast<std::size_t>(codec.length(state, begin, begin + text.size(), text.size() + 1));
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
