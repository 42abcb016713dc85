#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace vedette::host {

std::string random_bytes(std::size_t count);
std::string hexadecimal(std::string_view bytes);

/// 192 random bits, in hexadecimal.
std::string new_token();
/// Its prefix shows the invited player that nobody has used the link and passed on the seat's own.
std::string new_invitation();
bool is_invitation(std::string_view token);
/// One that only the holder of `parent` can work out from the salt.
std::string derived_token(std::string_view parent, std::string_view salt);
std::string new_game_id();
bool is_game_id(std::string_view text);

/// What is stored in place of a token.
std::string hash_of_token(std::string_view token);
/// Takes the same time however much of the token is right.
bool token_matches(std::string_view token, std::string_view hash);

}  // namespace vedette::host
