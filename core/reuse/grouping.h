#pragma once

#include "core/base/result.h"
#include "core/edit/selection.h"

namespace mazewright {

/// Makes one group of the selected cells, things and groups, but not of the start, and selects it. Groups with cells
/// bring the rectangle round them. It fails where the selection has only a part of a group.
Result<SelectionEdit> groupSelection(const Level& level, const Selection& selection, Random& random);

/// Dissolves the selected groups, and selects what was in them.
SelectionEdit ungroupSelection(const Level& level, const Selection& selection);

/// Makes the selection the first copy of a new prefab. It is grouped first, unless it is one group.
Result<SelectionEdit> makePrefab(const Level& level, const Selection& selection, const std::string& name,
                                 Random& random);
/// Why a name cannot be that of a prefab, which is also the name of its file.
std::optional<std::string> objectionToPrefabName(const std::string& name);

/// Makes plain groups of the linked copies among the subjects.
Patch unlinkCopies(const Level& level, const std::vector<Subject>& subjects);
/// Takes things out of their groups, and into the next one outward.
Patch leaveGroups(const Level& level, const std::vector<Subject>& subjects);

}  // namespace mazewright
