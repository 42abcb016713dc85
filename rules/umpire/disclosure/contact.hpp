#pragma once

// What the rules let a side know of the enemy at this instant (8.5). A contact is built up from
// what may be known. It is never built whole and then filtered.

#include <optional>

#include "rules/umpire/state/truth.hpp"
#include "vedette/v1/contact.pb.h"

namespace vedette {

/// Whether the unit is part of one of the viewer's contacts.
bool is_shown(const Truth& truth, Viewer viewer, UnitIndex unit);

/// The viewer's contact in this place, without an id.
std::optional<v1::Contact> contact_in(const Truth& truth, Viewer viewer, Spot spot);

/// The counter details of one side's units, for a viewer that may examine them.
v1::Contents contents_of(const Truth& truth, std::span<const UnitIndex> units);

/// Compares everything but id and place.
bool look_alike(const v1::Contact& first, const v1::Contact& second);

}  // namespace vedette
