#pragma once

#include "core/level/subject.h"

namespace mazewright {

// A reference is a name in a field that refers to something. A link is a reference to another entity, by its id.

using Names = std::vector<std::string>;

/// Those in the value of a Text or Names field, or in all entries of a map of links.
Names namesIn(const Value& value);
/// A Text field takes the first name, or else its word for none.
void setNames(const Record& record, const Field& field, const Names& names);
/// Lets `change` rewrite the names in each field that refers to one sort of thing.
void changeNames(const Record& record, Refers refers, const std::function<void(Names&)>& change);
bool refersTo(const RecordView& record, Refers refers, const std::function<bool(const std::string&)>& matches);

/// One list of links: a field, or an entry of a field that holds a map of them.
struct LinkSlot {
    const Field* field = nullptr;
    std::string key = {};
    bool operator==(const LinkSlot&) const = default;
};

/// Those that either of two records of one kind has.
std::vector<LinkSlot> linkSlotsOf(const RecordView& one, const RecordView& other);
Names linksAt(const RecordView& record, const LinkSlot& slot);
void setLinksAt(const Record& record, const LinkSlot& slot, const Names& ids);

/// The entities that link to an id which matches.
std::vector<Subject> linkedTo(const Level& level, const std::function<bool(const std::string&)>& matches);
/// Lets `change` rewrite the ids in each field of links.
void changeLinks(const Record& record, const std::function<void(Names&)>& change);

/// What a link does to the entity that has it.
enum class LinkSense { Enables, Shuts, LeadsTo, Unlocks, Mentions, Summons, Races };

/// A link as it is drawn: from the cause to the effect.
struct Arrow {
    Subject from;
    Subject to;
    Solid tail;  ///< The outlines of the two.
    Solid head;
    LinkSense sense = LinkSense::Enables;
    std::uint32_t ink = 0;
};

inline bool isCheckpoint(const Level& level, const Placed& entity) {
    return std::ranges::count(level.settings.race.checkpoints, entity.id) > 0;
}
/// The triggers of the race, in its order. An id that names none is left out.
std::vector<const Trigger*> checkpointsOf(const Level& level);

/// Calls `visit(arrow)` for every link, and for the way from each checkpoint to the next.
void forEachLink(const Level& level, const std::function<void(const Arrow&)>& visit);

/// The links that begin or end at one of the subjects, and those between keys and their doors. Of those there are
/// so many that only a selection shows them.
std::vector<Arrow> arrowsOf(const Level& level, const std::vector<Subject>& subjects);

}  // namespace mazewright
