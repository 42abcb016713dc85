#pragma once

// Two weak players, as baselines for other players and for scenarios, and a passive referee. Like
// `Player`, each returns nothing unless the game is waiting for its seat. Their orders have no ids.

#include <optional>
#include <random>
#include <vector>

#include "rules/bot/tactics.hpp"

namespace vedette::bot {

/// Picks uniformly at random from the legal orders, except conceding.
std::optional<v1::Order> random_order(const SeatContext& context, std::mt19937_64& random);

/// Sends each unit to its nearest goal as fast as it can go. It fires at what is in range, and
/// assaults only when it must.
std::optional<v1::Order> rushing_order(const SeatContext& context, const std::vector<Goal>& goals);

/// The passive referee: it ends any pause, lets the server's dice decide, and corrects nothing.
std::optional<v1::Order> next_ruling(const SeatContext& referee);

}  // namespace vedette::bot
