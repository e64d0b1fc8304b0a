#include "core/level/looks.h"

namespace mazewright {

const std::map<std::string, Material>& builtInMaterials() {
    static const auto materials = [] {
        // Metres that one repeat of each texture covers.
        const std::map<std::string, double> scales{
            {"asphalt", 4}, {"brick", 2}, {"concrete", 3}, {"facade", 4}, {"grass", 4}, {"hedge", 2}, {"metal", 2},
            {"plaster", 3}, {"roof", 2},  {"sand", 4},     {"stone", 3},  {"tiles", 2}, {"water", 4}, {"wood", 2}};
        std::map<std::string, Material> all;
        for (const auto& [name, scale] : scales) all[name] = {Color{}, name, scale};
        all["lava"] = {.color = {}, .texture = "lava", .scale = 4, .glow = 1};
        return all;
    }();
    return materials;
}

const std::map<std::string, Sheet>& builtInSheets() {
    static const std::map<std::string, Sheet> sheets{{"dish", {"dish", 32, 8}}};
    return sheets;
}

const std::map<std::string, ModelSource>& builtInModels() {
    static const std::map<std::string, ModelSource> models{
        {"barrel", {"barrel"}}, {"crate", {"crate"}}, {"table", {"table"}}, {"torch", {"torch"}}};
    return models;
}

const std::map<std::string, Sky>& builtInSkies() {
    static const std::map<std::string, Sky> skies{
        {"day", {{0x3d7fd6}, {0xcfe0ee}, {0x8c8270}, {0xa0a8b6}, 0.4, false}},
        {"dusk", {{0x2b3a72}, {0xf0b488}, {0xa07448}, {0x8886a0}, 0.3, false}},
        {"overcast", {{0x8a94a0}, {0xc9ced3}, {0x505050}, {0xaeb2b8}, 0.85, false}},
        {"night", {{0x0c1430}, {0x03040a}, {0x505c78}, {0x7c849e}, 0, true}},
        {"none", {{0x000000}, {0x000000}, {0x787878}, {0xa4a4a4}, 0, false}}};
    return skies;
}

Sky skyOf(const Environment& environment) {
    if (builtInSkies().contains(environment.sky)) return builtInSkies().at(environment.sky);
    Sky plain = builtInSkies().at("none");
    plain.zenith = plain.horizon = parseColor(environment.sky).value_or(plain.zenith);
    return plain;
}

Color fogColorOf(const Environment& environment) { return environment.fogColor.value_or(skyOf(environment).horizon); }

}  // namespace mazewright
