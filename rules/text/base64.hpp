#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace vedette {

std::string to_base64(std::string_view bytes);
/// Ignores whitespace. Returns nothing if the rest is not Base64.
std::optional<std::string> from_base64(std::string_view text);

}  // namespace vedette
