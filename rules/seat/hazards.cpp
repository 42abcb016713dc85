#include "rules/seat/hazards.hpp"

#include "rules/seat/wire/place.hpp"

namespace vedette {

const v1::Hazard* find_hazard(std::span<const v1::Hazard> hazards, const v1::Hazard& wanted) {
  const auto found = std::ranges::find_if(hazards, [&](const v1::Hazard& each) {
    return same_place(each.at(), wanted.at()) && each.side() == wanted.side() &&
           each.name() == wanted.name();
  });
  return found == hazards.end() ? nullptr : &*found;
}

const v1::Hazard* find_stock(std::span<const v1::Hazard> hazards, const v1::Hazard& hazard) {
  v1::Hazard stock = hazard;
  stock.clear_at();
  return find_hazard(hazards, stock);
}

Stand stand_of(const Board& board, const v1::Hazard& hazard) {
  return {spot_at(board, hazard.at()).value(), 2 * length_of(hazard.radius())};
}

v1::Hazard with_side(v1::Hazard hazard, const std::string& side) {
  if (hazard.side().empty()) hazard.set_side(side);
  return hazard;
}

}  // namespace vedette
