#pragma once

// A player's device, which talks to a real server.

#include "tests/support/served_game.hpp"
#include "vedette/v1/player.pb.h"
#include "vedette/v1/seating.pb.h"

namespace vedette::test {

/// Throws unless the status is 200.
template <class Message>
Message answer_in(const bot::HttpResponse& response) {
  if (response.status != 200) throw std::runtime_error(response.body);
  Message message;
  parse_json(response.body, message);
  return message;
}

/// In these, JSON has single quotes for double ones.
bot::HttpResponse ask(const net::Endpoint& server, const std::string& method,
                      const std::string& target, const std::string& token, std::string json = "");
bot::HttpResponse sign_in(const net::Endpoint& server, const std::string& code);

struct Person {
  /// A new player.
  Person(const net::Endpoint& its_server, const std::string& name);
  /// The device that a sign-in has let in.
  Person(net::Endpoint its_server, const bot::HttpResponse& signed_in);

  bot::HttpResponse get(const std::string& target) const { return ask(server, "GET", target, key); }
  bot::HttpResponse post(const std::string& target, const std::string& json = "") const {
    return ask(server, "POST", target, key, json);
  }
  /// To one of the game's own routes.
  bot::HttpResponse post_to(const std::string& game_id, const std::string& route,
                            const std::string& json = "") const {
    return post("/v1/games/" + game_id + "/" + route, json);
  }

  v1::Player me() const { return answer_in<v1::Player>(get("/v1/me")); }
  v1::Player change(const std::string& json) const {
    return answer_in<v1::Player>(post("/v1/me", json));
  }
  void send_notices_to(const std::string& url, const std::string& service = "WEBHOOK") const {
    change("{'channel': {'service': 'SERVICE_" + service + "', 'url': '" + url + "'}}");
  }
  Person second_device(const net::Endpoint& its_server) const {
    return {its_server, sign_in(its_server, answer_in<v1::Code>(post("/v1/me/link")).code())};
  }
  v1::GameCards games() const { return answer_in<v1::GameCards>(get("/v1/me/games")); }

  bot::HttpResponse try_to_start(const Sketch& sketch, const std::string& query) const {
    return bot::fetch(server, {"POST", "/v1/games?" + query, key, sketch.toml()});
  }
  v1::CreatedGame start(const Sketch& sketch, const std::string& query = "seat=blue") const {
    return answer_in<v1::CreatedGame>(try_to_start(sketch, query));
  }
  bot::HttpResponse join(const std::string& game_id, const std::string& token) const {
    return post_to(game_id, "join", "{'token': '" + token + "'}");
  }
  /// Starts a game as blue, in which `other` takes red. Returns its id.
  std::string start_against(const Person& other, const Sketch& sketch) const;

  /// Takes its seat, and reads the snapshot.
  Connection open(const std::string& game_id, Encoding encoding = Encoding::binary) const;
  /// Connects just to give the orders, and returns once the server has seen it go.
  void visit(const std::string& game_id, const Lines& orders) const;

  net::Endpoint server;
  std::string key;
  std::string recovery_code;
};

/// What a hello with this token is refused with. Unspecified if it is let in.
v1::ErrorCode refusal_of(const net::Endpoint& server, const std::string& game_id,
                         const std::string& token);

/// Each side has one phase a turn.
Sketch long_duel(const std::string& title = "Duel");

}  // namespace vedette::test
