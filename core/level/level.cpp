#include "core/level/level.h"

#include <atomic>

#include "core/level/cells.h"

namespace mazewright {
namespace {

template <class T>
const T* findOwnOrBuiltIn(const std::map<std::string, T>& own, const std::map<std::string, T>& builtIn,
                          const std::string& name) {
    if (const auto found = own.find(name); found != own.end()) return &found->second;
    const auto found = builtIn.find(name);
    return found == builtIn.end() ? nullptr : &found->second;
}

}  // namespace

Serial newSerial() {
    static std::atomic<Serial> last = 0;
    return ++last;
}

std::vector<std::string> Player::carriedWeapons() const {
    std::vector<std::string> carried = weapons;
    if (std::find(carried.begin(), carried.end(), weapon) == carried.end()) carried.insert(carried.begin(), weapon);
    return carried;
}

const Material* Settings::findMaterial(const std::string& material) const {
    return findOwnOrBuiltIn(materials, builtInMaterials(), material);
}

const Sheet* Settings::findSheet(const std::string& sheet) const {
    return findOwnOrBuiltIn(sheets, builtInSheets(), sheet);
}

const ModelSource* Settings::findModel(const std::string& model) const {
    return findOwnOrBuiltIn(models, builtInModels(), model);
}

std::vector<std::string> obtainableWeapons(const Level& level) {
    std::vector<std::string> names = level.player.carriedWeapons();
    for (const Pickup& pickup : *level.pickups) {
        if (pickup.weapon && std::ranges::count(names, *pickup.weapon) == 0) names.push_back(*pickup.weapon);
    }
    return names;
}

Level emptyLevel(int columns, int rows) {
    Level level;
    level.maze.reset(columns, rows);
    for (std::size_t side = 0; side < kSides; ++side)
        forEachCell(sideOf(allCellsOf(level.maze), side),
                    [&](Cell cell) { level.maze.set(edgeOf(cell, side), kPlain); });
    level.player.at = level.maze.centreOf({columns / 2, rows - 1});
    return level;
}

}  // namespace mazewright
