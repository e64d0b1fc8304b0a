#include "core/yaml/report.h"

#include <array>
#include <limits>

#include "core/base/names.h"
#include "core/yaml/source_text.h"

namespace mazewright {
namespace {

constexpr std::size_t kLongestCitation = 60;  // Bytes.

/// Letters to add, drop, change or swap with a neighbour.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::array<std::array<std::size_t, kLongestCitation + 1>, 3> rows{};
    for (std::size_t i = 0; i <= a.size(); ++i) {
        auto& row = rows[i % 3];
        const auto& above = rows[(i + 2) % 3];
        for (std::size_t j = 0; j <= b.size(); ++j) {
            row[j] = i + j;
            if (i == 0 || j == 0) continue;
            // A change costs more than a missing letter, so that a short unrelated name does not come out nearest.
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 2)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], rows[(i + 1) % 3][j - 2] + 1);
            }
        }
    }
    return rows[a.size() % 3][b.size()];
}

}  // namespace

int Report::lineOf(const YamlNode& node) const { return diagnosticAt(scan_.text, node.place(), "").line; }

void Report::refuse(std::size_t offset, std::string message) const {
    throw Refusal(diagnosticAt(scan_.text, offset, std::move(message)));
}

void Report::add(const YamlNode& node, std::string message) {
    warned_.insert(&node);
    warnings_.push_back(diagnosticAt(scan_.text, node.place(), std::move(message)));
}

Warnings Report::warnings() const {
    Warnings all = warnings_;
    std::ranges::stable_sort(all, {}, [](const Diagnostic& one) { return std::pair(one.line, one.column); });
    if (leftOut_ > 0) all.push_back({std::to_string(leftOut_) + " more warnings are not shown"});
    return all;
}

std::string cited(std::string_view text) {
    std::string_view shown = text.substr(0, kLongestCitation);
    shown = shown.substr(0, std::min(shown.find('\n'), validUtf8Length(shown)));
    return "'" + std::string(shown) + (shown.size() < text.size() ? "...'" : "'");
}

std::string described(const YamlNode& node) {
    const YamlNode& value = node.resolved();
    if (value.isMap()) return "a map";
    if (value.isList()) return "a list";
    return value.isBlank() ? "nothing" : cited(value.text);
}

std::string_view nearestName(std::string_view typed, std::span<const std::string_view> names) {
    const std::string wanted = lowerCase(typed.substr(0, kLongestCitation));
    std::string_view nearest;
    double least = std::numeric_limits<double>::infinity();
    for (const std::string_view name : names) {
        const std::string known = lowerCase(name.substr(0, kLongestCitation));
        const double share =
            static_cast<double>(editDistance(wanted, known)) / static_cast<double>(wanted.size() + known.size() + 1);
        if (share < least) {
            least = share;
            nearest = name;
        }
    }
    return nearest;
}

}  // namespace mazewright
