#pragma once

#include <optional>
#include <string_view>

#include "rules/formats/toml/toml_value.hpp"
#include "rules/scenario/scenario.hpp"

namespace vedette {

inline constexpr std::size_t most_areas = 2000;
inline constexpr std::size_t most_corners = 500;
/// Of all the areas together, so that a table opens in seconds.
inline constexpr std::size_t most_corners_in_all = 100'000;

/// Whether the terrain is raised, and the rule set gives it no default height.
bool needs_a_height(const RuleSet& rules, Terrain terrain);

/// Reads the `[map]` of a scenario that has its rules and scale. Nothing if its size is missing or
/// wrong, since no point could then be checked.
std::optional<Tabletop> read_tabletop(const TomlValue& value, const Scenario& scenario);

/// A point written [x, y], on the table or off it.
std::optional<Point> read_point(const TomlValue& value, std::string_view subject);

}  // namespace vedette
