#include "core/yaml/tree_builder.h"

#include <fmt/format.h>

#include "core/yaml/stand_ins.h"
#include "core/yaml/syntax_errors.h"

namespace mazewright {
namespace {

bool isWrittenTag(const std::string& tag) { return !tag.empty() && tag != "?" && tag != "!"; }

void checkMerged(const Report& report, const YamlNode& value) {
    const YamlNode& merged = value.resolved();
    const auto isMap = [](const YamlNode* item) { return item->resolved().isMap(); };
    if (merged.isMap() || (merged.isList() && std::ranges::all_of(merged.items, isMap))) return;
    report.refuse(value, "the merge key << takes a map or a list of maps, as in <<: *name");
}

void checkKeys(const Report& report, const YamlNode& map) {
    std::vector<const YamlNode*> keys;
    keys.reserve(map.entryCount());
    for (std::size_t entry = 0; entry < map.entryCount(); ++entry) {
        const YamlNode& key = map.headAt(entry);
        if (key.resolved().isMap() || key.resolved().isList()) {
            report.refuse(
                key, fmt::format("a key must be a word, not {}; look for a stray bracket or colon", described(key)));
        }
        if (key.isMergeKey()) {
            checkMerged(report, map.valueAt(entry));
        } else if (!followsDecimalComma(report.scan(), key, map.valueAt(entry))) {
            keys.push_back(&key);
        } else {
            report.refuse(key.begin - 1, "this looks like a decimal comma; write numbers with a point, as in 1.5");
        }
    }
    const auto name = [](const YamlNode* key) { return std::string_view(key->resolved().text); };
    std::ranges::sort(keys, {}, [&](const YamlNode* key) { return std::pair(name(key), key->begin); });
    const auto twin = std::ranges::adjacent_find(keys, {}, name);
    if (twin != keys.end()) refuseDuplicateKey(report, **twin, **std::next(twin));
}

}  // namespace

const YamlNode* TreeBuilder::openBracket() const {
    const auto isFlow = [](const YamlNode* node) { return node->style == YamlNode::Style::Flow; };
    const auto found = std::find_if(around_.rbegin(), around_.rend(), isFlow);
    return found == around_.rend() ? nullptr : *found;
}

/// Steps over the comma, dash or colon that leads to the next node.
YamlNode& TreeBuilder::beginNode(YamlNode::Kind kind) {
    YamlNode& node = nodes_.emplace_back();
    node.kind = kind;
    node.start = cursor_;
    if (!around_.empty()) {
        const YamlNode& parent = *around_.back();
        node.start = scan_.nextToken(cursor_);
        if (parent.isMap() && !expectsKey()) {
            if (scan_.at(node.start) == ':') cursor_ = node.start + 1;
        } else if (parent.style == YamlNode::Style::Block) {
            refuseBadIndentation(report_, node.start);
            cursor_ = parent.isList() && scan_.at(node.start) == '-' ? node.start + 1 : node.start;
        } else {
            if (scan_.at(node.start) == ',' && !parent.items.empty()) node.start = scan_.nextToken(node.start + 1);
            cursor_ = node.start;
        }
    }
    node.begin = node.body = node.end = cursor_;
    return node;
}

/// Leaves the cursor after the anchor and tag, and `body` at the next token.
void TreeBuilder::takeProperties(YamlNode& node, const YAML::Mark& mark, bool hasAnchor, bool hasTag) {
    const std::size_t marked =
        mark.pos < 0 ? scan_.text.size() : parsed_.offsetInWhole(static_cast<std::size_t>(mark.pos));
    node.begin = node.body = std::min(std::max(cursor_, marked), scan_.text.size());
    while ((hasAnchor && scan_.at(node.body) == '&') || (hasTag && scan_.at(node.body) == '!')) {
        const bool isAnchor = scan_.at(node.body) == '&';
        const bool isVerbatim = !isAnchor && scan_.at(node.body + 1) == '<';
        cursor_ = scan_.wordEnd(isVerbatim ? scan_.text.find('>', node.body) : node.body);
        if (isAnchor) node.anchor = scan_.between(node.body, cursor_);
        (isAnchor ? hasAnchor : hasTag) = false;
        node.body = scan_.nextToken(cursor_);
    }
    node.hasReferences = !node.anchor.empty();
}

void TreeBuilder::OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) {
    const bool isKey = expectsKey();
    YamlNode& node = beginNode(YamlNode::Kind::Null);
    if (anchor != YAML::NullAnchor || around_.empty()) takeProperties(node, mark, anchor != YAML::NullAnchor, false);
    // The event is the same for `null` and for no value at all, where the next word is another key.
    const std::size_t next = scan_.nextToken(around_.empty() ? node.body : cursor_);
    const std::string_view word = scan_.between(next, next + (scan_.at(next) == '~' ? 1 : 4));
    const std::size_t after = next + word.size();
    const bool isWord = word == "~" || word == "null" || word == "Null" || word == "NULL";
    const std::size_t following = scan_.nextToken(after);
    const bool endsLine = scan_.between(after, following).find('\n') != std::string_view::npos;
    const bool endsThere =
        isWord && scan_.wordEnd(after) == after && (endsLine || scan_.wordEnd(following) == following);
    if (isWord && (isKey || endsThere)) {
        node.text = word;
        node.body = next;
        node.end = after;
        if (node.anchor.empty()) node.begin = next;
    } else {
        node.body = node.end = std::max(cursor_, node.begin);
    }
    finish({&node, anchor});
}

