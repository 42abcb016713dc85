#pragma once

// What a seat's units could see, worked out from the map and the weather. Enemy units play no
// part, so the answers are the same whether or not any are there.

#include "rules/seat/command.hpp"
#include "rules/sight/explanation.hpp"
#include "vedette/v1/query.pb.h"

namespace vedette {

/// Any place in a question must be on the map.
v1::SightPreview preview_sight(const Command& command, const OperationalRules& rules,
                               const v1::AskSight& question);

/// Nothing if there is no other hex to look from.
std::optional<v1::Explanation> explain_hex(const Command& command, const OperationalRules& rules,
                                           bool has_aircraft, const v1::AskWhy& question);

v1::Explanation explanation_of(const Sighting& sighting);

}  // namespace vedette
