#pragma once

#include "core/level/subject.h"

namespace mazewright {

// A reference is a name in a field that refers to something. A link is a reference to another entity, by its id.

using Names = std::vector<std::string>;

/// Those in the value of a Text or Names field.
Names namesIn(const Value& value);
/// A Text field takes the first name, or else its word for none.
void setNames(const Record& record, const Field& field, const Names& names);
/// Lets `change` rewrite the names in each field that refers to one sort of thing.
void changeNames(const Record& record, Refers refers, const std::function<void(Names&)>& change);
bool refersTo(const RecordView& record, Refers refers, const std::function<bool(const std::string&)>& matches);

/// The entities that link to an id which matches.
std::vector<Subject> linkedTo(const Level& level, const std::function<bool(const std::string&)>& matches);
/// Calls `visit(from, to)` with the outlines at the two ends of every link.
void forEachLink(const Level& level, const std::function<void(const Solid&, const Solid&)>& visit);

}  // namespace mazewright
