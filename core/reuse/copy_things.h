#pragma once

#include "core/edit/entities.h"
#include "core/reuse/contents.h"

namespace mazewright {

/// Changes the things of copies after the example of another. Each keeps its ids, and its links to and from the
/// outside.
class CopyEditor {
public:
    /// The level must outlive this.
    CopyEditor(const Level& level, Random& random) : level_(level), ids_(level, random) {}

    /// The things of `copy`, with the changes that led from `was` to `is` in another. `twins` lead from `was` to
    /// `copy`.
    std::vector<Entity> followed(const Contents& was, const Contents& is, Twins twins, const Contents& copy);
    /// The things of `copy`, made like those of `model`.
    std::vector<Entity> conformed(const Contents& model, const Contents& copy);

    /// Notes that these are the things of a copy from now on.
    void replace(const Contents& copy, std::vector<Entity> things);
    /// The edit that all replacements come to. What it cost is added to `notes`.
    Patch finish(std::vector<std::string>& notes);

private:
    std::vector<Entity> carriedOver(const Contents* was, const Contents& is, Twins twins, const Contents& copy);

    const Level& level_;
    FreshIds ids_;
    std::unordered_map<Serial, Entity> changed_;
    std::vector<Entity> added_;
    std::vector<Entity> removed_;
    int strayed_ = 0;
};

/// Follows an edit from one level to another in the things of one prefab's copies.
Patch followThings(const GroupTree& before, const GroupTree& now, const std::string& prefab, Random& random,
                   std::vector<std::string>& notes);

}  // namespace mazewright
