#pragma once

#include <stdexcept>
#include <string>

namespace vedette {

/// Asserts an invariant, in every build. It is for programmer errors: no order, file or stored game
/// must be able to trigger it. It throws so that the server can drop one game's uncommitted work
/// and send nothing, whereas an abort would stop every game.
inline void ensure(bool holds, const char* invariant) {
  if (!holds) [[unlikely]]
    throw std::logic_error(std::string("broken invariant: ") + invariant);
}

}  // namespace vedette
