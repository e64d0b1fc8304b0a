#include "core/yaml/comments.h"

namespace mazewright {

Comments::Comments(const YamlDocument& document) : scan_{document.text()} {
    takeAround(document.root());
    takeUpTo(scan_.text.size());
}

void Comments::takeAround(const YamlNode& node) {
    for (const YamlNode* item : node.items) takeAround(*item);
    if (!node.isScalar()) return;
    takeUpTo(node.style == YamlNode::Style::Lines ? scan_.lineEnd(node.body) : node.body);
    cursor_ = std::max(cursor_, node.end);
}

void Comments::takeUpTo(std::size_t end) {
    while (cursor_ < end) {
        const char letter = scan_.at(cursor_);
        if (letter == '#') {
            cursor_ += comments_.emplace_back(scan_.between(cursor_, scan_.lineEnd(cursor_))).size();
        } else {
            // An anchor, alias or tag may have a `#` in its name.
            cursor_ = letter == '&' || letter == '*' || letter == '!' ? scan_.wordEnd(cursor_) : cursor_ + 1;
        }
    }
}

std::span<const std::string_view> Comments::between(std::size_t from, std::size_t to) const {
    const auto offset = [this](std::string_view comment) { return offsetOf(comment); };
    const auto first = std::ranges::lower_bound(comments_, from, {}, offset);
    return {first, std::ranges::lower_bound(first, comments_.end(), to, {}, offset)};
}

bool Comments::hasOwnLine(std::string_view comment) const {
    return scan_.text.find_first_not_of(" \t", scan_.lineStart(offsetOf(comment))) == offsetOf(comment);
}

std::string Comments::asLine(std::string_view comment) const {
    const std::size_t line = scan_.lineStart(offsetOf(comment));
    return std::string("\n").append(scan_.between(line, scan_.text.find_first_not_of(" \t", line))).append(comment);
}

std::string Comments::withoutValues(std::size_t from, std::size_t to) const {
    std::string text;
    for (const std::string_view comment : between(from, to)) {
        const std::size_t offset = offsetOf(comment);
        if (scan_.lineStart(offset) > from) {
            text += asLine(comment);
        } else {
            const std::size_t spaces = offset - 1 - scan_.text.find_last_not_of(" \t", offset - 1);
            text.append(std::max<std::size_t>(spaces, 1), ' ').append(comment);
        }
    }
    return text;
}

}  // namespace mazewright
