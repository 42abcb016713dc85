#pragma once

// The sequence of play: each side in turn plays every phase, until the last turn ends.

#include <string>

#include "rules/umpire/disclosure.hpp"

namespace vedette {

void end_phase(const std::string& dice_secret, Disclosure& disclosure);

}  // namespace vedette
