#pragma once

#include <optional>
#include <vector>

#include "rules/bot/tactics.hpp"
#include "vedette/v1/briefing.pb.h"
#include "vedette/v1/order.pb.h"

namespace vedette::bot {

/// The built-in opponent. It keeps the places that the dice gave it at deployment, spreads its
/// units over the objectives by way of cover and high ground, digs in there, fires at what it can,
/// and assaults at fair odds. It keeps nothing between orders: each follows from the briefing and
/// what the seat knows.
class Player {
 public:
  explicit Player(const v1::Briefing& briefing);

  /// Nothing unless the game waits for this seat, and it is a player's.
  std::optional<v1::Order> advice(const Knowledge& knowledge) const;
  /// The same, with an id and the sequence that it assumes.
  std::optional<v1::Order> next_order(const Knowledge& knowledge) const;

 private:
  std::vector<Goal> assign_goals(const SeatContext& context) const;
  std::optional<v1::Order> next_move(const SeatContext& context) const;

  Seat seat_;
  PublicRules public_rules_;
  std::vector<Goal> goals_;
  std::uint32_t last_turn_;
};

}  // namespace vedette::bot
