// A player's games: starting, joining, listing, and who may get into a seat.

#include "tests/server/players/club.hpp"

namespace vedette::test {
namespace {

Lines titles_in(const v1::GameCards& cards) {
  Lines titles;
  for (const v1::GameCard& card : cards.games()) titles.push_back(card.title());
  return titles;
}

/// "SEAT STATE PLAYER", with a star for the asker's.
Lines seats_in(const v1::GameCard& card) {
  Lines seats;
  for (const v1::SeatCard& seat : card.seats()) {
    seats.push_back(seat.name() + " " + v1::SeatState_Name(seat.state()).substr(11) + " " +
                    seat.player() + (seat.is_mine() ? "*" : ""));
  }
  return seats;
}

TEST_CASE_TEMPLATE("my games has those that wait for me first, with turn, deadline and chat", Kind,
                   OnSqlite, OnPostgres) {
  const Club club(Kind{});
  const auto game = [&](const std::string& title, const std::string& setting = "") {
    return club.marshal.start_against(club.general, long_duel(title).setting(setting));
  };
  const std::string theirs = game("Theirs");
  game("Untimed");
  game("Soon", "clock_seconds = 3600");
  game("Later", "clock_seconds = 7200");
  club.general.visit(game("Over"), {"concede {}"});
  club.marshal.visit(theirs, {"chat { text: 'A' }", "chat { side: 'blue' text: 'B' }",
                              "chat { text: 'C' }", "end_phase {}"});

  const v1::GameCards mine = club.marshal.games();
  REQUIRE(titles_in(mine) == Lines{"Soon", "Later", "Untimed", "Theirs", "Over"});
  CHECK(seats_in(mine.games(0)) == Lines{"blue TAKEN Marshal*", "red TAKEN General"});
  CHECK(mine.games(0).standing().deadline_ms() ==
        club.marshal.open(mine.games(0).game_id()).knowledge().turn().deadline_ms());
  CHECK(mine.games(3).standing().side() == "red");
  CHECK(mine.games(3).unread_chat() == 0);
  CHECK(mine.games(4).standing().winners(0) == "blue");

  const v1::GameCard waiting = club.general.games().games(0);
  CHECK(waiting.title() == "Theirs");
  CHECK(waiting.standing().waits_for_me());
  CHECK(waiting.standing().turn() == 1);
  CHECK(waiting.unread_chat() == 2);
  for (const char* marks : {"{'chatSequence': 1}", "{'sequence': 3}"})
    CHECK(club.general.post_to(theirs, "seen", marks).status == 200);
  CHECK(club.general.games().games(0).unread_chat() == 1);
  CHECK(club.general.post_to(mine.games(4).game_id(), "leave").status == 200);
  CHECK(club.general.games().games_size() == 4);
  CHECK(club.marshal.games().games_size() == 5);
}

TEST_CASE_TEMPLATE("with no referee, nobody but its player gets into a seat", Kind, OnSqlite,
                   OnPostgres) {
  const Club club(Kind{});
  const Person stranger(club.address(), "Stranger");
  const v1::CreatedGame game = club.marshal.start(long_duel());
  const std::string& id = game.game_id();
  const std::string path = "/v1/games/" + id;
  REQUIRE(game.seats_size() == 1);
  const std::string invitation =
      answer_in<v1::SeatLink>(club.marshal.post_to(id, "link", "{'seat': 'red'}")).invitation();
  CHECK(club.general.join(id, game.seats(0).invitation()).status == 403);
  CHECK(club.marshal.join(id, invitation).status == 409);
  const auto shown =
      answer_in<v1::GameCard>(ask(club.address(), "GET", path + "/seats", invitation));
  CHECK(seats_in(shown) == Lines{"blue TAKEN Marshal", "red INVITED *"});
  CHECK_FALSE(shown.has_standing());
  for (int tries = 0; tries < 2; ++tries) CHECK(club.general.join(id, invitation).status == 200);

  CHECK(stranger.join(id, invitation).status == 403);
  CHECK(refusal_of(club.address(), id, invitation) == v1::ERROR_CODE_UNAUTHORIZED);
  CHECK(refusal_of(club.address(), id, stranger.key) == v1::ERROR_CODE_UNAUTHORIZED);
  CHECK(refusal_of(club.address(), id, club.general.me().id()) == v1::ERROR_CODE_UNAUTHORIZED);
  CHECK(stranger.get(path + "/export").status == 401);
  CHECK(stranger.get(path + "/seats").status == 404);
  CHECK(stranger.post_to(id, "again").status == 401);
  for (const char* route : {"join", "link", "seen"})
    CHECK(stranger.post_to(id, route, route[0] == 's' ? "" : "{'seat': 'red'}").status == 404);
  CHECK(club.marshal.post_to(id, "link", "{'seat': 'red'}").status == 403);
  CHECK(club.as_admin("POST", path + "/link", "{'seat': 'red'}").status == 403);
  CHECK(club.as_admin("POST", path + "/link", "{'seat': 'referee'}").status == 404);
  CHECK(club.general.post_to(id, "leave").status == 409);
  Connection peeking(club.address(), id, Encoding::binary);
  peeking.say("hello { view: 'red' token: '" + club.marshal.key + "' }");
  CHECK(peeking.receive().error().code() == v1::ERROR_CODE_FORBIDDEN);
  CHECK_FALSE(contains(club.marshal.get(path + "/export").body, "1010"));
  CHECK(contains(club.general.get(path + "/export").body, "1010"));
}

TEST_CASE_TEMPLATE("an open seat goes to the first player, and the clock then starts", Kind,
                   OnSqlite, OnPostgres) {
  const Club club(Kind{});
  const Sketch sketch = long_duel()
                            .setting("clock_seconds = 3600")
                            .tables("[[side]]\nid = 'green'")
                            .unit("green", "g", "0110", "");
  const std::string id = club.marshal.start(sketch, "seat=blue&open=red&bot=green").game_id();
  const auto open_to = [](const Person& person) {
    return answer_in<v1::GameCards>(person.get("/v1/open-games"));
  };
  CHECK(open_to(club.marshal).games().empty());
  CHECK(seats_in(open_to(club.general).games(0)) ==
        Lines{"blue TAKEN Marshal", "red OPEN ", "green BOT "});
  CHECK(club.marshal.games().games(0).standing().paused());
  for (const char* seat : {"{'seat': 'blue'}", "{'seat': 'green'}"})
    CHECK(club.general.post_to(id, "join", seat).status == 409);
  CHECK(club.general.post_to(id, "join", "{'seat': 'red'}").status == 200);
  const Person late(club.address(), "Late");
  CHECK(open_to(late).games().empty());
  CHECK(late.post_to(id, "join", "{'seat': 'red'}").status == 404);
  CHECK(club.marshal.games().games(0).standing().deadline_ms() > 0);
  CHECK(run_program({"verify", id, "--db", club.database}).status == 0);
}

TEST_CASE_TEMPLATE("a game whose creator has withdrawn it, or is deleted, is open to nobody", Kind,
                   OnSqlite, OnPostgres) {
  const Club club(Kind{}, {"--max-games-per-player", "1"});
  const auto check_is_closed = [&](const std::string& id) {
    CHECK(answer_in<v1::GameCards>(club.general.get("/v1/open-games")).games().empty());
    CHECK(club.general.post_to(id, "join", "{'seat': 'red'}").status == 404);
    CHECK(club.as_admin("POST", "/v1/games/" + id + "/link", "{'seat': 'red'}").status == 403);
  };
  const v1::CreatedGame game = club.marshal.start(long_duel(), "seat=blue&open=red");
  CHECK(club.marshal.post_to(game.game_id(), "leave").status == 200);
  CHECK(club.marshal.games().games().empty());
  CHECK(club.general.join(game.game_id(), game.seats(0).invitation()).status == 403);
  check_is_closed(game.game_id());

  const std::string next = club.marshal.start(long_duel(), "seat=blue&open=red").game_id();
  CHECK(ask(club.address(), "DELETE", "/v1/me", club.marshal.key).status == 200);
  check_is_closed(next);
}

TEST_CASE_FIXTURE(Club, "a link can be added to my games, and its player can replace or end it") {
  const v1::CreatedGame game = create_game(address(), long_duel().toml());
  const std::string& id = game.game_id();
  const std::string& token = game.seats(blue).token();
  Connection by_link(address(), game, blue);
  const std::string watching = by_link.play(order_of("invite_spectators {}")).link().token();
  CHECK(general.join(id, watching).status == 403);
  CHECK(answer_in<v1::GameCard>(marshal.join(id, token)).has_link());
  CHECK(general.join(id, token).status == 409);
  by_link.play(move("a", "0102"));
  CHECK(ask(address(), "POST", "/v1/games/" + id + "/link", token, "{'seat': 'blue'}").status ==
        403);

  Connection by_key = marshal.open(id);
  const auto link = answer_in<v1::SeatLink>(marshal.post_to(id, "link", "{'seat': 'blue'}"));
  CHECK(by_link.await_close() == 1008);
  CHECK(refusal_of(address(), id, watching) == v1::ERROR_CODE_UNAUTHORIZED);
  CHECK(refusal_of(address(), id, link.token()) == v1::ERROR_CODE_UNSPECIFIED);
  CHECK(marshal.post_to(id, "link", "{'seat': 'blue', 'withdraw': true}").status == 200);
  CHECK(refusal_of(address(), id, link.token()) == v1::ERROR_CODE_UNAUTHORIZED);
  CHECK_FALSE(marshal.games().games(0).has_link());
  by_key.play(with_id("on", move("a", "0103")));

  Connection(address(), game, referee).play(order_of("replace_link { seat: 'blue' }"));
  CHECK(by_key.await_close() == 1008);
  CHECK(marshal.games().games().empty());
  CHECK(run_program({"verify", id, "--db", database}).status == 0);
}

TEST_CASE_FIXTURE(Club, "the referee's link is replaced by the referee, and by nobody else") {
  const v1::CreatedGame game = create_game(address(), long_duel().toml());
  const std::string route = "/v1/games/" + game.game_id() + "/link";
  const std::string fresh(40, 'f');
  const std::string body = "{'seat': 'referee', 'newToken': '" + fresh + "'}";
  Connection old(address(), game, referee);
  CHECK(contains(old.ask(order_of("replace_link { seat: 'referee' }")).rejection().message(),
                 "/link"));
  CHECK(ask(address(), "POST", route, game.seats(blue).token(), body).status == 403);
  CHECK(ask(address(), "POST", route, "made-up", body).status == 401);
  for (int tries = 0; tries < 2; ++tries)
    CHECK(ask(address(), "POST", route, game.seats(referee).token(), body).status == 200);
  CHECK(old.await_close() == 1008);
  CHECK(refusal_of(address(), game.game_id(), fresh) == v1::ERROR_CODE_UNSPECIFIED);

  CHECK(as_admin("POST", route, "{'seat': 'referee'}").status == 403);
  REQUIRE(general.join(game.game_id(), fresh).status == 200);
  CHECK(ask(address(), "POST", route, fresh, "{'seat': 'referee'}").status == 403);
  const auto link = answer_in<v1::SeatLink>(general.post(route, "{'seat': 'referee'}"));
  CHECK(refusal_of(address(), game.game_id(), fresh) == v1::ERROR_CODE_UNAUTHORIZED);
  CHECK(refusal_of(address(), game.game_id(), link.token()) == v1::ERROR_CODE_UNSPECIFIED);
  ask(address(), "DELETE", "/v1/me", general.key);
  CHECK(ask(address(), "POST", route, link.token(), "{'seat': 'referee'}").status == 200);
  CHECK(as_admin("POST", "/v1/games/nowhere/link", "{'seat': 'referee'}").status == 404);
}

TEST_CASE("the operator says who may start games") {
  const Club closed(OnSqlite{}, {"--who-may-start", "admin"});
  CHECK(closed.marshal.try_to_start(long_duel(), "seat=blue").status == 403);
  CHECK(closed.marshal.get("/v1/scenarios").status == 403);
  CHECK(closed.as_admin("POST", "/v1/invitations").status == 409);

  const Club club(OnPostgres{}, {"--who-may-start", "invited"});
  CHECK(club.marshal.post("/v1/invitations").status == 401);
  const auto code = answer_in<v1::Code>(club.as_admin("POST", "/v1/invitations"));
  CHECK(sign_in(club.address(), code.code()).status == 403);
  const std::string redeem = "{'invitation': '" + code.url() + "'}";
  CHECK(club.marshal.change(redeem).may_start());
  CHECK(club.general.post("/v1/me", redeem).status == 403);
  CHECK(club.general.try_to_start(long_duel(), "seat=blue").status == 403);
  club.marshal.start(long_duel());
  for (const char* route : {"/v1/games", "/v1/players", "/v1/server", "/metrics"})
    CHECK(club.marshal.get(route).status == 401);

  CHECK(answer_in<v1::PlayerList>(club.as_admin("GET", "/v1/players")).players_size() == 2);
  const std::string path = "/v1/players/" + club.marshal.me().id();
  CHECK(club.as_admin("POST", path, "{'isInvited': false}").status == 200);
  CHECK(club.marshal.try_to_start(long_duel(), "seat=blue").status == 403);
  CHECK(club.as_admin("DELETE", path).status == 200);
  CHECK(club.marshal.get("/v1/me").status == 401);
}

TEST_CASE_TEMPLATE("players start games within quotas", Kind, OnSqlite, OnPostgres) {
  const Club club(Kind{}, {"--max-games-per-player", "2", "--max-new-games-per-hour", "4",
                           "--max-player-upload-bytes", "2000"});
  const auto refusal = [](const Person& person, const Sketch& sketch = long_duel()) {
    return person.try_to_start(sketch, "seat=blue").body;
  };
  CHECK(contains(refusal(club.marshal, long_duel().setting("# " + std::string(2000, 'x'))),
                 "max-player-upload-bytes is 2000"));
  const std::string first = club.marshal.start_against(club.general, long_duel());
  club.marshal.start_against(club.general, long_duel());
  CHECK(contains(refusal(club.marshal), "max-games-per-player is 2"));
  CHECK(club.marshal.post_to(first, "leave").status == 409);
  club.general.start(long_duel());
  club.marshal.visit(first, {"concede {}"});
  club.marshal.start(long_duel());
  CHECK(contains(refusal(club.general), "max-new-games-per-hour is 4"));
}

TEST_CASE_FIXTURE(Club, "a player's game has a referee only if that player is the referee") {
  const Sketch reviewed = long_duel().setting("review = true");
  CHECK(contains(marshal.try_to_start(reviewed, "seat=blue").body, "needs a referee"));
  for (const char* query : {"", "seat=green", "seat=blue&bot=blue", "seat=referee&referee=none"})
    CHECK(marshal.try_to_start(long_duel(), query).status == 400);
  CHECK(marshal.try_to_start(long_duel(), "seat=referee&answer_delay=none").status == 403);
  const v1::CreatedGame game = marshal.start(reviewed, "seat=referee");
  CHECK(seats_in(
            answer_in<v1::GameCard>(general.join(game.game_id(), game.seats(red).invitation()))) ==
        Lines{"blue INVITED ", "red TAKEN General*", "referee TAKEN Marshal"});
  marshal.visit(game.game_id(), {"replace_link { seat: 'blue' }"});
  CHECK(refusal_of(address(), game.game_id(), game.seats(blue).invitation()) ==
        v1::ERROR_CODE_UNAUTHORIZED);
}

TEST_CASE_TEMPLATE("a rematch is offered by one player and accepted by the other", Kind, OnSqlite,
                   OnPostgres) {
  Club club(Kind{});
  const std::string id = club.marshal.start_against(club.general, long_duel());
  CHECK(club.marshal.post_to(id, "again").status == 409);
  club.marshal.visit(id, {"concede {}"});
  club.general.send_notices_to(club.box.url());
  club.settle();
  while (club.box.waiting() > 0) club.box.take();
  const auto next = answer_in<v1::CreatedGame>(club.marshal.post_to(id, "again?sides=swapped"));
  CHECK(next.seats().empty());
  CHECK(club.box.take().kind() == "rematch");
  const v1::GameCard offer = club.general.games().games(0);
  CHECK(offer.rematch_of() == id);
  CHECK(seats_in(offer) == Lines{"blue OFFERED General*", "red TAKEN Marshal"});
  CHECK(refusal_of(club.address(), next.game_id(), club.general.key) == v1::ERROR_CODE_FORBIDDEN);
  CHECK(club.general.get("/v1/games/" + next.game_id() + "/export").status == 401);

  for (const Person* player : {&club.general, &club.marshal})
    CHECK(answer_in<v1::CreatedGame>(player->post_to(id, "again")).game_id() == next.game_id());
  CHECK(club.general.open(next.game_id()).knowledge().unit("a") != nullptr);
  CHECK(club.marshal.open(next.game_id()).knowledge().unit("r") != nullptr);
  CHECK(club.marshal.games().games_size() == 2);
}

TEST_CASE_FIXTURE(Club, "a player's rematch gets no way into a referee's seat") {
  const v1::CreatedGame game = create_game(address(), long_duel().toml());
  REQUIRE(marshal.join(game.game_id(), game.seats(blue).token()).status == 200);
  marshal.visit(game.game_id(), {"concede {}"});
  SUBCASE("that had only a link") {
    const auto next = answer_in<v1::CreatedGame>(marshal.post_to(game.game_id(), "again"));
    CHECK(next.seats(0).name() == "red");
    CHECK(seats_in(marshal.games().games(0)) == Lines{"blue TAKEN Marshal*", "red INVITED "});
  }
  SUBCASE("that a player had, and declines") {
    REQUIRE(general.join(game.game_id(), game.seats(referee).token()).status == 200);
    const auto next = answer_in<v1::CreatedGame>(marshal.post_to(game.game_id(), "again"));
    CHECK(next.seats_size() == 1);
    CHECK(general.post_to(next.game_id(), "leave").status == 200);
    CHECK(marshal.post_to(next.game_id(), "link", "{'seat': 'referee'}").status == 403);
  }
}

TEST_CASE("where only the admin starts games, its rematch is offered to the players") {
  const Club club(OnSqlite{}, {"--who-may-start", "admin"});
  const v1::CreatedGame game =
      create_game(club.address(), long_duel().toml(), "?referee=none&open=red");
  const std::string& id = game.game_id();
  REQUIRE(club.marshal.join(id, game.seats(blue).invitation()).status == 200);
  REQUIRE(club.general.post_to(id, "join", "{'seat': 'red'}").status == 200);
  club.marshal.visit(id, {"concede {}"});
  CHECK(club.marshal.post_to(id, "again").status == 403);
  const std::string again = "/v1/games/" + id + "/again?sides=swapped";
  CHECK(answer_in<v1::CreatedGame>(club.as_admin("POST", again)).seats().empty());
  CHECK(club.as_admin("POST", again).status == 409);
  CHECK(club.marshal.post_to(id, "again").status == 200);
  CHECK(seats_in(club.marshal.games().games(0)) ==
        Lines{"blue OFFERED General", "red TAKEN Marshal*"});
}

}  // namespace
}  // namespace vedette::test
