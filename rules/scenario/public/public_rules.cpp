#include "rules/scenario/public/public_rules.hpp"

#include "rules/sight/policies/line_of_fire.hpp"

namespace vedette {

bool PublicRules::can_aim(const Stand& firer, const Stand& target) const {
  return !line_of_fire || has_line_of_fire(board, *line_of_fire, firer, target);
}

bool PublicRules::are_friends(const std::string& first, const std::string& second) const {
  if (first == second) return true;
  if (!alliances.contains(first) || !alliances.contains(second)) return false;
  return !alliances.at(first).empty() && alliances.at(first) == alliances.at(second);
}

const Seat* PublicRules::find_seat(std::string_view name) const {
  const auto found = std::ranges::find(seats, name, &Seat::name);
  return found == seats.end() ? nullptr : &*found;
}

const Zone* PublicRules::find_zone(std::string_view id) const {
  const auto found = std::ranges::find(zones, id, &Zone::id);
  return found == zones.end() ? nullptr : &*found;
}

}  // namespace vedette
