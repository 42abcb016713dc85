#pragma once

// In free play, players make up ids for their new units. Refusing one that an enemy already has
// would give that enemy away, so both keep it, and the truth knows the later unit as ID@SIDE.
// With couriers that goes for a friend's too, so there each seat's name stands for its side.

#include <functional>
#include <string>
#include <string_view>

#include "vedette/v1/event.pb.h"

namespace vedette {

/// ID@SIDE, whether or not `id` is that already.
std::string qualified_id(std::string_view id, std::string_view side);
/// What the side calls its unit.
std::string own_id(std::string_view id, std::string_view side);

using IdVisitor = std::function<void(std::string& id)>;
/// Visits the id of each unit that the order names, but for one that it would create.
void for_each_unit_id(v1::Order& order, const IdVisitor& visit);
/// For an event that a player may be told.
void for_each_unit_id(v1::Event& event, const IdVisitor& visit);

/// The order, as the side would name its units.
v1::Order with_own_ids(v1::Order order, const std::string& side);

}  // namespace vedette
