#pragma once

#include <string>
#include <string_view>

#include "rules/formats/import/foreign_map.hpp"

namespace vedette {

bool is_a_megamek_board(std::string_view text);
/// Throws InputError.
ForeignHexes read_megamek_board(const std::string& name, std::string_view text);

}  // namespace vedette
