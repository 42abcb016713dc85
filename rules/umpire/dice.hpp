#pragma once

// A game's secret, from which its dice are derived. Seats get a commitment to it at the start and
// the secret itself at the end.

#include <cstdint>
#include <string>

namespace vedette {

inline constexpr std::size_t dice_secret_bytes = 32;

std::string secret_from_seed(std::int64_t seed);
std::string commitment_to(const std::string& secret);

}  // namespace vedette
