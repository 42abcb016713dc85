#pragma once

// Two weak players, as baselines for other players and for scenarios, and a passive referee. Like
// `Player`, each returns nothing unless the game is waiting for its seat. Their orders have no ids.

#include <optional>
#include <random>
#include <vector>

#include "rules/bot/tactics.hpp"

namespace vedette::bot {

/// Picks uniformly at random from the legal orders, except conceding.
class RandomPlayer {
 public:
  RandomPlayer(const v1::Briefing& briefing, std::uint64_t seed);

  std::optional<v1::Order> next_order(const Knowledge& knowledge);

 private:
  Seat seat_;
  PublicRules public_rules_;
  std::mt19937_64 random_;
};

/// Sends each unit to its nearest objective as fast as it can go. It fires at what is in range,
/// and assaults only when it must.
class Rusher {
 public:
  explicit Rusher(const v1::Briefing& briefing);

  std::optional<v1::Order> next_order(const Knowledge& knowledge) const;

 private:
  std::optional<v1::Order> rush(const SeatContext& context, const v1::Unit& unit) const;

  Seat seat_;
  PublicRules public_rules_;
  std::vector<Goal> goals_;
};

/// The passive referee: it ends any pause, lets the server's dice decide, and corrects nothing.
std::optional<v1::Order> next_ruling(const SeatContext& referee);

}  // namespace vedette::bot
