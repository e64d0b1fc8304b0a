#pragma once

#include <unordered_map>

#include "core/level/patch.h"

namespace mazewright {

/// The edit that turns one level into another. Entities are matched by serial.
Patch patchBetween(const Level& before, const Level& after);

/// Collects the edits to a level, each of which sees the ones before.
struct EditChain {
    Level level;
    Patch patch = {};

    void add(Patch next) {
        applyPatch(level, next);
        patch.append(std::move(next));
    }
};

/// Gives each entity of `level` the serial of its like in `earlier`: the one with its id or, without an id, the next
/// that has none. Returns the serials that they had, by those that they got.
std::unordered_map<Serial, Serial> inheritSerials(Level& level, const Level& earlier);
/// The level with some serials exchanged for others.
Level withSerials(Level level, const std::unordered_map<Serial, Serial>& exchanges);

}  // namespace mazewright
