#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace vedette::host {

std::string random_bytes(std::size_t count);

/// 192 random bits, in hexadecimal.
std::string new_token();
std::string new_game_id();
bool is_game_id(std::string_view text);

/// What is stored in place of a token.
std::string hash_of_token(std::string_view token);
/// Takes the same time however much of the token is right.
bool token_matches(std::string_view token, std::string_view hash);

}  // namespace vedette::host
