#pragma once

#include <string>
#include <vector>

#include "clients/print/svg.hpp"
#include "rules/scenario/public/movement_costs.hpp"

namespace vedette::print {

/// A line of the key.
struct Swatch {
  std::string name;
  std::string fill;
};

/// Over a picture it is drawn lightly. Gives the terrain that it has drawn.
std::vector<Swatch> draw_ground(Element parent, const Layout& layout,
                                const MovementCosts& movement_costs, bool is_over_a_picture);

}  // namespace vedette::print
