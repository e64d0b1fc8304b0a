#pragma once

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/mark.h>

#include "core/yaml/abridged_text.h"
#include "core/yaml/yaml_document.h"

namespace mazewright {

/// Builds nodes from yaml-cpp's events. It follows along in the text to find where each node ends, and refuses what
/// yaml-cpp lets through: duplicate keys, alias cycles and growth, deep nesting and open quotes.
class TreeBuilder : public YAML::EventHandler {
public:
    /// The report has the whole text, and the parser what is left of it in `parsed`.
    TreeBuilder(const Report& report, const AbridgedText& parsed, const YamlRules& rules, std::deque<YamlNode>& nodes)
        : report_(report), scan_(report.scan()), parsed_(parsed), rules_(rules), nodes_(nodes) {}

    /// The end of what has been understood so far.
    std::size_t cursor() const { return cursor_; }
    /// The innermost bracket that is still open, or null.
    const YamlNode* openBracket() const;
    bool isTooDeep() const { return isTooDeep_; }
    /// Whether every cut has turned out to lie in a text under `|`, and is back in its value.
    bool hasRestoredAll() const { return restored_ == parsed_.cuts().size(); }

    void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override;
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override;
    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override;
    void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override;
    void OnSequenceEnd() override { close(); }
    void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override;
    void OnMapEnd() override { close(); }

private:
    /// The size of a value with its aliases written out.
    struct Bulk {
        std::size_t nodes = 0;
        std::size_t bytes = 0;
        std::size_t levels = 0;
    };
    struct Pending {
        YamlNode* node = nullptr;
        YAML::anchor_t anchor = YAML::NullAnchor;
        Bulk bulk = {1, 0, 0};
    };

    YamlNode& beginNode(YamlNode::Kind kind);
    void takeProperties(YamlNode& node, const YAML::Mark& mark, bool hasAnchor, bool hasTag);
    void measureLines(YamlNode& node);
    void open(YamlNode::Kind kind, const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor, bool isBlock);
    void close();
    void finish(const Pending& done);
    void checkNesting(const YamlNode& node, std::size_t levels);
    bool expectsKey() const {
        return !around_.empty() && around_.back()->isMap() && around_.back()->items.size() % 2 == 0;
    }

    const Report& report_;
    TextScan scan_;
    const AbridgedText& parsed_;
    const YamlRules& rules_;
    std::deque<YamlNode>& nodes_;
    std::vector<Pending> open_;
    std::vector<const YamlNode*> around_;  ///< The nodes of `open_`.
    std::vector<Pending> anchors_;         ///< By yaml-cpp's number; without a node while that is still open.
    Bulk aliased_;
    std::size_t cursor_ = 0;
    std::size_t restored_ = 0;  ///< Cuts.
    bool isTooDeep_ = false;
};

}  // namespace mazewright
