// Wires two entities together, whichever of them is named first.
#pragma once

#include "core/base/random.h"
#include "core/level/patch.h"
#include "core/level/references.h"
#include "core/level/typed_fields.h"

namespace mazewright {

/// The kinds that a link can start from. An object's may end at any other.
const std::vector<Part>& wirableParts();

/// A link that two entities have, or could have.
struct Connection {
    Subject owner;  ///< Its field holds the link.
    Subject other;
    const Field* field = nullptr;
    LinkSense sense = LinkSense::Enables;
    bool exists = false;
    std::shared_ptr<const TypedFields> typed = {};  ///< Holds `field`, if the owner is an object.
};

/// Nothing if the two do not fit. A key locks a door. Where either could wait for the other, the second does.
/// With `shuts`, anything closes a door instead of opening it.
std::optional<Connection> connectionOf(const Level& level, const Subject& first, const Subject& second, bool shuts);

/// Makes the link, or takes it away if it exists. An end that needs an id gets one.
Patch toggleConnection(const Level& level, const Connection& connection, Random& random);

}  // namespace mazewright
