#pragma once

// What lies between two models, for the plain version of the `lines` policy and of rules.

#include "rules/board/table/cloud.hpp"
#include "rules/sight/policies/policy.hpp"
#include "tests/reference/plain_model.hpp"

namespace vedette::test {

TerrainSet terrain_under(const Tabletop& table, Place place);

/// The `lines` policy.
Answer has_a_line(const LineRules& rules, const Model& observer, const Model& target);

// The clauses `through`, `deeper_than` and `enfilades`.
Answer goes_through(TerrainSet terrain, const Model& observer, const Model& target);
Answer goes_deeper_than(Length depth, TerrainSet terrain, const Model& observer,
                        const Model& target);
Answer runs_along(TerrainSet terrain, double degrees, const Model& observer, const Model& target);

// Dead ground, behind pieces of that terrain, and behind troops.
Answer is_in_dead_ground(TerrainSet screens, double multiplier, const Model& observer,
                         const Model& target);
Answer is_in_dead_ground(const Model& troops, double multiplier, const Model& observer,
                         const Model& target);

Answer is_behind_smoke(std::span<const Cloud> clouds, const Model& observer, const Model& target);

}  // namespace vedette::test
