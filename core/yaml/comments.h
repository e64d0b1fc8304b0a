#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/yaml/text_scan.h"
#include "core/yaml/yaml_document.h"

namespace mazewright {

/// The comments of a document. A `#` inside a value, such as a picture or a colour, is none.
class Comments {
public:
    explicit Comments(const YamlDocument& document);

    std::string_view text() const { return scan_.text; }
    /// Each from its `#` to the end of its line, as a view of the document's text.
    std::span<const std::string_view> all() const { return comments_; }
    /// Those that start in a range of the text.
    std::span<const std::string_view> between(std::size_t from, std::size_t to) const;
    std::size_t offsetOf(std::string_view comment) const {
        return static_cast<std::size_t>(comment.data() - scan_.text.data());
    }
    bool hasOwnLine(std::string_view comment) const;

    /// A line break, and the comment at the indentation of the line that it stands on.
    std::string asLine(std::string_view comment) const;
    /// The comments of a range without the values between them. One on the line of `from` stays on the line in hand.
    std::string withoutValues(std::size_t from, std::size_t to) const;

private:
    void takeAround(const YamlNode& node);
    void takeUpTo(std::size_t end);

    TextScan scan_;
    std::size_t cursor_ = 0;
    std::vector<std::string_view> comments_;
};

/// Of a text that holds only white space and comments.
inline bool hasComment(std::string_view gap) { return gap.find('#') != std::string_view::npos; }

}  // namespace mazewright
