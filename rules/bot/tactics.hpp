#pragma once

// How the bot uses one unit. Each tactic returns a legal order, or nothing.

#include <cstdint>
#include <optional>
#include <vector>

#include "rules/seat/seat_context.hpp"
#include "vedette/v1/briefing.pb.h"

namespace vedette::bot {

/// In the order that they move, so that scouts find the enemy before others run into it.
enum class Duty : std::uint8_t { scout, line, support };

struct Goal {
  Spot at;
  /// A unit within this distance has reached the goal.
  Length radius = 0;
  int worth = 1;
};

/// The objectives, or the middle of the board if there are none.
std::vector<Goal> goals_in(const v1::Briefing& briefing, const Board& board);

/// Counts both current contacts and recent last-known positions.
bool is_an_enemy_near(const SeatContext& context, Spot spot, Length range);

Duty duty_of(const KnownUnit& unit);
bool is_commandable(const SeatContext& context, const KnownUnit& unit);
bool is_free_to_move(const SeatContext& context, const KnownUnit& unit);

std::optional<v1::Order> instruct(const SeatContext& context, const KnownUnit& unit);
std::optional<v1::Order> advance(const SeatContext& context, const KnownUnit& unit,
                                 const Goal& goal, std::uint32_t turns_left);
/// Fires at the least covered enemy in range, and of those the weakest.
std::optional<v1::Order> shoot(const SeatContext& context, const KnownUnit& unit);
std::optional<v1::Order> shoot_at_first_seen(const SeatContext& context, const KnownUnit& unit);
std::optional<v1::Order> storm(const SeatContext& context, const KnownUnit& unit);

std::optional<v1::Order> if_legal(const SeatContext& context, v1::Order order);

}  // namespace vedette::bot
