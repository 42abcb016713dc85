#include "server/session/tokens.hpp"

#include <algorithm>
#include <stdexcept>

#include <sodium.h>

#include "rules/umpire/state/dice.hpp"

namespace vedette::host {
namespace {

constexpr std::size_t token_bytes = 24;
static_assert(token_bytes * 8 >= 128, "a token must be too long to guess");
constexpr std::string_view invitation_prefix = "invite-";
constexpr std::string_view device_prefix = "player-";

void start_sodium() {
  static const bool started = sodium_init() >= 0;
  if (!started) throw std::runtime_error("cannot start libsodium");
}

const unsigned char* bytes_of(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

}  // namespace

std::string hexadecimal(std::string_view bytes) {
  std::string text(2 * bytes.size(), '\0');
  sodium_bin2hex(text.data(), text.size() + 1, bytes_of(bytes), bytes.size());
  return text;
}

std::string random_bytes(std::size_t count) {
  start_sodium();
  std::string bytes(count, '\0');
  randombytes_buf(bytes.data(), bytes.size());
  return bytes;
}

std::string new_token() {
  return hexadecimal(random_bytes(token_bytes));
}

std::string new_invitation() {
  return std::string(invitation_prefix) + new_token();
}

bool is_invitation(std::string_view token) {
  return token.starts_with(invitation_prefix);
}

std::string new_device_key() {
  return std::string(device_prefix) + new_token();
}

bool is_device_key(std::string_view token) {
  return token.starts_with(device_prefix);
}

bool is_fit_token(std::string_view token) {
  constexpr std::string_view allowed =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
  return token.size() >= 32 && token.size() <= 200 &&
         token.find_first_not_of(allowed) == std::string::npos;
}

bool is_fit_device_key(std::string_view key) {
  return is_device_key(key) && is_fit_token(key.substr(device_prefix.size()));
}

std::string derived_token(std::string_view parent, std::string_view salt) {
  return hexadecimal(digest_of(parent, salt).substr(0, token_bytes));
}

std::string new_game_id() {
  return hexadecimal(random_bytes(10));
}

bool is_game_id(std::string_view text) {
  return !text.empty() && text.size() <= 64 && std::ranges::all_of(text, [](char letter) {
    return (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z') || letter == '-';
  });
}

std::string hash_of_token(std::string_view token) {
  start_sodium();
  return digest_of(token);
}

bool token_matches(std::string_view token, std::string_view hash) {
  const std::string given = hash_of_token(token);
  return given.size() == hash.size() && sodium_memcmp(given.data(), hash.data(), hash.size()) == 0;
}

}  // namespace vedette::host
