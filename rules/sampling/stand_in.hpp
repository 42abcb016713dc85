#pragma once

// A scenario that stands in for the real one, as far as a seat can tell what that is.

#include <memory>

#include "rules/scenario/scenario.hpp"
#include "rules/seat/knowledge.hpp"
#include "vedette/v1/briefing.pb.h"

namespace vedette::sampling {

/// It has no units, clock or weather to come. Other sides have no traits, commanders, zones or
/// breaking point. Throws InputError if the briefing's rules cannot be read.
std::shared_ptr<const Scenario> stand_in_for(const v1::Briefing& briefing);

/// A briefing leaves out the traits that its scenario declares. This adds those that are in view.
std::shared_ptr<const Scenario> with_traits_in(const Knowledge& view,
                                               std::shared_ptr<const Scenario> scenario);

}  // namespace vedette::sampling
