#pragma once

// A TOML parser stops at the first error. These patch the line so that parsing can be retried, and
// every error reported.

#include <optional>
#include <string>
#include <string_view>

namespace vedette {

/// A valid replacement for a faulty `key = value` line: the same with its value quoted, or a blank
/// line if it already is. Nothing if it is not such a line, or may continue on the next.
std::optional<std::string> stand_in_for(std::string_view line);

/// An explanation of the line's error, if it is a common mistake.
std::optional<std::string> usual_slip_in(std::string_view line);

}  // namespace vedette
