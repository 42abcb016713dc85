#include "tests/support/connection.hpp"

#include <google/protobuf/util/json_util.h>

#include "tests/support/program.hpp"
#include "tests/support/worlds/orders.hpp"

namespace vedette::test {
namespace {

constexpr std::chrono::seconds patience(30);

}  // namespace

void parse_json(const std::string& json, google::protobuf::Message& message) {
  if (google::protobuf::util::JsonStringToMessage(json, &message).ok()) return;
  throw std::runtime_error("not a " + message.GetTypeName() + ": " + json);
}

v1::CreatedGame create_game(const net::Endpoint& server, const std::string& scenario,
                            const std::string& query) {
  v1::CreatedGame game;
  parse_json(bot::fetch(server, {"POST", "/v1/games" + query, admin_token, scenario}).body, game);
  return game;
}

Connection::Connection(const net::Endpoint& server, const std::string& game_id, Encoding encoding)
    : socket_(server, "/v1/games/" + game_id + "/ws",
              encoding == Encoding::json ? "vedette.v1.json" : "vedette.v1.proto"),
      encoding_(encoding) {}

Connection::Connection(const net::Endpoint& server, const v1::CreatedGame& game, unsigned seat,
                       Encoding encoding)
    : Connection(server, game.game_id(), encoding) {
  hello(game.seats(static_cast<int>(seat)).token());
  if (!receive().has_snapshot()) throw std::runtime_error("no snapshot: " + frames_.back());
}

void Connection::hello(const std::string& token) {
  v1::ClientMessage message;
  message.mutable_hello()->set_token(token);
  send_frame(host::encode(message, encoding_));
}

void Connection::say(const std::string& text) {
  v1::ClientMessage message;
  parse_text(text, message);
  send_frame(host::encode(message, encoding_));
}

void Connection::send(const v1::Order& order) {
  v1::ClientMessage message;
  *message.mutable_order() = order;
  send_frame(host::encode(message, encoding_));
}

v1::ServerMessage Connection::receive() {
  const auto frame = socket_.receive(patience);
  if (!frame) throw bot::NetworkError("the server closed the connection");
  frames_.push_back(*frame);
  v1::ServerMessage message;
  if (encoding_ == Encoding::json) {
    parse_json(*frame, message);
  } else if (!message.ParseFromString(*frame)) {
    throw std::runtime_error("a damaged frame");
  }
  if (message.has_snapshot()) knowledge_ = Knowledge(message.snapshot());
  if (message.has_update()) knowledge_.apply(message.update());
  return message;
}

v1::ServerMessage Connection::ask(v1::Order order) {
  if (order.id().empty()) order.set_id(std::to_string(++orders_));
  send(order);
  for (;;) {
    v1::ServerMessage message = receive();
    if (!message.has_update() || message.update().order_id() == order.id()) return message;
  }
}

v1::Update Connection::play(const v1::Order& order) {
  const v1::ServerMessage answer = ask(order);
  if (!answer.has_update()) throw std::runtime_error("refused: " + answer.ShortDebugString());
  return answer.update();
}

v1::Reply Connection::query(const std::string& text) {
  say("query { " + text + " }");
  for (;;) {
    const v1::ServerMessage message = receive();
    if (message.has_reply()) return message.reply();
  }
}

std::vector<v1::ServerMessage> Connection::catch_up() {
  say("query { view {} }");
  std::vector<v1::ServerMessage> messages;
  v1::ServerMessage message = receive();
  for (; !message.has_reply(); message = receive()) messages.push_back(message);
  v1::Snapshot fresh = message.reply().view();
  fresh.clear_briefing();
  if (fresh.SerializeAsString() == knowledge_.snapshot().SerializeAsString()) return messages;
  throw std::runtime_error("the updates do not add up to " + message.ShortDebugString());
}

unsigned Connection::await_close() {
  while (const auto frame = socket_.receive(patience)) frames_.push_back(*frame);
  return socket_.close_code();
}

}  // namespace vedette::test
