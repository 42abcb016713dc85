#pragma once

#include <span>
#include <string>
#include <string_view>

namespace vedette {

/// In quotation marks, on one line.
std::string toml_text(std::string_view text);
/// Bare if it can be.
std::string toml_key(std::string_view key);
/// "key = [items]" and a line end, over several lines if it is long. Each item is TOML already.
std::string toml_list(std::string_view key, std::span<const std::string> items);

}  // namespace vedette
