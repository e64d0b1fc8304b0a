#include "core/yaml/abridged_text.h"

namespace mazewright {
namespace {

/// Where a line such as `key: |+ # comment` has its `|`; npos in any other line.
std::size_t literalSignIn(std::string_view line) {
    line = line.substr(0, line.find('#'));
    const std::size_t sign = line.find_last_not_of(" \t+-123456789");
    return sign != std::string_view::npos && line[sign] == '|' && line.find(':') < sign ? sign : std::string_view::npos;
}

/// Of the lines under a `|` that are blank or indented as far as the first word. It ends where the last word's line
/// starts, and may be empty.
LineCut cutUnder(const TextScan& scan, std::size_t sign) {
    const std::size_t first = scan.text.find_first_not_of(" \n", scan.lineEnd(sign));
    if (first == std::string_view::npos || scan.columnOf(first) <= scan.indentAt(sign)) return {};
    const std::size_t indent = scan.columnOf(first);
    LineCut cut{sign, scan.lineEnd(first) + 1};
    cut.to = cut.from;
    for (std::size_t line = cut.from; line < scan.text.size(); line = scan.lineEnd(line) + 1) {
        const std::size_t word = scan.text.find_first_not_of(' ', line);
        if (word == std::string_view::npos || scan.at(word) == '\n') continue;
        if (word - line < indent) break;
        cut.to = line;
    }
    return cut;
}

}  // namespace

AbridgedText AbridgedText::withCuts(std::string_view whole) {
    AbridgedText abridged(whole);
    const TextScan scan{whole};
    std::size_t removed = 0;
    for (std::size_t line = 0; line < whole.size(); line = scan.lineEnd(line) + 1) {
        const std::size_t sign = literalSignIn(scan.between(line, scan.lineEnd(line)));
        if (sign == std::string_view::npos) continue;
        LineCut cut = cutUnder(scan, line + sign);
        if (cut.from == cut.to) continue;
        cut.removed = removed += cut.to - cut.from;
        abridged.cuts_.push_back(cut);
        line = cut.to;
    }
    if (removed < whole.size() / 2) abridged.cuts_.clear();
    return abridged;
}

std::string AbridgedText::text() const {
    std::string left;
    std::size_t from = 0;
    for (const LineCut& cut : cuts_) {
        left += scan_.between(from, cut.from);
        from = cut.to;
    }
    left += scan_.between(from, scan_.text.size());
    return left;
}

std::size_t AbridgedText::offsetInWhole(std::size_t offset) const {
    const auto next =
        std::ranges::upper_bound(cuts_, offset, {}, [](const LineCut& cut) { return cut.to - cut.removed; });
    return next == cuts_.begin() ? offset : offset + std::prev(next)->removed;
}

void AbridgedText::restore(const LineCut& cut, std::size_t margin, std::string& value, std::size_t place) const {
    const std::string rest = value.substr(place);
    value.resize(place);
    value.reserve(place + cut.to - cut.from + rest.size());
    for (std::size_t line = cut.from; line < cut.to;) {
        const std::size_t end = scan_.lineEnd(line);
        value += scan_.between(std::min(line + margin, end), end + 1);
        line = end + 1;
    }
    value += rest;
}

}  // namespace mazewright
