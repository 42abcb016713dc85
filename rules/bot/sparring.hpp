#pragma once

// Two weak players, to measure others and scenarios against, and an idle referee. Like `Player`,
// each gives nothing unless the game waits for its seat. Their orders have no ids.

#include <optional>
#include <random>
#include <vector>

#include "rules/bot/tactics.hpp"

namespace vedette::bot {

/// Gives any legal order but a concession, each as likely as the next.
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

/// It ends any pause, lets the server's dice decide, and corrects nothing.
std::optional<v1::Order> next_ruling(const SeatContext& referee);

}  // namespace vedette::bot
