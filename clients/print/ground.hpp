#pragma once

#include <string>
#include <vector>

#include "clients/print/svg.hpp"
#include "rules/scenario/public/movement_costs.hpp"

namespace vedette::print {

/// One entry in the map's key.
struct Swatch {
  std::string name;
  std::string fill;
};

/// Draws the terrain, lightly if it is over a picture. Returns the key for what it drew.
std::vector<Swatch> draw_ground(Element parent, const Layout& layout,
                                const MovementCosts& movement_costs, bool is_over_a_picture);

}  // namespace vedette::print
