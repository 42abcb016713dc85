#pragma once

// A TOML parser stops at the first fault. These let it start again, so that all can be reported.

#include <optional>
#include <string>
#include <string_view>

namespace vedette {

/// The line `key = value`, with whatever was meant for its value put in quotation marks, or blank
/// if it is so already. Nothing if it is not such a line, or may go on in the next.
std::optional<std::string> stand_in_for(std::string_view line);

/// What is wrong with such a line, if it is a slip that people often make.
std::optional<std::string> usual_slip_in(std::string_view line);

}  // namespace vedette
