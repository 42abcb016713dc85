#pragma once

// A game's Seating, which lets lists of games be shown without loading any.

#include <string>

#include "rules/umpire/game.hpp"
#include "storage/journal.hpp"
#include "vedette/journal/v1/players.pb.h"

namespace vedette::host {

/// Brings it up to date, starting from an empty one if need be. Each seat's part follows from that
/// seat's knowledge alone, and what has changed in it is shown from `shown_ms`.
void update_seating(record::Seating& seating, const Game& game, const storage::Access& access,
                    std::int64_t shown_ms);

/// An empty one if the seat has had no player or webhook.
const v1::Standing& latest_standing(const record::SeatRecord& seat);

/// Unspecified for the referee's seat in a game that has none.
v1::SeatState state_in(const record::Seating& seating, const std::string& seat);

storage::Seating seating_to_store(const record::Seating& seating);

}  // namespace vedette::host
