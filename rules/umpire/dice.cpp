#include "rules/umpire/dice.hpp"

#include <sodium/crypto_generichash.h>

namespace vedette {
namespace {

std::string blake2b(const std::string& input) {
  std::string hash(dice_secret_bytes, '\0');
  crypto_generichash(reinterpret_cast<unsigned char*>(hash.data()), hash.size(),
                     reinterpret_cast<const unsigned char*>(input.data()), input.size(), nullptr,
                     0);
  return hash;
}

}  // namespace

std::string secret_from_seed(std::int64_t seed) {
  return blake2b("vedette seed " + std::to_string(seed));
}

std::string commitment_to(const std::string& secret) {
  return blake2b(secret);
}

}  // namespace vedette
