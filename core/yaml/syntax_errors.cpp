#include "core/yaml/syntax_errors.h"

#include <array>

#include <fmt/format.h>

namespace mazewright {
namespace {

constexpr std::string_view kNoBreakSpace = "\xc2\xa0";

/// The start of a complaint of yaml-cpp's, and what to say in its place.
constexpr auto kRewordings = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"illegal map value",
     "a colon cannot stand here; line this key up with its neighbours, or put text that holds ': ' in quotes"},
    {"end of map not found",
     "this does not line up with the keys above it; check its indentation and the end of the line before"},
    {"end of sequence not found", "this does not line up with the list above it; check its indentation and its dash"},
    {"illegal block entry", "a list item cannot start here; put the dash on a line of its own"},
    {"illegal flow end", "this bracket matches none before it; check the [ ] and { } of this value"},
    {"the referenced anchor is not defined",
     "this alias has no anchor above it; define one with &name, or put text that starts with * in quotes"},
    {"unknown escape character", "a backslash in double quotes starts an escape; use / in paths, or single quotes"},
    {"bad character found while scanning hex",
     "a backslash in double quotes starts an escape; use / in paths, or single quotes"},
    {"invalid unicode", "the escape before this names no character; type the character itself"},
    {"unexpected character in block scalar",
     "nothing but a comment may follow | or >; start the text on the next line"},
    {"unknown token", "a value cannot start with this character; put it in quotes"},
});

bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }

/// Refuses the first quote that is still open at the end of its line, else gives the innermost open bracket or npos.
/// The parser reads far ahead of what it has told, so the stretch between is looked at here.
std::size_t findOpenBracket(const Report& report, const ParserStop& stop) {
    const TextScan& scan = report.scan();
    std::vector<std::size_t> brackets{stop.openBracket == nullptr ? std::string_view::npos : stop.openBracket->body};
    std::size_t offset = stop.lastQuote == nullptr ? stop.understood : stop.lastQuote->body;
    for (offset = scan.nextToken(offset); offset < std::min(stop.offset, scan.text.size());
         offset = scan.nextToken(offset)) {
        const char letter = scan.at(offset);
        std::size_t end = std::max(offset + 1, scan.wordEnd(offset));
        if (letter == '[' || letter == '{') brackets.push_back(offset);
        if ((letter == ']' || letter == '}') && brackets.size() > 1) brackets.pop_back();
        if (letter == '"' || letter == '\'') {
            end = scan.quoteEnd(offset);
            if (end == std::string_view::npos || scan.between(offset, end).find('\n') != std::string_view::npos)
                refuseOpenQuote(report, offset);
        }
        offset = end;
    }
    return brackets.back();
}

/// To YAML it is the start of a text, so the parser stops only some lines later.
void refuseSlashComment(const Report& report, std::size_t from, std::size_t to) {
    const TextScan& scan = report.scan();
    for (std::size_t line = scan.lineStart(from); line <= to; line = scan.lineEnd(line) + 1) {
        const std::size_t first = line + scan.indentAt(line);
        if (scan.between(first, first + 2) == "//") report.refuse(first, "a comment starts with #, not with //");
    }
}

}  // namespace

void refuseConflictMarkers(const Report& report) {
    const TextScan& scan = report.scan();
    for (std::size_t line = 0; line < scan.text.size(); line = scan.lineEnd(line) + 1) {
        const std::string_view start = scan.between(line, std::min(line + 8, scan.lineEnd(line)));
        if (start.starts_with("<<<<<<<") || start.starts_with(">>>>>>>") || start == "=======") {
            report.refuse(line,
                          "this is a merge-conflict marker; keep one side of the conflict and delete the marker lines");
        }
    }
}

void refuseBadIndentation(const Report& report, std::size_t offset) {
    const TextScan& scan = report.scan();
    const std::size_t first = scan.text.find_first_not_of(' ', scan.lineStart(offset));
    if (scan.at(first) == '\t') report.refuse(first, "a tab is used as indentation; indent with spaces");
    if (scan.between(first, first + kNoBreakSpace.size()) == kNoBreakSpace) {
        report.refuse(first, "a no-break space is used as indentation; indent with plain spaces");
    }
}

void refuseNoBreakSpace(const Report& report, std::size_t from, std::size_t to) {
    const std::size_t found = report.scan().between(from, to).find(":\xc2\xa0");
    if (found == std::string_view::npos) return;
    report.refuse(from + found + 1, "a no-break space follows this colon; type a plain space");
}

void refuseOpenQuote(const Report& report, std::size_t offset) {
    report.refuse(offset, "this quote is not closed; add the closing quote");
}

void refuseDuplicateKey(const Report& report, const YamlNode& first, const YamlNode& second) {
    report.refuse(second, fmt::format("duplicate key {}, first on line {}; keep one of the two", described(second),
                                      report.lineOf(first)));
}

bool followsDecimalComma(const TextScan& scan, const YamlNode& key, const YamlNode& value) {
    return value.isBlank() && value.begin == key.end && key.begin >= 2 && isDigit(scan.at(key.begin)) &&
           scan.at(key.begin - 1) == ',' && isDigit(scan.at(key.begin - 2));
}

void refuseSyntax(const Report& report, const ParserStop& stop) {
    const TextScan& scan = report.scan();
    const std::size_t offset = std::min(stop.offset, scan.text.size());
    for (std::size_t line = stop.understood; stop.openBracket == nullptr && line <= offset;
         line = scan.lineEnd(line) + 1) {
        const std::string_view words = scan.between(scan.lineStart(line), scan.lineEnd(line));
        if (words.find_first_not_of(" \t") < words.find('#')) refuseBadIndentation(report, line);
    }
    if (scan.between(offset, offset + 3) == "```") {
        report.refuse(offset, "this is a Markdown code fence; delete the ``` lines around the YAML");
    }
    refuseSlashComment(report, stop.understood, offset);
    refuseNoBreakSpace(report, scan.lineStart(stop.understood), offset);
    const std::size_t bracket = findOpenBracket(report, stop);
    const bool lacksBracket = stop.message.ends_with("flow not found") || stop.message == "illegal block entry";
    if (bracket != std::string_view::npos && lacksBracket) {
        report.refuse(
            bracket, fmt::format("this bracket is not closed, or a comma is missing inside it; add the {} or the comma",
                                 scan.at(bracket) == '{' ? '}' : ']'));
    }
    for (const auto& [complaint, message] : kRewordings) {
        if (stop.message.starts_with(complaint)) report.refuse(offset, std::string(message));
    }
    report.refuse(offset, fmt::format("this is not valid YAML: {}", stop.message));
}

}  // namespace mazewright
