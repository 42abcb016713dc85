#pragma once

// Orders, without ids. Lists of units and hexes are separated by spaces.

#include <string>

#include "vedette/v1/order.pb.h"

namespace vedette::test {

v1::Order move(const std::string& units, const std::string& path, bool off_road = false);
v1::Order end_phase();
v1::Order end_movement(const std::string& units);
v1::Order attack(const std::string& stack, const std::string& target, bool prepared = false);
v1::Order choose_top(const std::string& unit);
v1::Order destroy(const std::string& units);

v1::Order with_id(const std::string& id, v1::Order order);

}  // namespace vedette::test
