// The ways into a game: hot-seat, invitations, spectators and resuming.

#include "tests/support/connected_game.hpp"

namespace vedette::test {
namespace {

Sketch pair_of_scouts() {
  return Sketch().setting("phases = ['movement']").blue("a", "0503").red("r", "0506");
}

/// Expects a handover. The error in answer to an early query shows that nothing else was sent.
void check_curtain(Connection& screen, const std::string& seat) {
  v1::ServerMessage message = screen.receive();
  while (message.has_update()) message = screen.receive();
  CHECK(message.handover().seat() == seat);
  screen.say("query { view {} }");
  CHECK(screen.receive().error().message() == "confirm the handover first");
}

TEST_CASE("hot-seat: nothing comes until the next player confirms, and then what they missed") {
  ConnectedGame club(pair_of_scouts());
  const auto screen = club.knock(club.token(red), "hot_seat: '" + club.token(blue) + "'");
  check_curtain(*screen, "blue");
  screen->say("confirm { seat: 'red' }");
  CHECK(screen->receive().error().message() == "no handover waits for that seat");
  screen->say("confirm { seat: 'blue' }");
  CHECK(screen->receive().snapshot().briefing().seat().name() == "blue");

  screen->play(move("a", "0504 0505 0504"));
  screen->play(end_phase());
  check_curtain(*screen, "red");
  club.play(referee, "report { side: 'red' text: 'Later news' }");
  screen->say("confirm { seat: 'red' }");
  const std::vector<v1::ServerMessage> missed = screen->catch_up();
  REQUIRE(missed.size() == 4);
  CHECK(missed[0].snapshot().sequence() == 0);
  CHECK(sightings_in(missed[1].update()) == Lines{"found 1 at 0505 [A]", "lost 1 leaving"});

  // The handover comes at the same point even when blue has no news.
  screen->play(end_phase());
  check_curtain(*screen, "blue");
}

TEST_CASE("hot-seat: the first handover has the names for its curtain") {
  const ConnectedGame club(pair_of_scouts().setting("title = 'Scouts'"));
  const auto screen = club.knock(club.token(red), "hot_seat: '" + club.token(blue) + "'");
  const v1::Handover handover = screen->receive().handover();
  CHECK(handover.title() == "Scouts");
  REQUIRE(handover.sides_size() == 2);
  CHECK(handover.sides(1).id() == "red");
}

TEST_CASE("hot-seat: in free play the defender can have the screen in the attacker's phase") {
  const ConnectedGame club(pair_of_scouts().setting("free_play = true"));
  const auto screen = club.knock(club.token(blue), "hot_seat: '" + club.token(red) + "'");
  const auto take_the_screen = [&](const std::string& seat) {
    check_curtain(*screen, seat);
    screen->say("confirm { seat: '" + seat + "' }");
    CHECK(screen->receive().snapshot().briefing().seat().name() == seat);
  };
  take_the_screen("blue");
  screen->say("confirm { seat: 'red' }");
  take_the_screen("red");
  screen->play(order_of("roll {}"));
  screen->play(order_of("step_turn { whole_turn: true }"));
  check_curtain(*screen, "blue");
}

TEST_CASE("hot-seat: with sealed orders each player has the screen in turn") {
  const ConnectedGame club(pair_of_scouts().setting("play = 'at-once'"));
  const auto screen = club.knock(club.token(blue), "hot_seat: '" + club.token(red) + "'");
  for (const std::string seat : {"blue", "red", "blue"}) {
    check_curtain(*screen, seat);
    screen->say("confirm { seat: '" + seat + "' }");
    screen->catch_up();
    screen->play(end_phase());
    // Whoever ends a phase keeps the screen for the next.
    if (screen->knowledge().turn().number() > 1 || seat == "red") screen->play(end_phase());
  }
  check_curtain(*screen, "red");
}

TEST_CASE("hot-seat: after a lost connection, the player who had the screen keeps it") {
  ConnectedGame club(pair_of_scouts().setting("play = 'at-once'"));
  const auto come_back = [&](const std::string& seat) {
    return club.knock(club.token(blue),
                      "hot_seat: '" + club.token(red) + "' at_screen: '" + seat + "'");
  };
  check_curtain(*come_back("red"), "red");
  check_curtain(*come_back("referee"), "blue");
  club.play(red, end_phase());
  check_curtain(*come_back("red"), "blue");
}

TEST_CASE("hot-seat: a handover that the game has overtaken is replaced") {
  ConnectedGame club(pair_of_scouts());
  const auto screen = club.knock(club.token(blue), "hot_seat: '" + club.token(red) + "'");
  check_curtain(*screen, "blue");
  club.play(referee, end_phase());
  CHECK(screen->receive().handover().seat() == "red");
}

TEST_CASE("hot-seat: a snapshot larger than the send queue still arrives, with what follows it") {
  const ConnectedGame club(pair_of_scouts());
  v1::Order speech;
  speech.mutable_chat()->set_text(std::string(4000, '<'));
  speech.mutable_chat()->set_side("blue");
  Connection speaker = club.join(blue);
  for (int count = 0; count < 200; ++count) speaker.play(speech);
  club.join(referee).play(order_of("report { side: 'blue' text: 'Later news' }"));
  const auto screen = club.knock(club.token(blue), "hot_seat: '" + club.token(red) + "'");
  check_curtain(*screen, "blue");
  screen->say("confirm { seat: 'blue' }");
  REQUIRE(screen->receive().has_snapshot());
  CHECK(screen->frames().back().size() > 4U << 20U);
  CHECK(screen->receive().has_update());
}

TEST_CASE("hot-seat needs a player's token for each seat") {
  const ConnectedGame club(pair_of_scouts());
  const auto refused = [&](const std::string& token) {
    return club.knock(club.token(blue), "hot_seat: '" + token + "'")->receive().error().code();
  };
  CHECK(refused("guess") == v1::ERROR_CODE_UNAUTHORIZED);
  CHECK(refused(club.token(referee)) == v1::ERROR_CODE_FORBIDDEN);
}

TEST_CASE("with no referee, an invitation works once, and leaves its sender no way in") {
  ConnectedGame club(pair_of_scouts());
  club.game = create_game(club.address(), pair_of_scouts().toml(), "?referee=none");
  REQUIRE(club.game.seats_size() == 2);
  CHECK(club.token(blue).empty());
  const std::string invitation = club.game.seats(blue).invitation();
  const auto export_status = [&](const std::string& token) {
    return bot::fetch(club.address(),
                      {"GET", "/v1/games/" + club.game.game_id() + "/export", token, ""})
        .status;
  };
  CHECK(export_status(invitation) == 401);
  CHECK(export_status(admin_token) == 401);

  const auto player = club.knock(invitation);
  const std::string token = player->receive().claimed().token();
  CHECK_FALSE(player->receive().snapshot().briefing().refereed());
  club.restart();
  CHECK(club.knock(invitation)->receive().error().code() == v1::ERROR_CODE_UNAUTHORIZED);
  CHECK(club.knock(token)->receive().has_snapshot());
  CHECK(export_status(token) == 200);

  const std::string own_token = "new_token: '" + std::string(40, 'k') + "'";
  CHECK(club.knock(club.game.seats(red).invitation(), "new_token: 'short'")->receive().has_error());
  CHECK(club.knock(club.game.seats(red).invitation(), own_token)->receive().has_claimed());
  CHECK(club.knock(club.game.seats(red).invitation(), own_token)->receive().has_claimed());
}

TEST_CASE("a host cannot claim a seat, and pass on its token as the invitation") {
  ConnectedGame club(pair_of_scouts());
  club.game = create_game(club.address(), pair_of_scouts().toml(), "?referee=none");
  const std::string invitation = club.game.seats(blue).invitation();
  CHECK(invitation.starts_with("invite-"));
  const std::string letters(40, 'k');
  CHECK(club.knock(invitation, "new_token: 'invite-" + letters + "'")->receive().has_error());
  const std::string token = club.knock(invitation)->receive().claimed().token();
  CHECK_FALSE(token.starts_with("invite-"));
  CHECK(club.knock(token, "new_token: '" + letters + "'")->receive().error().code() ==
        v1::ERROR_CODE_FORBIDDEN);
}

TEST_CASE("a scenario that needs a referee cannot be played without one") {
  const ServedGame served(pair_of_scouts());
  const bot::HttpResponse response =
      bot::fetch(served.address(), {"POST", "/v1/games?referee=none", admin_token,
                                    pair_of_scouts().setting("review = true").toml()});
  CHECK(response.status == 400);
  CHECK(contains(response.body, "needs a referee"));
}

TEST_CASE("a spectator follows one side, for as long as that side allows") {
  ConnectedGame club(pair_of_scouts());
  const std::string token = club.play(red, "invite_spectators {}").link().token();
  CHECK(club.news(blue).empty());
  const auto spectator = club.knock(token);
  CHECK(spectator->receive().snapshot().briefing().seat().name() == "red");
  club.play(blue, move("a", "0504 0505"));
  CHECK(sightings_in(spectator->receive().update()) == Lines{"found 1 at 0505 [A]"});
  CHECK(spectator->ask(order_of("concede {}")).rejection().code() == v1::REJECTION_CODE_WRONG_SEAT);
  CHECK(spectator->query("seat: 'blue' view {}").has_refusal());
  club.play(red, "invite_spectators { revoke: true }");
  CHECK(spectator->receive().error().code() == v1::ERROR_CODE_UNAUTHORIZED);
  CHECK(club.knock(token)->receive().has_error());
}

TEST_CASE("spectators see everything only while every side consents") {
  ConnectedGame club(pair_of_scouts());
  const std::string token = club.play(red, "invite_spectators {}").link().token();
  club.play(red, "open_table { consent: true }");
  CHECK(club.knock(token, "view: 'referee'")->receive().error().code() == v1::ERROR_CODE_FORBIDDEN);
  club.play(blue, "open_table { consent: true }");
  const auto gallery = club.knock(token, "view: 'referee'");
  CHECK(gallery->receive().snapshot().units_size() == 2);
  CHECK(gallery->ask(destroy("a")).has_rejection());
  club.play(blue, "open_table {}");
  CHECK(gallery->receive().error().code() == v1::ERROR_CODE_FORBIDDEN);
}

TEST_CASE("a side's consent goes with the link that gave it") {
  ConnectedGame club(pair_of_scouts());
  const std::string token = club.play(red, "invite_spectators {}").link().token();
  club.play(red, "open_table { consent: true }");
  club.play(blue, "open_table { consent: true }");
  club.at(referee).play(order_of("id: 'x' replace_link { seat: 'blue' }"));
  CHECK(club.knock(token, "view: 'referee'")->receive().error().code() == v1::ERROR_CODE_FORBIDDEN);
}

TEST_CASE("a delayed gallery stays whole turns behind, until the game is over") {
  ConnectedGame club(pair_of_scouts());
  const std::string token = club.play(red, "invite_spectators {}").link().token();
  club.play(red, "open_table { consent: true }");
  club.play(blue, "open_table { consent: true delay_turns: 1 }");
  const auto gallery = club.knock(token, "view: 'referee' resume_after: 0");
  CHECK(gallery->receive().snapshot().units().empty());
  const auto shown = [&] {
    CHECK(gallery->query("replay {}").has_refusal());
    return gallery->knowledge().unit("a")->at().message().hex();
  };
  club.play(blue, move("a", "0502"));
  club.finish_phase(2);
  club.play(blue, move("a", "0501"));
  CHECK(shown() == "0503");
  club.finish_phase(2);
  CHECK(shown() == "0502");
  club.play(blue, "concede {}");
  CHECK(shown() == "0501");
}

TEST_CASE("wherever a connection was cut, resuming gives just what a fresh snapshot holds") {
  ConnectedGame club(pair_of_scouts());
  club.play(blue, move("a", "0504 0505 0504"));
  club.play(blue, "chat { text: 'Boo' }");
  club.finish_phase();
  club.play(red, move("r", "0505"));
  club.play(referee, rewind_to(2));
  club.finish_phase(2);
  club.play(blue, move("a", "0505"));
  club.play(referee, destroy("a"));
  club.reopen();
  const v1::Transcript whole = club.at(red).query("replay {}").transcript();
  REQUIRE(whole.updates_size() == 9);
  Knowledge at_the_cut(whole.opening());
  for (int cut = 0; cut <= whole.updates_size(); ++cut) {
    CAPTURE(cut);
    if (cut > 0) at_the_cut.apply(whole.updates(cut - 1));
    bot::WebSocket socket(club.address(), "/v1/games/" + club.game.game_id() + "/ws", "");
    socket.send(R"({"hello": {"token": ")" + club.token(red) + R"(", "resumeAfter": )" +
                    std::to_string(cut) + "}}",
                true);
    v1::ServerMessage message;
    parse_json(socket.receive(std::chrono::seconds(30)).value(), message);
    const std::uint64_t last = message.resumed().sequence();
    Knowledge resumed = at_the_cut;
    while (resumed.sequence() < last) {
      parse_json(socket.receive(std::chrono::seconds(30)).value(), message);
      REQUIRE(message.update().sequence() == resumed.sequence() + 1);
      resumed.apply(message.update());
    }
    CHECK(resumed.snapshot().SerializeAsString() == club.knows(red).snapshot().SerializeAsString());
  }
  CHECK(club.knock(club.token(red), "resume_after: 99")->receive().has_snapshot());
}

TEST_CASE("a long absence ends in a snapshot, and a long replay comes in pages") {
  ConnectedGame club(pair_of_scouts());
  const v1::Order speech = order_of("chat { text: '" + std::string(4000, 'x') + "' }");
  for (int count = 0; count < 70; ++count) club.at(blue).play(speech);
  CHECK(club.knock(club.token(red), "resume_after: 1")->receive().snapshot().sequence() == 70);
  const v1::Transcript first = club.at(red).query("replay {}").transcript();
  const v1::Transcript rest =
      club.at(red)
          .query("replay { after: " + std::to_string(first.updates_size()) + " }")
          .transcript();
  CHECK(first.more());
  CHECK_FALSE(rest.more());
  CHECK(first.updates_size() + rest.updates_size() == 70);
}

TEST_CASE("two tabs on one seat can both give orders, and stay alike") {
  ConnectedGame club(pair_of_scouts());
  Connection tab = club.join(blue);
  club.play(blue, with_id("first-1", move("a", "0504")));
  tab.play(with_id("second-1", move("a", "0505")));
  club.play(blue, with_id("first-2", end_phase()));
  tab.catch_up();
  CHECK(tab.knowledge().sequence() == 3);
  CHECK(contacts_in(tab.knowledge()) == club.contacts(blue));
}

}  // namespace
}  // namespace vedette::test
