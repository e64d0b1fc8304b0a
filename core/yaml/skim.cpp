#include "core/yaml/skim.h"

#include "core/base/names.h"

namespace mazewright {
namespace {

/// Follows just enough of YAML to tell its signs from the same characters in comments and scalars.
class Skimmer {
public:
    Skimmer(const Report& report, const YamlRules& rules) : report_(report), scan_(report.scan()), rules_(rules) {}

    void skim() {
        for (std::size_t end = 0, offset = scan_.nextToken(0); offset < scan_.text.size();
             offset = scan_.nextToken(end)) {
            if (const std::size_t lineBreak = scan_.between(end, offset).rfind('\n'); lineBreak != kNone) {
                lineStart_ = end + lineBreak + 1;
                followsProperty_ = false;
            }
            if (!followsProperty_) nodeColumn_ = offset - lineStart_;
            followsProperty_ = scan_.at(offset) == '&' || scan_.at(offset) == '!';
            if (std::exchange(expectsItem_, false) && scan_.at(offset) != ']' && ++items_ > rules_.maxItems) {
                report_.refuse(offset, rules_.tooManyItems);
            }
            end = takeToken(offset);
            if (offset > kQuicklyParsed && levels() > kMaxNesting) report_.refuse(offset, kTooDeep);
        }
    }

private:
    static constexpr std::size_t kNone = std::string_view::npos;
    /// Bytes. Up to here the parser is soon enough, and it tells a slip from an excess.
    static constexpr std::size_t kQuicklyParsed = 1U << 18U;

    std::size_t levels() const { return indents_.size() + depth_; }

    /// A list may stand at the column of its key, and is still inside it.
    void takeIndent(std::size_t column, bool isDash) {
        const std::size_t indent = 2 * column + (isDash ? 1 : 0);
        while (!indents_.empty() && indents_.back() >= indent) indents_.pop_back();
        indents_.push_back(indent);
    }

    std::size_t watched(std::size_t begin, std::size_t end) const {
        if (end - begin > kQuicklyParsed && levels() == 2 && rules_.watchLongText != nullptr) {
            rules_.watchLongText(report_, section_, key_, begin, end);
        }
        return end;
    }

    bool isAlone(std::size_t offset) const {
        return offset + 1 >= scan_.text.size() || TextScan::isSpace(scan_.text[offset + 1]);
    }

    /// The answer is the token's end.
    std::size_t takeToken(std::size_t offset) {
        const char letter = scan_.at(offset);
        if (letter == '*' && ++aliases_ > kMaxAliasNodes) report_.refuse(offset, kTooManyAliasNodes);
        if (letter == '*' || letter == '&' || letter == '!') return scan_.wordEnd(offset);
        if ((letter == '|' || letter == '>') && depth_ == 0) return watched(offset, endOfLines(offset));
        if (takeSign(offset)) return offset + 1;
        const bool isQuoted = letter == '"' || letter == '\'';
        const std::size_t end = isQuoted ? std::min(scan_.quoteEnd(offset), scan_.text.size()) : endOfPlain(offset);
        word_ = isQuoted ? scan_.between(offset + 1, end - 1) : scan_.between(offset, end);
        wordColumn_ = nodeColumn_;
        return letter == '"' ? watched(offset, end) : end;
    }

    bool takeSign(std::size_t offset) {
        const char letter = scan_.at(offset);
        if (letter == '[' || letter == '{') {
            if (letter == '{' && depth_ == 0 && rootColumn_ == kNone) rootDepth_ = 1;
            if (++depth_ == rootDepth_ + 1) isInBrackets_ = isCounted_ && letter == '[' && dashColumn_ == kNone;
        } else if (letter == ']' || letter == '}') {
            if (depth_ > 0) --depth_;
        } else if (letter == ':' && (depth_ > 0 || isAlone(offset))) {
            takeKey();
        } else if (letter == '-' && depth_ == 0 && isAlone(offset)) {
            takeIndent(offset - lineStart_, true);
            if (dashColumn_ == kNone) dashColumn_ = offset - lineStart_;
            expectsItem_ = isCounted_ && dashColumn_ == offset - lineStart_;
        } else if (letter != ',') {
            return false;
        }
        if (letter == '[' || letter == ',') expectsItem_ = isInBrackets_ && depth_ == rootDepth_ + 1;
        return true;
    }

    void takeKey() {
        key_ = word_;
        if (depth_ == 0) takeIndent(wordColumn_, false);
        if (rootColumn_ == kNone) rootColumn_ = wordColumn_;
        if (depth_ != rootDepth_ || (rootDepth_ == 0 && wordColumn_ != rootColumn_)) return;
        section_ = word_;
        isCounted_ =
            std::ranges::any_of(rules_.countedLists, [&](std::string_view key) { return sameName(key, word_); });
        dashColumn_ = kNone;
    }

    std::size_t endOfPlain(std::size_t offset) const {
        for (++offset; offset < scan_.text.size(); ++offset) {
            const char letter = scan_.text[offset];
            const bool isFlowSign = letter == ',' || letter == '[' || letter == ']' || letter == '{' || letter == '}';
            if (letter == '\n' || (depth_ > 0 && isFlowSign) || (letter == ':' && isAlone(offset)) ||
                (letter == '#' && TextScan::isSpace(scan_.text[offset - 1]))) {
                break;
            }
        }
        return offset;
    }

    /// Of the lines under `|` or `>`: all that are blank or indented further than its own.
    std::size_t endOfLines(std::size_t offset) const {
        const std::size_t indent = scan_.text.find_first_not_of(' ', lineStart_) - lineStart_;
        std::size_t end = scan_.lineEnd(offset);
        while (end < scan_.text.size()) {
            const std::size_t first = scan_.text.find_first_not_of(' ', end + 1);
            if (scan_.at(first) != '\n' && first - end - 1 <= indent) break;
            end = scan_.lineEnd(end + 1);
        }
        return end;
    }

    const Report& report_;
    TextScan scan_;
    const YamlRules& rules_;
    std::size_t lineStart_ = 0;
    std::string_view word_;  ///< The last scalar.
    std::size_t wordColumn_ = 0;
    std::size_t nodeColumn_ = 0;  ///< Of the token in hand, or of the anchor or tag before it.
    bool followsProperty_ = false;
    std::string_view key_;              ///< The last one.
    std::string_view section_;          ///< The last top-level key.
    std::vector<std::size_t> indents_;  ///< Of the open block maps and lists.
    std::size_t depth_ = 0;             ///< Open brackets.
    std::size_t rootDepth_ = 0;         ///< 1 if the whole file is in braces.
    std::size_t rootColumn_ = kNone;
    std::size_t dashColumn_ = kNone;  ///< Of the list under the last top-level key.
    bool isCounted_ = false;          ///< Whether that key is one of the counted lists.
    bool isInBrackets_ = false;       ///< Whether that list is counted by its commas.
    bool expectsItem_ = false;
    std::size_t items_ = 0;
    std::size_t aliases_ = 0;
};

}  // namespace

void refuseBySkimming(const Report& report, const YamlRules& rules) { Skimmer(report, rules).skim(); }

}  // namespace mazewright
