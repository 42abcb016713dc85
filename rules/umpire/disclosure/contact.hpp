#pragma once

// What the rules let a side know of the enemy at this instant (8.5). A contact is built up from
// what may be known. It is never built whole and then filtered.

#include <optional>

#include "rules/seat/packed/known_contact.hpp"
#include "rules/umpire/state/truth.hpp"

namespace vedette {

/// Whether the unit is part of one of the viewer's contacts.
bool is_shown(const Truth& truth, Viewer viewer, UnitIndex unit);

/// What the viewer may know of a contact in this place. Nothing if it has none there.
std::optional<ContactLook> contact_in(const Truth& truth, Viewer viewer, Spot spot);

/// The counter details of one side's units, for a viewer that may examine them.
v1::Contents contents_of(const Truth& truth, std::span<const UnitIndex> units);

}  // namespace vedette
