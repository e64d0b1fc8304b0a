#pragma once

#include "core/base/random.h"
#include "core/base/result.h"
#include "core/level/patch.h"
#include "core/reuse/copy_sites.h"

namespace mazewright {

/// What an edit means for a level's groups.
struct Consequences {
    Patch patch;
    std::vector<std::string> notes = {};  ///< What the designer would not expect, in whole sentences.
    std::size_t copies = 0;               ///< Of the prefab with the most, among those that changed.
};

/// The edit that must follow another, which has made `level` what it is. New things join the group that they were put
/// down in, and what changed in one linked copy changes in all. `workedIn` is the serial of the group that the
/// designer was inside, or 0.
Consequences followGroups(const Level& level, const Patch& edit, Serial workedIn, Random& random);

/// A place in `other` at which two copies of one level differ.
std::optional<Vec2> differenceBetween(const CopyNeighbours& among, const Group& one, const Group& other);
/// The copy that most of a prefab's copies are like, if most are alike.
const Group& usualCopyOf(const CopyNeighbours& among, const std::string& prefab);
/// Makes copies like another. Those of another size cannot be.
Result<Consequences> conformCopies(const Level& level, const Subject& model, const std::vector<Subject>& copies,
                                   Random& random);

}  // namespace mazewright
