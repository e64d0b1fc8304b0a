#pragma once

#include "core/analysis/orders/model.h"

namespace mazewright::analysis {

/// What spares a search most of the orders in which keys can be spent. Both are by deed.
struct LockTraits {
    /// Only a dead end with nothing in it lies behind the door.
    std::vector<bool> isBarren;
    /// Right behind it lies a key like the one that it takes, to which there is no other way; or the win.
    std::vector<bool> paysBack;
};

LockTraits lockTraitsOf(const Model& model);

}  // namespace mazewright::analysis
