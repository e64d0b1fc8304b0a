// Which group a thing is in, as edits come and go.
#pragma once

#include "core/base/random.h"
#include "core/level/group_tree.h"
#include "core/level/patch.h"

namespace mazewright {

/// Follows an edit from one level to another. A new thing joins the smallest group whose cells it stands in, or the one
/// without cells that it was put down near while the designer was inside that: `workedIn`. A group with cells is in the
/// one that has those cells too. One that the maze's rim has cut keeps the cells that are left, and is unlinked.
Patch followMembership(const GroupTree& before, const Level& now, const Patch& edit, Serial workedIn,
                       std::vector<std::string>& notes);

/// Gives an id to each group that was typed without one, so that things can be in it.
Patch nameGroups(const Level& level, Random& random);

/// Removes the groups without cells that have lost their last thing.
Patch removeEmptied(const GroupTree& before, const GroupTree& now);

/// The smallest group with more cells than `group`, and all of that one's, which can take it in. Null if there is none.
const Group* roomFor(const GroupTree& tree, const Group& group, const std::vector<std::string>& prefabsInIt);
/// The prefabs of a group and of those inside it.
std::vector<std::string> prefabsIn(const GroupTree& tree, const Group& group);

std::string unlinkedNote(const Level& level, const std::vector<Subject>& copies, std::string_view reason);

}  // namespace mazewright
