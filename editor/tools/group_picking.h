// The pointer gets at a group through its things and its cells.
#pragma once

#include "editor/document/document.h"
#include "editor/tools/pointer.h"

namespace mazewright {

/// What a click on a thing selects: the outermost group round it that the designer is not inside, or else the thing.
/// `inside` is the group that they are working in, or null.
Subject pickedFor(const GroupTree& tree, const Subject& thing, const Group* inside);

/// The pointer over groups in place of their things. Behind a selected group comes what is in it there.
Pointer overGroups(Pointer pointer, const Document& document);
/// The group that a click on the bare cells there selects.
std::optional<Subject> groupOfCellsUnder(const Pointer& pointer, const Document& document);
/// Whether the pointer is over cells that would move with the selection.
bool isOverSelectedCells(const Pointer& pointer, const Document& document);
/// What a rubber band selects.
std::vector<Subject> pickedIn(const GroupTree& tree, const Area& area, int storey, const Group* inside);

/// The box that marks a group, from its floor to the top of its walls.
Solid frameOf(const GroupTree& tree, const Group& group);

/// A group's frame, as either view marks it.
struct GroupMark {
    enum class Role { Plain, Sibling, Entered, Selected };

    const Group* group = nullptr;
    Role role = Role::Plain;  ///< A sibling is linked to one that is selected or entered.
    std::uint32_t ink = 0;
};
/// For the groups that are not hidden.
std::vector<GroupMark> groupMarksOf(const Document& document);

}  // namespace mazewright
