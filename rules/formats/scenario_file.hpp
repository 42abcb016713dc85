#pragma once

#include <memory>
#include <optional>
#include <string>

#include "rules/formats/bundled.hpp"
#include "rules/formats/source.hpp"
#include "rules/umpire/scenario.hpp"

namespace vedette {

/// Throws InputError with every fault that it finds.
std::shared_ptr<const Scenario> read_scenario(const SourceFile& source,
                                              const FindRules& find_rules = find_bundled_rules);

}  // namespace vedette
