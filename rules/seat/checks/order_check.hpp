#pragma once

// Checks whether a seat may give an order. This code cannot read the truth (the hidden game state),
// so no answer can leak it.

#include <optional>
#include <string>

#include "rules/seat/seat_context.hpp"
#include "vedette/v1/order.pb.h"

namespace vedette {

inline constexpr std::size_t longest_order_id = 64;
inline constexpr std::size_t longest_message = 4000;
inline constexpr int longest_path = 1000;

v1::Rejection rejection_of(const v1::Order& order, v1::RejectionCode code, std::string message);

/// An order without a valid id cannot be told apart from others, so it cannot be journalled.
std::optional<v1::Rejection> check_order_id(const v1::Order& order);

bool is_for_another_seat(const Seat& sender, const v1::Order& order);

/// Nothing if the order is legal. One for another seat must then be checked as that seat's too.
std::optional<v1::Rejection> check_order(const SeatContext& context, const v1::Order& order);

/// Rechecks a sealed order just before it is carried out.
std::optional<v1::Rejection> check_sealed_order(const SeatContext& context, const v1::Order& order);

}  // namespace vedette
