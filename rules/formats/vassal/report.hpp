#pragma once

#include <string>
#include <vector>

#include "rules/formats/vassal/counter.hpp"
#include "rules/formats/vassal/words.hpp"

namespace vedette::vassal {

/// Says whose each counter was taken to be, and which were left out.
void report_counters(const std::vector<Counter>& counters, const std::vector<std::string>& sides,
                     Findings& findings);

/// Says what the module would have done in VASSAL, and does not do here.
void report_behaviour(const Module& module, const PieceReader& reader, Findings& findings);

}  // namespace vedette::vassal
