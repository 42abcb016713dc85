#pragma once

// A game's secret, from which its dice are derived. Seats get a commitment to it at the start and
// the secret itself at the end.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace vedette {

inline constexpr std::size_t dice_secret_bytes = 32;

std::string secret_from_seed(std::int64_t seed);
std::string commitment_to(const std::string& secret);

/// BLAKE2b-256.
std::string digest_of(std::string_view bytes, std::string_view key = {});

/// Faces from 1 to `sides`. They depend only on the secret and `purpose`, not on earlier rolls, so
/// a hidden roll affects no other.
std::vector<std::uint32_t> roll_dice(const std::string& secret, std::string_view purpose,
                                     std::uint32_t count, std::uint32_t sides);

/// Rolls for a random index from 0 to `choices - 1`.
std::size_t roll_for_one_of(const std::string& secret, std::string_view purpose,
                            std::size_t choices);

}  // namespace vedette
