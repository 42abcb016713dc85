#include "rules/umpire/state/dice.hpp"

#include <fmt/core.h>
#include <sodium/crypto_generichash.h>

namespace vedette {

std::string digest_of(std::string_view bytes, std::string_view key) {
  const auto start_of = [](std::string_view text) {
    return reinterpret_cast<const unsigned char*>(text.data());
  };
  std::string hash(dice_secret_bytes, '\0');
  crypto_generichash(reinterpret_cast<unsigned char*>(hash.data()), hash.size(), start_of(bytes),
                     bytes.size(), start_of(key), key.size());
  return hash;
}

std::string secret_from_seed(std::int64_t seed) {
  return digest_of("vedette seed " + std::to_string(seed));
}

std::string commitment_to(const std::string& secret) {
  return digest_of(secret);
}

std::vector<std::uint32_t> roll_dice(const std::string& secret, std::string_view purpose,
                                     std::uint32_t count, std::uint32_t sides) {
  std::vector<std::uint32_t> faces;
  faces.reserve(count);
  for (std::uint32_t die = 0; die < count; ++die) {
    // With 64 bits, the modulo bias is far too small to measure.
    std::uint64_t number = 0;
    for (const char byte : digest_of(fmt::format("{}\n{}", purpose, die), secret).substr(0, 8)) {
      number = number << 8U | static_cast<unsigned char>(byte);
    }
    faces.push_back(static_cast<std::uint32_t>(number % sides) + 1);
  }
  return faces;
}

std::size_t roll_for_one_of(const std::string& secret, std::string_view purpose,
                            std::size_t choices) {
  return roll_dice(secret, purpose, 1, static_cast<std::uint32_t>(choices)).front() - 1;
}

}  // namespace vedette
