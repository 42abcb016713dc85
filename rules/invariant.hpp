#pragma once

#include <stdexcept>
#include <string>

namespace vedette {

/// Asserts an invariant, in every build. It is for our own mistakes: no order, file or stored game
/// may be able to fail one. It throws, since the server can then drop the uncommitted work of one
/// game and send nothing, where an abort would stop every game.
inline void ensure(bool holds, const char* invariant) {
  if (!holds) [[unlikely]]
    throw std::logic_error(std::string("broken invariant: ") + invariant);
}

}  // namespace vedette
