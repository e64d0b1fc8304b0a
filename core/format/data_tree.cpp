#include "core/format/data_tree.h"

#include "core/base/number_text.h"
#include "core/base/overloaded.h"

namespace mazewright {

DataTree leaf(double number) { return {DataTree::Form::Plain, numberText(number)}; }
DataTree leaf(std::string_view text) { return {DataTree::Form::Text, std::string(text)}; }
DataTree leaf(Vec2 place) { return {.form = DataTree::Form::List, .items = {leaf(place.x), leaf(place.z)}}; }
DataTree flagLeaf(bool flag) { return {DataTree::Form::Plain, flag ? "true" : "false"}; }

DataTree& branch(DataTree& map, std::string_view key) {
    const std::string_view first = key.substr(0, key.find('.'));
    const auto index = static_cast<std::size_t>(std::ranges::find(map.keys, first) - map.keys.begin());
    if (index == map.keys.size()) {
        map.keys.emplace_back(first);
        map.items.push_back({DataTree::Form::Map});
    }
    return first == key ? map.items[index] : branch(map.items[index], key.substr(first.size() + 1));
}

DataTree treeOf(const Field& field, const Value& value) {
    return std::visit(
        Overloaded{[&](std::monostate) { return leaf(field.noneWord); },  //
                   [](bool flag) { return flagLeaf(flag); },              //
                   [](double number) { return leaf(number); }, [](const std::string& text) { return leaf(text); },
                   [](const Custom& custom) { return *custom; }, [](const auto& items) { return listOfLeaves(items); }},
        value);
}

void addFields(DataTree& map, const RecordView& record, int version) {
    for (const Field& field : record.fields()) {
        if (field.version > version) continue;
        DataTree value = treeOf(field, record.get(field));
        if (value.form != DataTree::Form::Absent) branch(map, field.key) = std::move(value);
    }
}

}  // namespace mazewright
