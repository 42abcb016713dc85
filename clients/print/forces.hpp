#pragma once

#include <string>
#include <vector>

#include "clients/print/svg.hpp"
#include "rules/scenario/public/public_rules.hpp"
#include "vedette/v1/view.pb.h"

namespace vedette::print {

/// A heading, and a line for each unit or contact under it.
struct Listing {
  std::string heading;
  std::string colour;
  std::vector<std::string> lines;
};

/// Draws zones, objectives, units and contacts. Returns the details that do not fit on counters.
std::vector<Listing> draw_forces(Element parent, const Layout& layout,
                                 const PublicRules& public_rules, const v1::Snapshot& view);

}  // namespace vedette::print
