#pragma once

#include <optional>
#include <vector>

#include "rules/bot/tactics.hpp"
#include "vedette/v1/briefing.pb.h"
#include "vedette/v1/order.pb.h"

namespace vedette::bot {

/// The built-in opponent. It keeps its random deployment, spreads its units over the objectives by
/// way of cover and high ground, digs in there, fires at what it can, and assaults at fair odds. It
/// is stateless: each order depends only on the briefing and the seat's knowledge.
class Player {
 public:
  explicit Player(const v1::Briefing& briefing);

  /// The suggested order. Nothing unless the seat is a player's and the game is waiting for it.
  std::optional<v1::Order> advice(const Knowledge& knowledge) const;
  /// `advice`, numbered.
  std::optional<v1::Order> next_order(const Knowledge& knowledge) const;
  const std::vector<Goal>& goals() const { return goals_; }

 private:
  std::vector<Goal> assign_goals(const SeatContext& context) const;
  std::optional<v1::Order> next_move(const SeatContext& context) const;

  Seat seat_;
  PublicRules public_rules_;
  std::vector<Goal> goals_;
  std::uint32_t last_turn_;
};

/// Fills in the order's id and its assumed sequence.
void number_order(v1::Order& order, const Knowledge& knowledge);

}  // namespace vedette::bot
