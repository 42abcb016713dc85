#pragma once

#include <string>

#include "rules/scenario/scenario.hpp"
#include "vedette/v1/briefing.pb.h"

namespace vedette {

/// What sets one game of a scenario apart from another.
struct GameParameters {
  /// Random. A scenario's seed replaces it.
  std::string dice_secret;
  bool refereed = true;
  /// When the first phase began, in milliseconds since 1970.
  std::int64_t started_ms = 0;
};

/// What anyone may read before a game exists: the part of the briefing common to all seats, and the
/// names of the players' seats.
v1::Briefing public_briefing(const Scenario& scenario);

/// The public part of a scenario, plus what it tells this seat alone. It never reads units or
/// future weather.
v1::Briefing briefing_for(const Scenario& scenario, const GameParameters& parameters,
                          SeatIndex seat);

void write_sides(const Scenario& scenario, google::protobuf::RepeatedPtrField<v1::Side>& sides);

}  // namespace vedette
