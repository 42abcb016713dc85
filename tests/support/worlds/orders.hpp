#pragma once

// Orders, without ids. Lists of units and places are separated by spaces.

#include <string>

#include "rules/board/board.hpp"
#include "vedette/v1/order.pb.h"

namespace vedette::test {

v1::Place place_named(const std::string& word);
std::string word_for(const Board& board, Spot spot);

v1::Order move(const std::string& units, const std::string& path, bool off_road = false);
v1::Order end_phase();
v1::Order end_movement(const std::string& units);
v1::Order attack(const std::string& stack, const std::string& target, bool prepared = false);
v1::Order choose_top(const std::string& unit);
v1::Order destroy(const std::string& units);
v1::Order deploy(const std::string& units, const std::string& at);
v1::Order dig_in(const std::string& units);
v1::Order fire(const std::string& units, const std::string& target);
v1::Order barrage(const std::string& units, const std::string& target);
v1::Order assault(const std::string& target);
v1::Order act(const std::string& action, const std::string& units, const std::string& target = "");
v1::Order enter_die(const std::string& unit, std::uint32_t face);
v1::Order rewind_to(std::uint64_t sequence);

/// From Protobuf's text format, as in "chat { text: 'hello' }". It throws on a mistake.
void parse_text(const std::string& text, google::protobuf::Message& message);
v1::Order order_of(const std::string& text);
/// `orders` is a StandingOrders, in that format.
v1::Order standing(const std::string& units, const std::string& orders);

v1::Order with_id(const std::string& id, v1::Order order);

}  // namespace vedette::test
