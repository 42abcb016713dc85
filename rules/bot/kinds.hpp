#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace vedette::bot {

enum class Kind : std::uint8_t { built_in, random, rush };

/// In the order of `Kind`.
inline std::vector<std::string> kind_names() {
  return {"built-in", "random", "rush"};
}

}  // namespace vedette::bot
