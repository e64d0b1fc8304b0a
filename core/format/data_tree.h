#pragma once

#include "core/level/field.h"

namespace mazewright {

/// Maps, lists and scalars on their way to JSON: `custom` data, an exported level or the schema.
using DataTree = CustomData;

DataTree leaf(double number);
DataTree leaf(std::string_view text);
DataTree leaf(Vec2 place);
DataTree flagLeaf(bool flag);

template <class Items>
DataTree listOfLeaves(const Items& items) {
    DataTree list{DataTree::Form::List};
    for (const auto& item : items) list.items.push_back(leaf(item));
    return list;
}

/// The value under a key of a map, which starts as an empty map. `patrol.speed` is two keys deep.
DataTree& branch(DataTree& map, std::string_view key);

/// A field that is switched off holds its word. `custom` may be absent.
DataTree treeOf(const Field& field, const Value& value);
/// Puts every field that a record has in one version of the format into a map.
void addFields(DataTree& map, const RecordView& record, int version);

}  // namespace mazewright
