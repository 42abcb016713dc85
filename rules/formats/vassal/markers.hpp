#pragma once

#include "rules/formats/vassal/counter.hpp"

namespace vedette::vassal {

/// Excludes it, with the reason, if it seems to be scenery, a card or only a marker.
void exclude_if_no_unit(Counter& counter);

/// Whether there is more to show that it is a unit than that nothing says otherwise.
bool looks_like_a_unit(const Counter& counter);

}  // namespace vedette::vassal
