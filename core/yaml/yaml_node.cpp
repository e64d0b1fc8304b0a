#include "core/yaml/yaml_node.h"

#include <unordered_set>

#include "core/base/names.h"

namespace mazewright {
namespace {

class MemberMerger {
public:
    MemberMerger(std::vector<YamlMember>& members, KeyCase keyCase) : members_(members), keyCase_(keyCase) {
        for (const YamlMember& member : members) isNew(member);
    }

    /// Earlier maps win over later ones, and a map's own keys over those that it merges.
    void merge(const YamlNode& node) {
        if (node.isList()) {
            for (const YamlNode* item : node.items) merge(item->resolved());
            return;
        }
        const YamlNode* further = nullptr;
        for (std::size_t entry = 0; entry < node.entryCount(); ++entry) {
            const YamlMember member{&node.headAt(entry), &node.valueAt(entry)};
            if (member.key->isMergeKey()) {
                further = member.value;
            } else if (isNew(member)) {
                members_.push_back(member);
            }
        }
        if (further != nullptr) merge(further->resolved());
    }

private:
    bool isNew(const YamlMember& member) {
        return seen_.insert(keyCase_ == KeyCase::Ignored ? lowerCase(member.name()) : member.name()).second;
    }

    std::vector<YamlMember>& members_;
    KeyCase keyCase_;
    std::unordered_set<std::string> seen_;
};

}  // namespace

std::vector<YamlMember> membersOf(const YamlNode& node, KeyCase keyCase) {
    const YamlNode& map = node.resolved();
    std::vector<YamlMember> members;
    if (!map.isMap()) return members;
    members.reserve(map.entryCount());
    std::vector<const YamlNode*> merged;
    for (std::size_t entry = 0; entry < map.entryCount(); ++entry) {
        if (map.headAt(entry).isMergeKey()) {
            merged.push_back(&map.valueAt(entry).resolved());
        } else {
            members.push_back({&map.headAt(entry), &map.valueAt(entry), entry});
        }
    }
    if (merged.empty()) return members;
    MemberMerger merger(members, keyCase);
    for (const YamlNode* other : merged) merger.merge(*other);
    return members;
}

}  // namespace mazewright
