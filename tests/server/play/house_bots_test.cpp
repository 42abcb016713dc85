// Seats that the server plays itself.

#include <csignal>
#include <thread>

#include "tests/support/served_game.hpp"
#include "vedette/v1/lobby.pb.h"

namespace vedette::test {
namespace {

Sketch race(int turns = 3) {
  return Sketch()
      .setting("phases = ['movement']\nturns = " + std::to_string(turns))
      .blue("a1", "0101")
      .red("g1", "1212")
      .tables("[[objective]]\nat = '1206'\n");
}

void await_own_turn(Connection& player) {
  while (player.knowledge().turn().side() != "blue" && !player.knowledge().result())
    player.receive();
}

TEST_CASE("a bot's seat has no link, and plays whenever the game waits for it") {
  const ServedGame served(race());
  const v1::CreatedGame game = create_game(served.address(), race().toml(), "?bot=red");
  REQUIRE(game.seats_size() == 2);
  CHECK(game.seats(1).name() == "referee");
  Connection player(served.address(), game, 0);
  while (!player.knowledge().result()) {
    player.play(end_phase());
    await_own_turn(player);
  }
  CHECK(player.knowledge().result().value().winners(0) == "red");
  CHECK(run_program({"verify", "--db", served.database(), game.game_id()}).status == 0);
}

TEST_CASE("a bot's hidden orders tell its opponent nothing") {
  const auto frames = [](const Sketch& sketch) {
    const ServedGame served(sketch);
    Connection player(served.address(), create_game(served.address(), sketch.toml(), "?bot=red"),
                      0);
    player.play(end_phase());
    await_own_turn(player);
    player.catch_up();
    return player.frames();
  };
  CHECK(frames(race().setting("seed = 1")) == frames(race().setting("seed = 1").red("g2", "1111")));
}

TEST_CASE("bots play on with nobody connected, across a kill and a clean stop") {
  ServedGame served(race());
  const v1::CreatedGame game = create_game(served.address(), race(200).toml(), "?bot=red&bot=blue");
  served.restart();
  served.server.value().signal(SIGTERM);
  CHECK(served.server.value().wait() == 0);
  served.restart();
  v1::GameList list;
  for (int waited = 0; waited < 3000 && (list.games().empty() || !list.games(0).over()); ++waited) {
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    list.Clear();
    parse_json(bot::fetch(served.address(), {"GET", "/v1/games", admin_token, ""}).body, list);
  }
  CHECK(list.games(0).over());
  CHECK(run_program({"verify", "--db", served.database(), game.game_id()}).status == 0);
}

TEST_CASE("a bot plays a rewound phase again, and gives up its seat to a new link") {
  const ServedGame served(race());
  const v1::CreatedGame game = create_game(served.address(), race().toml(), "?bot=red");
  Connection player(served.address(), game, 0);
  Connection umpire(served.address(), game, 1);
  player.play(end_phase());
  await_own_turn(player);
  umpire.play(rewind_to(1));
  CHECK(umpire.knowledge().turn().side() == "red");
  await_own_turn(umpire);
  CHECK(umpire.knowledge().unit("g1")->at().message().hex() == "1206");

  Connection newcomer(served.address(), game.game_id(), Encoding::binary);
  newcomer.hello(umpire.play(order_of("replace_link { seat: 'red' }")).link().token());
  newcomer.receive();
  player.play(end_phase());
  newcomer.play(move("g1", "1205"));
}

}  // namespace
}  // namespace vedette::test
