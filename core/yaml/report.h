#pragma once

#include <exception>
#include <set>
#include <span>

#include "core/base/result.h"
#include "core/yaml/text_scan.h"
#include "core/yaml/yaml_node.h"

namespace mazewright {

/// Ends a reading. It is thrown because nothing else stops yaml-cpp, and the readers of levels and runs catch it.
struct Refusal : std::exception {
    explicit Refusal(Diagnostic why) : cause(std::move(why)) {}
    const char* what() const noexcept override { return cause.message.c_str(); }

    Diagnostic cause;
};

/// Turns places in one text into errors and warnings.
class Report {
public:
    /// More would bury the first ones, and each costs a count of the lines above it.
    static constexpr std::size_t kMaxWarnings = 100;

    explicit Report(std::string_view text, std::size_t maxWarnings = kMaxWarnings) : scan_{text}, room_(maxWarnings) {}

    const TextScan& scan() const { return scan_; }
    int lineOf(const YamlNode& node) const;

    [[noreturn]] void refuse(std::size_t offset, std::string message) const;
    [[noreturn]] void refuse(const YamlNode& node, std::string message) const {
        refuse(node.place(), std::move(message));
    }

    /// `word()` gives the message, and is called only while there is room for it.
    template <class Word>
    void warn(const YamlNode& node, Word word) {
        // Each alias of a value would bring its warning again.
        if (warned_.contains(&node)) return;
        if (warnings_.size() < room_) {
            add(node, word());
        } else {
            ++leftOut_;
        }
    }
    void noteUnknownKey(const YamlMember& member) { unknownKeys_.push_back(member); }
    const std::vector<YamlMember>& unknownKeys() const { return unknownKeys_; }

    /// Of the format that the text declares.
    int version = 1;
    /// The first version that has all the keys which were read.
    int versionUsed = 1;

    /// In the order of the file.
    Warnings warnings() const;

private:
    void add(const YamlNode& node, std::string message);

    TextScan scan_;
    std::size_t room_;
    std::size_t leftOut_ = 0;
    Warnings warnings_;
    std::set<const YamlNode*> warned_;
    std::vector<YamlMember> unknownKeys_;
};

/// The user's own words for a message: in quotes, on one line and not too long.
std::string cited(std::string_view text);
/// What a node is, for a message: its words, or "a list".
std::string described(const YamlNode& node);
/// The name that takes the fewest keystrokes to reach from `typed`; empty if there are no names.
std::string_view nearestName(std::string_view typed, std::span<const std::string_view> names);

}  // namespace mazewright
