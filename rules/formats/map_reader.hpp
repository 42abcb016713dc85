#pragma once

#include <optional>
#include <string_view>

#include "rules/formats/toml_value.hpp"
#include "rules/umpire/scenario.hpp"

namespace vedette {

/// Reads `[map]`. Nothing if its size is missing or wrong, since no hex could then be checked.
std::optional<HexMap> read_map(const TomlValue& value, const RuleSet& rules);

/// A hex on the map, written "0304", "03.04" or 304. `subject` is what is there, as in "woods".
std::optional<Hex> read_hex(const TomlValue& value, const HexGrid& grid, std::string_view subject);

}  // namespace vedette
