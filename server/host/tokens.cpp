#include "server/host/tokens.hpp"

#include <algorithm>
#include <stdexcept>

#include <sodium.h>

namespace vedette::host {
namespace {

void start_sodium() {
  static const bool started = sodium_init() >= 0;
  if (!started) throw std::runtime_error("cannot start libsodium");
}

const unsigned char* bytes_of(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

std::string random_hexadecimal(std::size_t byte_count) {
  const std::string bytes = random_bytes(byte_count);
  std::string text(2 * byte_count, '\0');
  sodium_bin2hex(text.data(), text.size() + 1, bytes_of(bytes), bytes.size());
  return text;
}

}  // namespace

std::string random_bytes(std::size_t count) {
  start_sodium();
  std::string bytes(count, '\0');
  randombytes_buf(bytes.data(), bytes.size());
  return bytes;
}

std::string new_token() {
  return random_hexadecimal(24);
}

std::string new_game_id() {
  return random_hexadecimal(10);
}

bool is_game_id(std::string_view text) {
  return !text.empty() && text.size() <= 64 && std::ranges::all_of(text, [](char letter) {
    return (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z') || letter == '-';
  });
}

std::string hash_of_token(std::string_view token) {
  start_sodium();
  std::string hash(crypto_generichash_BYTES, '\0');
  crypto_generichash(reinterpret_cast<unsigned char*>(hash.data()), hash.size(), bytes_of(token),
                     token.size(), nullptr, 0);
  return hash;
}

bool token_matches(std::string_view token, std::string_view hash) {
  const std::string given = hash_of_token(token);
  return given.size() == hash.size() && sodium_memcmp(given.data(), hash.data(), hash.size()) == 0;
}

}  // namespace vedette::host
