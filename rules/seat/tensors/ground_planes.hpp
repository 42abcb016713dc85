#pragma once

#include <map>
#include <string>
#include <vector>

#include "rules/scenario/public/public_rules.hpp"
#include "rules/seat/tensors/cells.hpp"
#include "vedette/v1/briefing.pb.h"

namespace vedette::tensors {

/// By name: the objectives, the heights, and each terrain and hexside feature that the map has.
std::map<std::string, std::vector<float>> ground_planes(const v1::Briefing& briefing,
                                                        const PublicRules& public_rules,
                                                        const Cells& cells);

}  // namespace vedette::tensors
