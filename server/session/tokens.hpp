#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace vedette::host {

std::string random_bytes(std::size_t count);
std::string hexadecimal(std::string_view bytes);

/// 192 random bits, in hexadecimal.
std::string new_token();
/// An invitation has a prefix, so that the invited player can tell that it is unclaimed, and not a
/// seat token passed on by someone who has used it.
std::string new_invitation();
bool is_invitation(std::string_view token);
/// What a player's device signs in with. It has a prefix too.
std::string new_device_key();
bool is_device_key(std::string_view token);
/// Whether a token that a client has made is as long as ours, and fit for a link.
bool is_fit_token(std::string_view token);
bool is_fit_device_key(std::string_view key);
/// A token that can be computed from the salt only by the holder of `parent`.
std::string derived_token(std::string_view parent, std::string_view salt);
std::string new_game_id();
bool is_game_id(std::string_view text);

/// What is stored in place of a token.
std::string hash_of_token(std::string_view token);
/// Compares in constant time.
bool token_matches(std::string_view token, std::string_view hash);

}  // namespace vedette::host
