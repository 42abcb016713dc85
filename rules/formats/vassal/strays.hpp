#pragma once

// Counters whose side nothing in the module names.

#include <string>
#include <vector>

#include "rules/formats/vassal/counter.hpp"
#include "rules/formats/vassal/images.hpp"

namespace vedette::vassal {

/// Counters that seem to belong together. One with no name is only what was left over.
struct Family {
  std::string name;
  std::vector<Counter*> members;
};

/// Gives each counter that has no side one, by its family, its colour or its neighbours, or else
/// excludes it. The largest families come first.
void settle_strays(const std::vector<Family>& families, std::size_t sides, Images& images);

}  // namespace vedette::vassal
