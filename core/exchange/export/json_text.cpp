#include "core/exchange/export/json_text.h"

#include <nlohmann/json.hpp>

#include "core/base/names.h"

namespace mazewright {
namespace {

using Form = CustomData::Form;

std::string jsonString(const std::string& text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string jsonScalar(const std::string& spelling) {
    if (spelling.empty() || spelling == "~") return "null";
    for (const char* word : {"null", "true", "false"}) {
        if (sameName(spelling, word)) return word;
    }
    const bool startsLikeNumber = spelling.find_first_of("-0123456789") == 0;
    return startsLikeNumber && nlohmann::json::accept(spelling) ? spelling : jsonString(spelling);
}

bool fitsOneLine(const CustomData& node) {
    const auto isFlat = [](const CustomData& item) { return item.items.empty(); };
    return node.items.empty() || (node.form == Form::List && std::all_of(node.items.begin(), node.items.end(), isFlat));
}

void appendJson(std::string& out, const CustomData& node, const std::string& indent, bool isCompact) {
    if (node.form != Form::List && node.form != Form::Map) {
        out += node.form == Form::Text ? jsonString(node.text) : jsonScalar(node.text);
        return;
    }
    const bool isMap = node.form == Form::Map;
    const bool oneLine = isCompact || fitsOneLine(node);
    const std::string inner = indent + "  ";
    out += isMap ? '{' : '[';
    for (std::size_t index = 0; index < node.items.size(); ++index) {
        if (index > 0) out += oneLine ? ", " : ",";
        if (!oneLine) out += '\n' + inner;
        if (isMap) out += jsonString(node.keys[index]) + ": ";
        appendJson(out, node.items[index], inner, isCompact);
    }
    if (!oneLine) out += '\n' + indent;
    out += isMap ? '}' : ']';
}

}  // namespace

std::string jsonText(const CustomData& tree) {
    std::string out;
    appendJson(out, tree, "", false);
    return out + '\n';
}

std::string compactJsonText(const CustomData& tree) {
    std::string out;
    appendJson(out, tree, "", true);
    return out;
}

}  // namespace mazewright
