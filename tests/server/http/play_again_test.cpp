#include <regex>

#include "tests/support/eventually.hpp"
#include "tests/support/served_game.hpp"

namespace vedette::test {
namespace {

Sketch duel() {
  return Sketch().setting("title = 'Duel'").blue("a", "0304").red("r", "1010");
}

bot::HttpResponse again(const net::Endpoint& server, const std::string& game_id,
                        const std::string& token) {
  return bot::fetch(server, {"POST", "/v1/games/" + game_id + "/again", token, ""});
}

v1::CreatedGame game_in(const bot::HttpResponse& response) {
  REQUIRE(response.status == 200);
  v1::CreatedGame game;
  parse_json(response.body, game);
  return game;
}

Lines seats_of(const v1::CreatedGame& game) {
  Lines names;
  for (const v1::SeatLink& seat : game.seats()) names.push_back(seat.name());
  return names;
}

TEST_CASE("the admin can play a finished game again, from its opening and with new dice") {
  const ServedGame served(duel());
  const std::string& id = served.game.game_id();
  CHECK(again(served.address(), id, admin_token).status == 409);
  Connection player = served.join(blue);
  player.play(move("a", "0305"));
  player.play(order_of("concede {}"));
  for (const SeatIndex seat : {blue, referee})
    CHECK(again(served.address(), id, served.token(seat)).status == 403);
  CHECK(again(served.address(), id, "made-up").status == 401);
  CHECK(again(served.address(), std::string(id.size(), 'a'), admin_token).status == 404);

  const v1::CreatedGame next = game_in(again(served.address(), id, admin_token));
  CHECK(seats_of(next) == Lines{"blue", "red", "referee"});
  const v1::Snapshot fresh = Connection(served.address(), next, blue).query("view {}").view();
  CHECK(fresh.briefing().title() == "Duel");
  CHECK(fresh.units(0).at().hex() == "0304");
  CHECK(!fresh.has_result());
  CHECK(fresh.briefing().dice().commitment() !=
        player.query("view {}").view().briefing().dice().commitment());
}

TEST_CASE("the bots keep their seats, and a game with no referee gets none") {
  const ServedGame served(duel());
  const v1::CreatedGame first =
      create_game(served.address(), duel().toml(), "?referee=none&bot=red");
  Connection player(served.address(), first.game_id(), Encoding::binary);
  player.say("hello { token: '" + first.seats(0).invitation() + "' }");
  while (!player.receive().has_snapshot()) continue;
  player.play(order_of("concede {}"));
  const v1::CreatedGame next = game_in(again(served.address(), first.game_id(), admin_token));
  REQUIRE(seats_of(next) == Lines{"blue"});
  CHECK(next.seats(0).token().empty());
  CHECK(!next.seats(0).invitation().empty());
}

TEST_CASE("under `vedette play`, a player may play the bots again, and gets only its own link") {
  const Process play({"play", "vessen-ford", "--listen", "127.0.0.1:0"});
  REQUIRE(eventually([&] { return contains(play.output(), "Ctrl-C"); }));
  const std::string output = play.output();
  std::smatch link;
  std::smatch lobby;
  REQUIRE(std::regex_search(output, link, std::regex(R"(http://(\S+)/games/(\S+)#(\S+))")));
  REQUIRE(std::regex_search(output, lobby, std::regex(R"(/#(\S+))")));
  const net::Endpoint server = net::parse_endpoint(link.str(1)).value();
  CHECK(again(server, link[2], link[3]).status == 409);
  Connection player(server, link[2], Encoding::binary);
  player.hello(link[3]);
  const std::string side = player.receive().snapshot().briefing().seat().side();
  player.play(order_of("concede {}"));
  CHECK(seats_of(game_in(again(server, link[2], link[3]))) == Lines{side});

  v1::CreatedGame of_two;
  parse_json(bot::fetch(server, {"POST", "/v1/games", lobby[1], duel().toml()}).body, of_two);
  Connection(server, of_two, blue).play(order_of("concede {}"));
  for (const v1::SeatLink& seat : of_two.seats())
    CHECK(again(server, of_two.game_id(), seat.token()).status == 403);
}

}  // namespace
}  // namespace vedette::test
