#pragma once

#include <cstdlib>
#include <string>

namespace vedette::test {

/// Reads a count from the environment, so that `./dev faults` can ask for more rounds than usual.
inline std::uint32_t number_from(const char* variable, std::uint32_t usual) {
  const char* const text = ::secure_getenv(variable);
  return text == nullptr ? usual : static_cast<std::uint32_t>(std::stoul(text));
}

}  // namespace vedette::test
