#pragma once

// A module does not say whose a counter is, so this guesses.

#include <string>
#include <vector>

#include "rules/formats/vassal/counter.hpp"
#include "rules/formats/vassal/images.hpp"

namespace vedette::vassal {

/// Gives each counter that is not excluded a side, or else excludes it. Returns the names of the
/// sides, of which there are 2 to 16.
std::vector<std::string> guess_owners(const std::vector<std::string>& players,
                                      std::vector<Counter>& counters, Images& images,
                                      Findings& findings);

}  // namespace vedette::vassal
