#include "core/yaml/yaml_document.h"

#include <cstring>
#include <sstream>

#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include "core/yaml/skim.h"
#include "core/yaml/stand_ins.h"
#include "core/yaml/syntax_errors.h"
#include "core/yaml/tree_builder.h"

namespace mazewright {
namespace {

/// yaml-cpp scans a bracket to its end before it tells of anything inside, which for millions of open brackets takes
/// gigabytes. So where they pile up, the text up to there is parsed first. They may yet turn out to be in a string.
void refuseDeepBrackets(const std::string& text, const Report& report, const YamlRules& rules) {
    const auto bracketFrom = [&](std::size_t offset) { return offset + std::strcspn(text.c_str() + offset, "[]{}"); };
    std::string closers;
    std::size_t suspect = 4 * kMaxNesting;
    for (std::size_t offset = bracketFrom(0); offset < text.size(); offset = bracketFrom(offset + 1)) {
        const char letter = text[offset];
        if ((letter == ']' || letter == '}') && !closers.empty()) closers.pop_back();
        if (letter == '[' || letter == '{') closers += letter == '[' ? ']' : '}';
        if (closers.size() < suspect) continue;
        suspect *= 16;
        std::deque<YamlNode> nodes;
        const YamlRules unwatched{rules.outerLevels};
        const AbridgedText whole(text);
        TreeBuilder builder(report, whole, unwatched, nodes);
        std::istringstream stream(withStandIns(text.substr(0, offset + 1)).append(closers.rbegin(), closers.rend()));
        try {
            YAML::Parser(stream).HandleNextDocument(builder);
        } catch (const std::exception&) {
            if (builder.isTooDeep()) throw;
        }
    }
}

/// Whether there is a document.
bool parseFirst(const AbridgedText& parsed, TreeBuilder& builder) {
    std::string text = withStandIns(parsed.text());
    // Without its last line end, a text under `|` would read differently once something is written after it.
    if (!text.ends_with('\n')) text += '\n';
    std::istringstream stream(std::move(text));
    return YAML::Parser(stream).HandleNextDocument(builder);
}

/// False for any fault, which is left to parseWhole() to name.
bool parseAbridged(const Report& report, const YamlRules& rules, std::deque<YamlNode>& nodes) {
    const AbridgedText abridged = AbridgedText::withCuts(report.scan().text);
    if (abridged.cuts().empty()) return false;
    TreeBuilder builder(report, abridged, rules, nodes);
    try {
        return parseFirst(abridged, builder) && builder.hasRestoredAll();
    } catch (const YAML::Exception&) {
        return false;
    } catch (const Refusal&) {
        return false;
    }
}

void parseWhole(const Report& report, const YamlRules& rules, std::deque<YamlNode>& nodes) {
    nodes.clear();
    const AbridgedText whole(report.scan().text);
    TreeBuilder builder(report, whole, rules, nodes);
    try {
        if (!parseFirst(whole, builder)) nodes.emplace_back();
    } catch (const YAML::Exception& error) {
        const std::size_t offset = error.mark.is_null() ? builder.cursor() : static_cast<std::size_t>(error.mark.pos);
        const bool endsInQuote = !nodes.empty() && nodes.back().style == YamlNode::Style::Quoted;
        refuseSyntax(report, {withoutStandIns(error.msg), offset, builder.cursor(), builder.openBracket(),
                              endsInQuote ? &nodes.back() : nullptr});
    }
}

}  // namespace

YamlDocument::YamlDocument(std::string_view bytes, const YamlRules& rules) {
    Result<SourceText> decoded = decodeText(bytes);
    if (!decoded) throw Refusal(decoded.error());
    source_ = std::move(*decoded);
    const Report report(text());
    refuseConflictMarkers(report);
    refuseDeepBrackets(source_.text, report, rules);
    refuseBySkimming(report, rules);

    if (!parseAbridged(report, rules, nodes_)) parseWhole(report, rules, nodes_);

    // Asking for further documents until there are none would never end on a stray comma.
    const TextScan& scan = report.scan();
    std::size_t rest = scan.nextToken(root().end);
    const std::size_t first = rest;
    while (scan.between(rest, rest + 3) == "..." || scan.between(rest, rest + 3) == "---")
        rest = scan.nextToken(rest + 3);
    if (rest >= text().size()) return;
    refuseBadIndentation(report, rest);
    if (root().isScalar()) refuseNoBreakSpace(report, root().begin, root().end);
    report.refuse(rest, rest > first ? "a second YAML document starts here; a file holds only one"
                                     : "this is not part of the YAML above it; check its indentation and the brackets");
}

}  // namespace mazewright
