#pragma once

// Whether a seat may give an order. The truth is out of reach here, so no answer can leak it.

#include <optional>
#include <string>
#include <string_view>

#include "rules/seat/knowledge.hpp"
#include "rules/seat/theatre.hpp"
#include "vedette/v1/order.pb.h"

namespace vedette {

inline constexpr std::size_t longest_order_id = 64;
inline constexpr int longest_path = 1000;

v1::Rejection rejection_of(const v1::Order& order, v1::RejectionCode code, std::string message);

/// An order that fails this cannot be told apart from others, and so cannot be journalled.
std::optional<v1::Rejection> check_order_id(const v1::Order& order);

/// Nothing if the order is legal. `side` is the id of the seat's side, and empty for the referee.
std::optional<v1::Rejection> check_order(const Theatre& theatre, const Knowledge& knowledge,
                                         std::string_view side, const v1::Order& order);

bool has_marker(const v1::Unit& unit, MarkerSet markers);

}  // namespace vedette
