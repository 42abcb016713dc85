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

/// Faces from 1 to `sides`. They follow from the secret and from what the roll is for, and from no
/// earlier roll, so a hidden roll shifts no other.
std::vector<std::uint32_t> roll_dice(const std::string& secret, std::string_view purpose,
                                     std::uint32_t count, std::uint32_t sides);

/// One die with a face for each of `choices` things. Gives the index of one.
std::size_t roll_for_one_of(const std::string& secret, std::string_view purpose,
                            std::size_t choices);

}  // namespace vedette
