#pragma once

#include <deque>
#include <functional>

#include "core/yaml/report.h"
#include "core/yaml/source_text.h"

namespace mazewright {

constexpr std::size_t kMaxNesting = 32;
constexpr std::size_t kMaxAliasNodes = 1'000'000;
constexpr const char* kTooManyAliasNodes = "aliases make too many nodes; the limit is 1,000,000";
constexpr const char* kTooDeep = "the nesting is too deep; the limit is 32 levels";

struct YamlRules {
    /// Levels of nesting that will surround the text.
    std::size_t outerLevels = 0;
    /// Sees each finished value with the collections around it, outermost first, so that it can refuse a file that is
    /// over a limit before the rest is parsed.
    std::function<void(const Report&, std::span<const YamlNode* const> around, const YamlNode&)> watch = {};
    /// Top-level lists that together may hold at most `maxItems`.
    std::vector<std::string_view> countedLists = {};
    std::size_t maxItems = 0;
    const char* tooManyItems = "";
    /// Sees each very long text under `section.key` before any parsing, as it is written: from its `|` or its quote.
    void (*watchLongText)(const Report&, std::string_view section, std::string_view key, std::size_t begin,
                          std::size_t end) = nullptr;
};

/// A YAML file of one document: its text and its tree.
class YamlDocument {
public:
    /// Throws a Refusal.
    explicit YamlDocument(std::string_view bytes, const YamlRules& rules = {});
    YamlDocument(const YamlDocument&) = delete;  // The nodes point at each other and into the text.
    YamlDocument& operator=(const YamlDocument&) = delete;

    const SourceText& source() const { return source_; }
    std::string_view text() const { return source_.text; }
    /// Blank in a file that holds only comments.
    const YamlNode& root() const { return nodes_.front(); }

private:
    SourceText source_;
    std::deque<YamlNode> nodes_;
};

}  // namespace mazewright
