#include "core/level/custom_map.h"

#include <array>

#include "core/base/names.h"

namespace mazewright {

const CustomData* entryOf(const CustomData& map, std::string_view key) {
    const auto found = std::find(map.keys.begin(), map.keys.end(), key);
    return found == map.keys.end() ? nullptr : &map.items[static_cast<std::size_t>(found - map.keys.begin())];
}

void setEntry(Custom& map, std::string_view key, CustomData data) {
    const bool removes = data.form == CustomData::Form::Absent;
    if (removes && entryOf(*map, key) == nullptr) return;
    CustomData& own = map.edit();
    if (own.form != CustomData::Form::Map) own = {CustomData::Form::Map};
    const auto index = std::find(own.keys.begin(), own.keys.end(), key) - own.keys.begin();
    if (removes) {
        own.keys.erase(own.keys.begin() + index);
        own.items.erase(own.items.begin() + index);
        if (own.keys.empty()) map = {};
    } else if (index < std::ssize(own.keys)) {
        own.items[static_cast<std::size_t>(index)] = std::move(data);
    } else {
        own.keys.emplace_back(key);
        own.items.push_back(std::move(data));
    }
}

bool isUnset(const CustomData& data) {
    return data.form == CustomData::Form::Absent ||
           (data.form == CustomData::Form::Plain && (data.text == "~" || sameName(data.text, "null")));
}

bool isScalar(const CustomData& data) {
    return data.form == CustomData::Form::Plain || data.form == CustomData::Form::Text;
}

CustomData wordData(const std::string& text) {
    constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz";
    constexpr std::array kMeanings{"y", "n", "yes", "no", "on", "off", "true", "false", "null", "none"};
    const std::string lowered = lowerCase(text);
    const bool isWord = lowered.find_first_of(kLetters) == 0 &&
                        lowered.find_first_not_of(std::string(kLetters) + "0123456789_-") == std::string::npos &&
                        std::ranges::count(kMeanings, lowered) == 0;
    return {isWord ? CustomData::Form::Plain : CustomData::Form::Text, text};
}

std::vector<std::string> wordsIn(const CustomData& data) {
    std::vector<std::string> words;
    const auto add = [&](const CustomData& each) {
        const bool isNone = isUnset(each) || (each.form == CustomData::Form::Plain && sameName(each.text, "none"));
        if (isScalar(each) && !isNone && !each.text.empty()) words.push_back(each.text);
    };
    add(data);
    if (data.form == CustomData::Form::List) std::ranges::for_each(data.items, add);
    return words;
}

}  // namespace mazewright
