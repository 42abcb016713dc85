#pragma once

#include <string>
#include <string_view>

namespace vedette {

/// Escapes control characters and invalid UTF-8, so that untrusted text stays on one line and
/// cannot control a terminal or forge a line of output.
std::string printable(std::string_view text);

/// `printable`, in quotation marks and truncated if long, for use in a message.
std::string quote(std::string_view text);

}  // namespace vedette
