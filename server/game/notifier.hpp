#pragma once

// Which notices a change calls for. Like a Standing, each follows from its seat's knowledge alone.

#include <span>
#include <vector>

#include "server/game/seating.hpp"

namespace vedette::host {

/// A change that has been made in memory, and is yet to be stored.
struct Occasion {
  const std::string& game_id;
  std::span<const EncodedEntry> entries;
  /// It has ended a phase.
  bool moves_on;
  const record::Seating& before;
  const storage::Access& access_before;
  const storage::Access& access;
  /// The seats that are connected. Their notices wait `away_ms`, and lapse if they are heeded.
  std::span<const SeatIndex> present;
  std::int64_t away_ms;
  /// When its frames leave.
  std::int64_t shown_ms;
};

/// `seating` has been brought up to date, and this adds to it what is needed for later notices.
std::vector<storage::Notice> notices_for(const Occasion& occasion, const Game& game,
                                         record::Seating& seating);

/// For a new game: one for each player in it but its creator.
std::vector<storage::Notice> offers_of_a_rematch(const std::string& game_id,
                                                 const record::Seating& seating,
                                                 std::int64_t due_ms);

}  // namespace vedette::host
