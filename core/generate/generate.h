#pragma once

#include <span>
#include <stop_token>

#include "core/base/result.h"
#include "core/level/patch.h"

namespace mazewright {

struct Plot;

struct Generator {
    std::string_view name;  ///< `backtracker`
    const char* label = "";
    const char* help = "";
    int columns = 16;  ///< A size that shows it well.
    int rows = 16;
    int leastSide = 1;   ///< Cells.
    bool isMaze = true;  ///< It has corridors: it takes `braid`, and is walled in.
    Result<void> (*build)(Plot&) = nullptr;
    bool hasStoreys = false;
    bool hasKeys = false;
};

std::span<const Generator> generators();
/// In any letter case. Null for an unknown name.
const Generator* findGenerator(std::string_view name);

constexpr int kTowerStoreys = 3;
constexpr int kDungeonKeys = 3;
constexpr int kMostKeys = 200;

/// The same options give the same result on every platform.
struct GenerateOptions {
    std::string kind = "backtracker";
    int columns = 16;
    int rows = 16;
    std::uint64_t seed = 1;
    double braid = 0;                 ///< The share of dead ends to remove, from 0 to 1.
    std::optional<int> targets = {};  ///< When absent, a few on a range and none elsewhere.
    std::optional<int> storeys = {};  ///< Of a tower, with the ground. When absent, kTowerStoreys.
    std::optional<int> keys = {};     ///< Of a dungeon. When absent, as many as fit up to kDungeonKeys.
};

// Each of these fails with the reason when the options cannot be met, and soon after a stop is requested.

/// A new level that can be won.
Result<Level> generateLevel(const GenerateOptions& options, const std::stop_token& stop = {});

/// Replaces a level's size, storeys, floors, walls, blocks, entities and start. Its cell size, looks and tuning stay,
/// except that a city brings its own cell size, night and car.
Result<Patch> generateOver(const Level& level, const GenerateOptions& options, const std::stop_token& stop = {});

/// Fills a rectangle of cells, whose size counts in place of the options'. Every way that led into or through it
/// still does. The start, targets and exits in it stay, each at the centre of its cell; other entities in it go.
/// Its floors keep their heights.
Result<Patch> generateInto(const Level& level, const CellRange& region, const GenerateOptions& options,
                           const std::stop_token& stop = {});

}  // namespace mazewright
