#include "server/session/codec.hpp"

#include <mutex>
#include <stdexcept>

#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/stubs/common.h>
#include <google/protobuf/util/json_util.h>

#include "rules/text/quoting.hpp"

// From version 22, Protobuf logs through Abseil.
#if GOOGLE_PROTOBUF_VERSION >= 4'022'000
#include <absl/log/globals.h>
#endif

namespace vedette::host {

namespace protobuf = google::protobuf;

namespace {

/// Left to itself, protobuf writes a line to standard error for each bad string that it is sent.
void silence_protobuf() {
  static std::once_flag once;
#if GOOGLE_PROTOBUF_VERSION >= 4'022'000
  std::call_once(once, absl::SetMinLogLevel, absl::LogSeverityAtLeast::kFatal);
#else
  std::call_once(once, protobuf::SetLogHandler, nullptr);
#endif
}

bool json_nests_deeper(std::string_view text, std::uint64_t depth) {
  std::uint64_t open = 0;
  char quote_mark = 0;
  for (std::size_t index = 0; index < text.size() && open <= depth; ++index) {
    const char letter = text[index];
    if (quote_mark != 0) {
      if (letter == '\\') ++index;
      if (letter == quote_mark) quote_mark = 0;
    } else if (letter == '"' || letter == '\'') {
      // Protobuf's JSON parser accepts both kinds of quote.
      quote_mark = letter;
    } else if (letter == '{' || letter == '[') {
      ++open;
    } else if ((letter == '}' || letter == ']') && open > 0) {
      --open;
    }
  }
  return open > depth;
}

bool parses_within(std::string_view bytes, int depth) {
  silence_protobuf();
  protobuf::io::CodedInputStream input(reinterpret_cast<const std::uint8_t*>(bytes.data()),
                                       static_cast<int>(bytes.size()));
  input.SetRecursionLimit(depth - 1);
  return v1::ClientMessage().ParseFromCodedStream(&input);
}

}  // namespace

bool nests_deeper(std::string_view text, Encoding encoding, std::uint64_t depth) {
  if (encoding == Encoding::json) return json_nests_deeper(text, depth);
  // Each level takes two bytes at least, so most frames need not be parsed twice.
  if (text.size() < 2 * depth) return false;
  return !parses_within(text, static_cast<int>(depth)) && parses_within(text, 1000);
}

std::optional<std::string> read_json(std::string_view text, protobuf::Message& message) {
  silence_protobuf();
  const auto status = protobuf::util::JsonStringToMessage({text.data(), text.size()}, &message);
  if (status.ok()) return std::nullopt;
  const std::string reason(status.message());
  return printable(reason.substr(0, std::min<std::size_t>(reason.find('\n'), 200)));
}

std::string encode(const protobuf::Message& message, Encoding encoding) {
  if (encoding == Encoding::binary) return message.SerializeAsString();
  std::string json;
  const auto status = protobuf::util::MessageToJsonString(message, &json);
  if (!status.ok()) throw std::logic_error("cannot write JSON: " + status.ToString());
  return json;
}

Frames encode(const Messages& messages, Encoding encoding) {
  Frames frames;
  frames.reserve(messages.size());
  for (const v1::ServerMessage& message : messages) frames.push_back(encode(message, encoding));
  return frames;
}

std::variant<v1::ClientMessage, std::string> decode(std::string_view frame, bool is_text,
                                                    Encoding encoding) {
  silence_protobuf();
  if (is_text != (encoding == Encoding::json)) {
    return is_text ? "this connection takes binary frames; for text, ask for vedette.v1.json"
                   : "this connection takes text frames; for binary, ask for vedette.v1.proto";
  }
  v1::ClientMessage message;
  if (encoding == Encoding::json) {
    if (const auto reason = read_json(frame, message)) {
      return "the frame is not a ClientMessage in JSON: " + *reason;
    }
  } else if (!message.ParseFromArray(frame.data(), static_cast<int>(frame.size()))) {
    return "the frame is not a ClientMessage in Protobuf's binary encoding";
  }
  if (message.kind_case() == v1::ClientMessage::KIND_NOT_SET) {
    return "the frame holds no hello, order, query or confirm";
  }
  // Unknown fields must not be stored in the journal.
  message.DiscardUnknownFields();
  return message;
}

v1::ServerMessage error_message(v1::ErrorCode code, std::string text) {
  v1::ServerMessage message;
  message.mutable_error()->set_code(code);
  message.mutable_error()->set_message(std::move(text));
  return message;
}

v1::ServerMessage server_message(v1::Snapshot snapshot) {
  v1::ServerMessage message;
  *message.mutable_snapshot() = std::move(snapshot);
  return message;
}

v1::ServerMessage server_message(v1::Update update) {
  v1::ServerMessage message;
  *message.mutable_update() = std::move(update);
  return message;
}

v1::ServerMessage server_message(v1::Rejection rejection) {
  v1::ServerMessage message;
  *message.mutable_rejection() = std::move(rejection);
  return message;
}

v1::ServerMessage server_message(v1::Reply reply) {
  v1::ServerMessage message;
  *message.mutable_reply() = std::move(reply);
  return message;
}

}  // namespace vedette::host
