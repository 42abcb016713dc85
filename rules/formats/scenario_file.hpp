#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "rules/formats/bundled.hpp"
#include "rules/formats/source.hpp"
#include "rules/umpire/scenario.hpp"

namespace vedette {

/// Gives the rule file that a scenario names, if there is one. The reader opens nothing itself.
using FindRules = std::function<std::optional<SourceFile>(const std::string& name)>;

/// Throws InputError with every fault that it finds.
std::shared_ptr<const Scenario> read_scenario(const SourceFile& source,
                                              const FindRules& find_rules = find_bundled_rules);

}  // namespace vedette