void TreeBuilder::OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) {
    YamlNode& node = beginNode(YamlNode::Kind::Alias);
    takeProperties(node, mark, false, false);
    node.end = scan_.wordEnd(node.body);
    if (anchor >= anchors_.size() || anchors_[anchor].node == nullptr) {
        report_.refuse(node, "this alias stands inside the value that it refers to; write the value out");
    }
    const Pending& target = anchors_[anchor];
    target.node->isAliased = true;
    node.target = target.node;
    node.hasReferences = true;
    aliased_.nodes += target.bulk.nodes;
    aliased_.bytes += target.bulk.bytes;
    if (aliased_.nodes > kMaxAliasNodes) report_.refuse(node, kTooManyAliasNodes);
    if (aliased_.bytes > kMaxFileBytes) {
        report_.refuse(node, fmt::format("aliases make too much text; the limit is {} MiB", kMaxFileBytes >> 20U));
    }
    checkNesting(node, target.bulk.levels);
    finish({&node, YAML::NullAnchor, target.bulk});
}

void TreeBuilder::OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                           const std::string& value) {
    YamlNode& node = beginNode(YamlNode::Kind::Scalar);
    takeProperties(node, mark, anchor != YAML::NullAnchor, true);
    node.text = withoutStandIns(value);
    const char first = scan_.at(node.body);
    if (first == '"' || first == '\'') {
        node.style = YamlNode::Style::Quoted;
        node.end = scan_.quoteEnd(node.body);
        if (node.end == std::string_view::npos) refuseOpenQuote(report_, node.body);
        if (first == '"') node.text = doubleQuotedValue(report_, node, value);
    } else if (first == '|' || first == '>') {
        node.style = YamlNode::Style::Lines;
        measureLines(node);
    } else {
        if (value.empty()) node.body = std::max(cursor_, node.begin);
        node.end = scan_.valueEnd(node.body, value);
    }
    const bool isTypedByTag = tag.ends_with(":int") || tag.ends_with(":float") || tag.ends_with(":bool");
    node.isText = tag == "!" || tag.ends_with(":str") || (node.style != YamlNode::Style::Plain && !isTypedByTag);
    finish({&node, anchor, {1, node.style == YamlNode::Style::Lines ? node.text.size() : value.size(), 0}});
}

