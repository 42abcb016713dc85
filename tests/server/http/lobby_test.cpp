// The routes behind the web client.

#include "server/http/addresses.hpp"
#include "server/http/game_request.hpp"
#include "tests/support/served_game.hpp"
#include "vedette/v1/lobby.pb.h"

namespace vedette::test {
namespace {

Sketch errand() {
  return Sketch()
      .setting("title = 'Errand'\nturns = 2\nphases = ['movement']")
      .blue("a1", "0304")
      .red("g1", "1010");
}

bot::HttpResponse as_admin(const ServedGame& served, const std::string& target) {
  return bot::fetch(served.address(), {"GET", target, admin_token, ""});
}

v1::GameList games_of(const ServedGame& served, const std::string& query = "") {
  v1::GameList list;
  parse_json(as_admin(served, "/v1/games" + query).body, list);
  return list;
}

TEST_CASE(
    "the page is the same for the lobby and any game, and the lobby's routes need the token") {
  const ServedGame served(errand());
  const auto get = [&](const std::string& target) {
    return bot::fetch(served.address(), {"GET", target, "", ""});
  };
  const std::string page = get("/").body;
  CHECK(page.starts_with("<!doctype html>"));
  CHECK(get("/games/" + served.game.game_id()).body == page);
  CHECK(get("/games/no-such-game").body == page);
  CHECK(get("/assets/main.js").status == 404);
  for (const char* target : {"/v1/games", "/v1/scenarios", "/v1/server", "/v1/preview"}) {
    CHECK(get(target).status == 401);
    CHECK(bot::fetch(served.address(), {"GET", target, served.token(referee), ""}).status == 401);
  }
}

TEST_CASE("a preview is the same whatever a scenario keeps secret, or lists its faults") {
  const ServedGame served(errand());
  const auto preview = [&](const Sketch& sketch) {
    return bot::fetch(served.address(), {"POST", "/v1/preview", admin_token, sketch.toml()}).body;
  };
  const std::string plain = preview(errand());
  CHECK(contains(plain, R"("title":"Errand")"));
  CHECK(contains(plain, R"("seats":[{"name":"blue","side":"blue"},{"name":"red","side":"red"}])"));
  CHECK(plain == preview(errand()
                             .setting("seed = 4")
                             .blue_aircraft()
                             .red("lurker", "0808", "zone = 'wood'")
                             .tables("[[zone]]\nid = 'wood'\nside = 'red'\nhexes = ['0808']\n"
                                     "[[conditions.change]]\nturn = 2\nlight = 'night'\n")));
  CHECK(contains(preview(errand().terrain("wood", "0101")), R"(did you mean \"woods\")"));
  CHECK(games_of(served).games_size() == 1);
}

TEST_CASE("a bundled scenario is listed, and starts by its name") {
  const ServedGame served(errand());
  v1::ScenarioList list;
  parse_json(as_admin(served, "/v1/scenarios").body, list);
  REQUIRE(list.scenarios_size() > 20);
  const v1::ScenarioPreview& first = list.scenarios(0);
  const v1::CreatedGame game = create_game(served.address(), "", "?scenario=" + first.name());
  CHECK(game.seats(0).name() == first.briefing().seats(0).name());
  CHECK(games_of(served).games(0).title() == first.briefing().title());

  const auto refusal = [&](const std::string& query, const std::string& body) {
    return bot::fetch(served.address(), {"POST", "/v1/games?" + query, admin_token, body}).body;
  };
  CHECK(contains(refusal("scenario=crow-hil", ""), R"(did you mean \"crow-hill\")"));
  CHECK(contains(refusal("scenario=crow-hill", errand().toml()), "not both"));
  CHECK(contains(refusal("bot=referee", errand().toml()), "no player's seat"));
  CHECK(contains(refusal("bot=blue&bot=red&referee=none", errand().toml()), "nobody could watch"));
  CHECK(games_of(served).games_size() == 2);
}

TEST_CASE("a request for a game is decoded as a form, and has no other parts") {
  const auto request = host::parse_game_request("bot=a%26b&referee=none&bot=c+d&bot=").value();
  CHECK(request.bots == std::set<std::string>{"a&b", "c d", ""});
  CHECK_FALSE(request.refereed);
  for (const char* query : {"referee=None", "bots=a", "bot", "scenario=a&scenario=b", "&"}) {
    CHECK_FALSE(host::parse_game_request(query));
  }
}

TEST_CASE("the list of games follows turns and results alone, and outlasts a restart") {
  ServedGame served(errand());
  Connection first = served.join(blue);
  Connection second = served.join(red);
  const std::string opening = as_admin(served, "/v1/games").body;
  first.play(move("a1", "0305"));
  first.play(end_phase());
  CHECK(as_admin(served, "/v1/games").body == opening);
  second.play(end_phase());
  CHECK(games_of(served).games(0).turn() == 2);
  CHECK_FALSE(games_of(served).games(0).over());
  first.play(order_of("concede {}"));
  served.restart();
  const v1::GameSummary summary = games_of(served).games(0);
  CHECK(summary.game_id() == served.game.game_id());
  CHECK(summary.over());
  CHECK(Lines(summary.winners().begin(), summary.winners().end()) == Lines{"red"});
}

TEST_CASE("games are listed a hundred at a time, the newest first") {
  const ServedGame served(errand());
  std::string newest;
  for (int made = 0; made < 100; ++made) {
    newest = create_game(served.address(), errand().toml()).game_id();
  }
  const v1::GameList page = games_of(served);
  REQUIRE(page.games_size() == 100);
  CHECK(page.more());
  CHECK(page.games(0).game_id() == newest);
  const v1::GameList rest = games_of(served, "?before=" + page.games(99).game_id());
  REQUIRE(rest.games_size() == 1);
  CHECK(rest.games(0).game_id() == served.game.game_id());
  CHECK_FALSE(rest.more());
  CHECK(as_admin(served, "/v1/games?page=2").status == 400);
}

TEST_CASE("other machines are never pointed at loopback") {
  for (const char* host : {"127.0.0.1", "127.8.0.1", "localhost", "::1"}) {
    CHECK(host::addresses_behind(host).empty());
  }
  CHECK(host::addresses_behind("192.0.2.7") == Lines{"192.0.2.7"});
  CHECK(host::addresses_behind("2001:db8::7") == Lines{"[2001:db8::7]"});
  const Lines all = host::addresses_behind("0.0.0.0");
  CHECK(std::ranges::count(all, "127.0.0.1") + std::ranges::count(all, "0.0.0.0") == 0);
}

}  // namespace
}  // namespace vedette::test
