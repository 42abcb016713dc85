#pragma once

// An approximation of the real scenario, built from what one seat knows.

#include <memory>

#include "rules/scenario/scenario.hpp"
#include "rules/seat/knowledge.hpp"
#include "vedette/v1/briefing.pb.h"

namespace vedette::sampling {

/// The result has no units, clock or future weather. Other sides have no traits, commanders, zones
/// or breaking point. Throws InputError if the briefing's rules cannot be read.
std::shared_ptr<const Scenario> stand_in_for(const v1::Briefing& briefing);

/// A briefing leaves out the traits that its scenario declares. This adds those that are in view.
std::shared_ptr<const Scenario> with_traits_in(const Knowledge& view,
                                               std::shared_ptr<const Scenario> scenario);

}  // namespace vedette::sampling