void TreeBuilder::measureLines(YamlNode& node) {
    const std::size_t header = scan_.lineEnd(node.body);
    // The first word is indented by the block's margin and by the spaces that the value has before it.
    const TextScan value{node.text};
    const std::size_t word = node.text.find_first_not_of(" \n");
    std::size_t indent = 1;
    if (word != std::string::npos) {
        indent = scan_.columnOf(scan_.text.find_first_not_of(" \n", header)) - value.columnOf(word);
    } else if (!around_.empty()) {
        indent += scan_.columnOf(around_.back()->items.empty() ? node.start : around_.back()->place());
    }
    node.textIndent = static_cast<std::uint16_t>(indent);
    if (!hasRestoredAll() && parsed_.cuts()[restored_].sign == node.body && word != std::string::npos) {
        const LineCut& cut = parsed_.cuts()[restored_++];
        const std::size_t place = std::min(value.lineEnd(word) + 1, node.text.size());
        node.end = scan_.lineEnd(scan_.valueEnd(cut.to, value.text.substr(place)));
        parsed_.restore(cut, indent, node.text, place);
    } else {
        node.end = scan_.lineEnd(scan_.valueEnd(header, node.text));
    }
    // A line of white space is part of the text if it reaches beyond the margin.
    const bool keepsAll = scan_.keepsBlankLines(node.body);
    for (std::size_t line = node.end + 1; line < scan_.text.size(); line = scan_.lineEnd(line) + 1) {
        const std::string_view text = scan_.between(line, scan_.lineEnd(line));
        if (text.find_first_not_of(" \t") != std::string_view::npos) break;
        if (keepsAll || (word != std::string::npos && text.size() > indent)) node.end = line + text.size();
    }
}

void TreeBuilder::OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                                  YAML::EmitterStyle::value style) {
    open(YamlNode::Kind::List, mark, tag, anchor, style == YAML::EmitterStyle::Block);
}

void TreeBuilder::OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                             YAML::EmitterStyle::value style) {
    open(YamlNode::Kind::Map, mark, tag, anchor, style == YAML::EmitterStyle::Block);
}

void TreeBuilder::open(YamlNode::Kind kind, const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       bool isBlock) {
    YamlNode& node = beginNode(kind);
    takeProperties(node, mark, anchor != YAML::NullAnchor, isWrittenTag(tag));
    checkNesting(node, 1);
    if (isBlock) {
        node.style = YamlNode::Style::Block;
        const bool hasProperties = node.begin < node.body;
        const std::size_t lineBreak = scan_.between(cursor_, node.body).find('\n');
        if (around_.empty() && !hasProperties) {
            node.body = scan_.lineStart(node.body);
        } else if (lineBreak != std::string_view::npos) {
            node.body = cursor_ + lineBreak + 1;
        }
        if (!hasProperties) node.begin = node.body;
    } else {
        node.style = scan_.at(node.body) == (node.isMap() ? '{' : '[') ? YamlNode::Style::Flow : YamlNode::Style::Pair;
    }
    cursor_ = node.style == YamlNode::Style::Flow ? node.body + 1 : node.body;
    open_.push_back({&node, anchor});
    around_.push_back(&node);
}

void TreeBuilder::close() {
    Pending done = open_.back();
    open_.pop_back();
    around_.pop_back();
    YamlNode& node = *done.node;
    node.end = node.style == YamlNode::Style::Block ? scan_.endOfCommentsUnder(cursor_, scan_.columnOf(node.place()))
                                                    : cursor_;
    if (node.style == YamlNode::Style::Flow) {
        std::size_t bracket = scan_.nextToken(cursor_);
        if (scan_.at(bracket) == ',') bracket = scan_.nextToken(bracket + 1);
        node.end = std::min(bracket + 1, scan_.text.size());
    }
    if (node.isMap()) checkKeys(report_, node);
    ++done.bulk.levels;
    finish(done);
}

void TreeBuilder::finish(const Pending& done) {
    cursor_ = done.node->end;
    if (done.anchor != YAML::NullAnchor) {
        anchors_.resize(std::max(anchors_.size(), done.anchor + 1));
        anchors_[done.anchor] = done;
    }
    if (open_.empty()) return;
    Pending& parent = open_.back();
    parent.node->items.push_back(done.node);
    parent.node->hasReferences = parent.node->hasReferences || done.node->hasReferences;
    parent.bulk = {parent.bulk.nodes + done.bulk.nodes, parent.bulk.bytes + done.bulk.bytes,
                   std::max(parent.bulk.levels, done.bulk.levels)};
    if (rules_.watch) rules_.watch(report_, around_, *done.node);
}

void TreeBuilder::checkNesting(const YamlNode& node, std::size_t levels) {
    isTooDeep_ = rules_.outerLevels + open_.size() + levels > kMaxNesting;
    if (isTooDeep_) report_.refuse(node, kTooDeep);
}

}  // namespace mazewright
