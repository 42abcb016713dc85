#include "tests/support/person.hpp"

#include "server/session/tokens.hpp"
#include "tests/support/eventually.hpp"

namespace vedette::test {

bot::HttpResponse ask(const net::Endpoint& server, const std::string& method,
                      const std::string& target, const std::string& token, std::string json) {
  std::ranges::replace(json, '\'', '"');
  return bot::fetch(server, {method, target, token, std::move(json)});
}

bot::HttpResponse sign_in(const net::Endpoint& server, const std::string& code) {
  return ask(server, "POST", "/v1/sign-in", "", "{'code': '" + code + "'}");
}

Person::Person(const net::Endpoint& its_server, const std::string& name)
    : Person(its_server, ask(its_server, "POST", "/v1/players", "", "{'name': '" + name + "'}")) {}

Person::Person(net::Endpoint its_server, const bot::HttpResponse& signed_in)
    : server(std::move(its_server)),
      key(answer_in<v1::SignedIn>(signed_in).key()),
      recovery_code(answer_in<v1::SignedIn>(signed_in).recovery_code()) {}

std::string Person::start_against(const Person& other, const Sketch& sketch) const {
  const v1::CreatedGame game = start(sketch);
  answer_in<v1::GameCard>(other.join(game.game_id(), game.seats(0).invitation()));
  return game.game_id();
}

Connection Person::open(const std::string& game_id, Encoding encoding) const {
  v1::CreatedGame game;
  game.set_game_id(game_id);
  game.add_seats()->set_token(key);
  return {server, game, 0, encoding};
}

void Person::visit(const std::string& game_id, const Lines& orders) const {
  const auto sockets = [&] {
    const std::string metrics = ask(server, "GET", "/metrics", admin_token).body;
    const std::string_view name = "\nvedette_open_sockets ";
    return std::stoi(metrics.substr(metrics.find(name) + name.size()));
  };
  const int others = sockets();
  {
    Connection seat = open(game_id);
    for (const std::string& order : orders) seat.play(with_id(host::new_token(), order_of(order)));
  }
  REQUIRE(eventually([&] { return sockets() <= others; }));
}

v1::ErrorCode refusal_of(const net::Endpoint& server, const std::string& game_id,
                         const std::string& token) {
  Connection connection(server, game_id, Encoding::binary);
  connection.hello(token);
  return connection.receive().error().code();
}

Sketch long_duel(const std::string& title) {
  return Sketch()
      .setting("title = '''" + title + "'''\nphases = ['movement']\nturns = 100")
      .blue("a", "0101")
      .red("r", "1010");
}

}  // namespace vedette::test
