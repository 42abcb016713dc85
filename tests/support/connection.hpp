#pragma once

#include <string>
#include <vector>

#include "clients/cpp/socket/transport.hpp"
#include "rules/seat/knowledge.hpp"
#include "server/session/codec.hpp"
#include "vedette/v1/admin.pb.h"

namespace vedette::test {

using host::Encoding;

/// Throws unless it is valid.
void parse_json(const std::string& json, google::protobuf::Message& message);

v1::CreatedGame create_game(const net::Endpoint& server, const std::string& scenario,
                            const std::string& query = "");

/// A client over a real WebSocket. It keeps every frame, and applies them to its Knowledge.
class Connection {
 public:
  /// Connects, but sends no Hello yet.
  Connection(const net::Endpoint& server, const std::string& game_id, Encoding encoding);
  /// Takes the seat, and reads its snapshot.
  Connection(const net::Endpoint& server, const v1::CreatedGame& game, unsigned seat,
             Encoding encoding = Encoding::binary);

  void hello(const std::string& token);
  /// A ClientMessage, in Protobuf's text format.
  void say(const std::string& text);
  void send(const v1::Order& order);
  void send_frame(const std::string& frame) { socket_.send(frame, encoding_ == Encoding::json); }

  /// Throws if the connection ends first.
  v1::ServerMessage receive();
  /// Sends the order, with a new id unless it has one, and reads up to its answer.
  v1::ServerMessage ask(v1::Order order);
  /// The same, but throws if it is rejected.
  v1::Update play(const v1::Order& order);
  /// Sends a Query, in the text format, and reads up to its reply.
  v1::Reply query(const std::string& text);
  /// Reads and returns all that has been sent so far. Throws unless the view built from the updates
  /// equals a fresh snapshot.
  std::vector<v1::ServerMessage> catch_up();
  /// Reads to the end, and gives the close code.
  unsigned await_close();

  bot::WebSocket& socket() { return socket_; }
  const Knowledge& knowledge() const { return knowledge_; }
  const std::vector<std::string>& frames() const { return frames_; }

 private:
  bot::WebSocket socket_;
  Encoding encoding_;
  Knowledge knowledge_;
  std::vector<std::string> frames_;
  int orders_ = 0;
};

}  // namespace vedette::test
