#pragma once

#include "rules/scenario/scenario.hpp"
#include "rules/sight/tracker/sight_state.hpp"

namespace vedette {

/// Empty if the scenario has no home zones. The scenario must outlive the result.
HomeRelations home_relations_in(const Scenario& scenario);

}  // namespace vedette
