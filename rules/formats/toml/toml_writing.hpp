#pragma once

#include <span>
#include <string>
#include <string_view>

namespace vedette {

/// A TOML string: quoted, escaped and on one line.
std::string toml_text(std::string_view text);
/// Quoted only if necessary.
std::string toml_key(std::string_view key);
/// "key = [items]" and a newline, wrapped if it is long. Each item must already be TOML.
std::string toml_list(std::string_view key, std::span<const std::string> items);

}  // namespace vedette
