#pragma once

#include "rules/board/hex/hex_grid.hpp"
#include "rules/formats/toml/toml_value.hpp"

namespace vedette {

/// Reads `[map.numbering]`. Null if there is none, or it has a fault.
std::shared_ptr<const Numbering> read_numbering(const TomlValue& value, const HexGrid& grid);

/// The hex with that printed label, on a grid that has a numbering. Any fault is put at `source`.
std::optional<Hex> parse_printed_label(std::string_view written, const TomlValue& source,
                                       const HexGrid& grid, std::string_view subject);

}  // namespace vedette
