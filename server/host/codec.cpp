#include "server/host/codec.hpp"

#include <stdexcept>

#include <google/protobuf/util/json_util.h>

#include "rules/board/quoting.hpp"

namespace vedette::host {

namespace protobuf = google::protobuf;

namespace {

/// Left to itself, protobuf writes a line to standard error for each bad string that it is sent.
void silence_protobuf() {
  [[maybe_unused]] static auto* const silenced = protobuf::SetLogHandler(nullptr);
}

}  // namespace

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
  // What this version does not understand has no place in the journal.
  message.DiscardUnknownFields();
  return message;
}

v1::ServerMessage error_message(v1::ErrorCode code, std::string text) {
  v1::ServerMessage message;
  message.mutable_error()->set_code(code);
  message.mutable_error()->set_message(std::move(text));
  return message;
}

}  // namespace vedette::host
