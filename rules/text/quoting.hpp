#pragma once

#include <string>
#include <string_view>

namespace vedette {

/// Someone's text on one line, with control characters and broken UTF-8 escaped, so that it cannot
/// steer a terminal or forge a line of output.
std::string printable(std::string_view text);

/// The same in quotation marks, cut short if it is long, for use in a message.
std::string quote(std::string_view text);

}  // namespace vedette
