// The things of a group, in a form in which those of two copies can be compared.
#pragma once

#include "core/level/references.h"
#include "core/reuse/frames.h"

namespace mazewright {

struct Contents {
    Contents(Group group, std::vector<Entity> all);
    Contents(const GroupTree& tree, const Group& group);

    /// Null if it has no such thing.
    const Entity* localOf(Serial serial) const;

    Group frame;
    std::vector<Entity> things;  ///< As the level has them.
    /// The same at facing 0 round the origin. Their links hold serials in place of ids, and none lead outside.
    std::vector<Entity> local;
    std::unordered_map<Serial, std::size_t> indices;
};

/// A thing of `Contents::local` as it lies in a frame.
Entity inFrame(Entity local, const Group& frame, int storeyCount);
/// Whether two values of a field are the same but for rounding.
bool areClose(const Field& field, const Value& one, const Value& other);
/// Whether two things of `Contents::local` are the same, apart from their ids and links.
bool areAlike(const Entity& one, const Entity& other);

/// For things of one copy, and the copy itself, the serials of their likes in another.
using Twins = std::unordered_map<Serial, Serial>;

/// Pairs off things by their kinds and places, and then those that differ only in place. `loosely` pairs off the rest
/// of each kind as well. Nothing in the file says which are twins, so hand-typed copies work too.
Twins twinsBetween(const Contents& one, const Contents& other, bool loosely = false);

/// The links of a thing of `Contents::local`, as the serials of their ends' twins. An end without one is 0.
std::vector<Serial> twinLinks(const Entity& local, const LinkSlot& slot, const Twins& twins);

/// Where in `other` a thing differs from its twin in `one`, is missing or is extra.
std::optional<Vec2> differingPlace(const Contents& one, const Contents& other);

RecordView viewOf(const Entity& entity);

}  // namespace mazewright
