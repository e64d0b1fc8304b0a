// The sites of linked copies: whose they are, and what their marks become in another frame.
#pragma once

#include "core/reuse/frames.h"

namespace mazewright {

/// What a site of a copy says about its prefab.
enum class Claim {
    Own,
    Shared,  ///< A wall on its border that is also the maze's outer wall, or on the border of another group.
    Covered  ///< It lies in another group as well, or outside the maze.
};

/// Which groups touch or overlap. One that is inside another does not count as that one's neighbour.
class CopyNeighbours {
public:
    /// The tree must outlive this.
    explicit CopyNeighbours(const GroupTree& tree);

    const GroupTree& tree() const { return tree_; }
    const Maze& maze() const { return tree_.level().maze; }
    const std::vector<const Group*>& of(const Group& copy) const { return near_[tree_.indexOf(copy)]; }
    Claim claimOf(const Group& copy, Site site) const;

private:
    const GroupTree& tree_;
    std::vector<std::vector<const Group*>> near_;
};

/// Gives the mark that a site's mark becomes when it is turned or mirrored: a style with faces needs another letter.
class MarkTurner {
public:
    explicit MarkTurner(const Maze& maze);

    Mark turned(Layer layer, Mark mark, const Motion& motion);
    /// The mark of a style like one's, with another's face toward a side if it has none of its own there.
    Mark withFaceOf(Mark mark, Mark other, std::size_t side);
    /// Whether two marks of a layer stand for the same.
    bool areAlike(Layer layer, Mark one, Mark other) const;
    /// The maze's, with the letters that turning has added.
    const std::map<Mark, Style>& legend() const { return sample_.legend; }

private:
    Maze sample_{3, 3};
    std::map<std::tuple<Layer, Mark, double, bool>, Mark> known_;
};

/// The first site of `other` that is not as in `one`, of those that both own. `borders` says whether the walls round
/// them count. The two may be in two levels, of which the second has the first one's legend, and must have one size.
std::optional<Site> differingSite(const CopyNeighbours& oneAmong, const Group& one, const CopyNeighbours& otherAmong,
                                  const Group& other, bool borders);

}  // namespace mazewright
