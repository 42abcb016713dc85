#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "vedette/v1/connection.pb.h"

namespace vedette::host {

enum class Encoding : std::uint8_t { binary, json };

inline constexpr std::string_view binary_subprotocol = "vedette.v1.proto";
inline constexpr std::string_view json_subprotocol = "vedette.v1.json";

using Messages = std::vector<v1::ServerMessage>;
using Frames = std::vector<std::string>;

std::string encode(const google::protobuf::Message& message, Encoding encoding);
Frames encode(const Messages& messages, Encoding encoding);

/// Parses JSON into `message`. Returns the error, if there is one.
std::optional<std::string> read_json(std::string_view text, google::protobuf::Message& message);

/// Whether JSON, or a binary ClientMessage, nests deeper than `depth`. The outermost object is 1.
bool nests_deeper(std::string_view text, Encoding encoding, std::uint64_t depth);

/// The message, or why the frame is not one.
std::variant<v1::ClientMessage, std::string> decode(std::string_view frame, bool is_text,
                                                    Encoding encoding);

v1::ServerMessage error_message(v1::ErrorCode code, std::string text);
v1::ServerMessage server_message(v1::Snapshot snapshot);
v1::ServerMessage server_message(v1::Update update);
v1::ServerMessage server_message(v1::Rejection rejection);
v1::ServerMessage server_message(v1::Reply reply);

}  // namespace vedette::host
