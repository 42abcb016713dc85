#pragma once

// Whether a seat may give an order. The truth is out of reach here, so no answer can leak it.

#include <optional>
#include <string>

#include "rules/seat/seat_context.hpp"
#include "vedette/v1/order.pb.h"

namespace vedette {

inline constexpr std::size_t longest_order_id = 64;
inline constexpr std::size_t longest_message = 4000;
inline constexpr int longest_path = 1000;

v1::Rejection rejection_of(const v1::Order& order, v1::RejectionCode code, std::string message);

/// An order that fails this cannot be told apart from others, and so cannot be journalled.
std::optional<v1::Rejection> check_order_id(const v1::Order& order);

/// Nothing if the order is legal.
std::optional<v1::Rejection> check_order(const SeatContext& context, const v1::Order& order);

/// Whether an order that was sealed can still be carried out, now that its time has come.
std::optional<v1::Rejection> check_sealed_order(const SeatContext& context, const v1::Order& order);

}  // namespace vedette
