// The real program, over real sockets.

#include <csignal>

#include "clients/cpp/socket/seat_link.hpp"
#include "tests/support/served_game.hpp"

namespace vedette::test {
namespace {

Sketch duel() {
  return Sketch().setting("phases = ['movement']").blue("a1", "0304").red("g1", "1010");
}

v1::Error error_in(const bot::HttpResponse& response) {
  v1::ServerMessage message;
  parse_json(response.body, message);
  return message.error();
}

TEST_CASE("the JSON frames are as documented, and no subprotocol means JSON") {
  const ServedGame served(duel());
  for (const char* subprotocol : {"", "other, vedette.v1.json"}) {
    const v1::CreatedGame game = create_game(served.address(), duel().toml());
    bot::WebSocket socket(served.address(), "/v1/games/" + game.game_id() + "/ws", subprotocol);
    const auto exchange = [&](const std::string& frame) {
      socket.send(frame, true);
      return socket.receive(std::chrono::seconds(30)).value();
    };
    CHECK(exchange(R"({"hello": {"token": ")" + game.seats(0).token() + R"("}})")
              .starts_with(R"({"snapshot":{"units":[{"id":"a1","at":{"hex":"0304"},)"));
    CHECK(
        exchange(
            R"({"order": {"id": "1", "move": {"units": ["a1"], "path": [{"hex": "0404"}, {"hex": "0505"}]}}})") ==
        R"({"update":{"sequence":"1","orderId":"1","events":[)"
        R"({"unitMoved":{"id":"a1","to":{"hex":"0404"},"movementLeft":5}},)"
        R"({"unitMoved":{"id":"a1","to":{"hex":"0505"},"movementLeft":4}},)"
        R"({"unitChanged":{"id":"a1","markers":["moved"],"movementLeft":4}}]}})");
    CHECK(
        exchange(
            R"({"order": {"id": "2", "move": {"units": ["a1"], "path": [{"hex": "0909"}]}}})") ==
        R"({"rejection":{"orderId":"2","code":"REJECTION_CODE_NOT_ADJACENT","message":"0909 is not next to 0505"}})");
    CHECK(contains(exchange(R"({"order": {"id": "3", "endPhase": {}}})"),
                   R"("phaseBegan":{"number":1,"side":"red")"));
  }
  CHECK_THROWS_AS(
      bot::WebSocket(served.address(), "/v1/games/" + served.game.game_id() + "/ws", "chat"),
      bot::NetworkError);
}

TEST_CASE("a new game has a link for each side and for the referee, who sees every unit") {
  const ServedGame served(duel());
  Lines names;
  for (const v1::SeatLink& seat : served.game.seats()) {
    names.push_back(seat.name());
    const bot::SeatLink link = bot::parse_seat_link(seat.url()).value();
    CHECK(link.server.port == served.address().port);
    CHECK(link.game_id == served.game.game_id());
    CHECK(link.token == seat.token());
    CHECK(link.token.size() == 48);
  }
  CHECK(names == Lines{"blue", "red", "referee"});
  CHECK(served.join(red).knowledge().units().size() == 1);
  CHECK(served.join(referee).knowledge().units().size() == 2);
}

TEST_CASE("HTTP refusals are typed, and name their cause") {
  const ServedGame served(duel());
  const auto refused = [&](const bot::HttpRequest& request, unsigned status, v1::ErrorCode code,
                           const std::string& cause) {
    const bot::HttpResponse response = bot::fetch(served.address(), request);
    CAPTURE(response.body);
    CHECK(response.status == status);
    CHECK(error_in(response).code() == code);
    CHECK(contains(error_in(response).message(), cause));
  };
  const std::string good = duel().toml();
  refused({"POST", "/v1/games", "", good}, 401, v1::ERROR_CODE_UNAUTHORIZED, "Bearer");
  refused({"POST", "/v1/games", served.game.seats(2).token(), good}, 401,
          v1::ERROR_CODE_UNAUTHORIZED, "Bearer");
  refused({"GET", "/metrics", "wrong", ""}, 401, v1::ERROR_CODE_UNAUTHORIZED, "Bearer");
  refused({"POST", "/v1/games", admin_token, "zzz = 1\n" + good}, 400,
          v1::ERROR_CODE_INVALID_SCENARIO, "scenario.toml:1:1: unknown key");
  refused({"POST", "/v1/games?colour=red", admin_token, good}, 400, v1::ERROR_CODE_MALFORMED,
          "colour=red");
  refused({"POST", "/v1/games", admin_token, std::string(17U << 20U, ' ')}, 413,
          v1::ERROR_CODE_TOO_LARGE, "over the limit of 16 MiB");
  refused({"PUT", "/v1/games", admin_token, ""}, 405, v1::ERROR_CODE_NOT_FOUND, "POST");
  refused({"GET", "/\xff", "", ""}, 404, v1::ERROR_CODE_NOT_FOUND, "\\xff");
  refused({"GET", "/v1/games/abc/ws", "", ""}, 426, v1::ERROR_CODE_MALFORMED, "WebSocket");

  const std::string path = served.folder / "house.toml";
  write_file(path, run_program({"rules", "operational-hex", "--toml"}).output);
  refused({"POST", "/v1/games", admin_token, "format = 1\nrules = '" + path + "'"}, 400,
          v1::ERROR_CODE_INVALID_SCENARIO, "only the bundled");
}

TEST_CASE("health is public, and the admin can count the orders") {
  const ServedGame served(duel());
  Connection player = served.join(blue);
  player.play(end_phase());
  player.ask(end_phase());
  CHECK(bot::fetch(served.address(), {"GET", "/healthz", "", ""}).status == 200);
  CHECK(contains(bot::fetch(served.address(), {"GET", "/metrics", admin_token, ""}).body,
                 "\nvedette_orders_total 1\n"));
}

TEST_CASE("with no admin token given, the server makes one and shows it") {
  const ScratchFolder folder;
  const ServerProcess server(folder / "games.db", "");
  const std::string token = words_in(server.output()).back();
  CHECK(bot::fetch(server.address(), {"POST", "/v1/games", token, duel().toml()}).status == 200);
  CHECK(bot::fetch(server.address(), {"POST", "/v1/games", "", duel().toml()}).status == 401);
  CHECK_FALSE(contains(server.errors(), token));
}

TEST_CASE("a stranger gets a typed error and is closed, whether or not the game exists") {
  const ServedGame served(duel());
  const v1::CreatedGame other = create_game(served.address(), duel().toml());
  const auto refusal = [&](const std::string& game_id, const auto& greet) {
    Connection stranger(served.address(), game_id, Encoding::json);
    greet(stranger);
    v1::Error error = stranger.receive().error();
    CHECK(stranger.await_close() == 1008);
    CHECK(stranger.frames().size() == 1);
    return error;
  };
  const auto wrong_token = [&](Connection& stranger) { stranger.hello(other.seats(0).token()); };
  const std::string& id = served.game.game_id();
  CHECK(refusal(id, wrong_token).code() == v1::ERROR_CODE_UNAUTHORIZED);
  CHECK(refusal(id, wrong_token).message() == refusal("0123", wrong_token).message());
  CHECK(refusal(id, [](Connection& stranger) { stranger.hello(""); }).code() ==
        v1::ERROR_CODE_UNAUTHORIZED);
  CHECK(refusal(id, [](Connection& stranger) {
          stranger.send(with_id("1", end_phase()));
        }).code() == v1::ERROR_CODE_OUT_OF_ORDER);
  CHECK(refusal(id, [](Connection& stranger) { stranger.send_frame("hello"); }).code() ==
        v1::ERROR_CODE_MALFORMED);
  CHECK(served.join(referee).knowledge().sequence() == 0);
}

TEST_CASE("a malformed frame or an illegal order gets a typed error and changes nothing") {
  const ServedGame served(duel());
  const std::string truth_before = served.join(referee).frames().front();
  const Lines bad_json{"",
                       "{",
                       "[]",
                       "null",
                       "{}",
                       R"({"order": 5})",
                       R"({"order": {"id": "1", "fly": {}}})",
                       R"({"order": {"id": "\ud800"}})",
                       std::string(50'000, '['),
                       "{\"ééééééééééééééééééééééééé\" é}"};
  const Lines bad_binary{"", "\xff\xff\xff", "\x12\x7f", "\x12\x03\x0a\x01\xff", "\x78\x01"};
  for (const Encoding encoding : {Encoding::json, Encoding::binary}) {
    Connection player = served.join(blue, encoding);
    for (const std::string& frame : encoding == Encoding::json ? bad_json : bad_binary) {
      CAPTURE(frame.substr(0, 40));
      player.send_frame(frame);
      CHECK(player.receive().error().code() == v1::ERROR_CODE_MALFORMED);
    }
    player.socket().send("{}", encoding != Encoding::json);
    CHECK(player.receive().error().code() == v1::ERROR_CODE_MALFORMED);
    player.hello(served.game.seats(1).token());
    CHECK(player.receive().error().code() == v1::ERROR_CODE_OUT_OF_ORDER);
    player.send(end_phase());
    CHECK(player.receive().rejection().code() == v1::REJECTION_CODE_MALFORMED);
    CHECK(player.ask(with_id(std::string(65, 'x'), end_phase())).rejection().code() ==
          v1::REJECTION_CODE_MALFORMED);
    CHECK(player.ask(move("g1", "1011")).rejection().code() == v1::REJECTION_CODE_NO_SUCH_UNIT);
  }
  CHECK(served.join(referee).frames().front() == truth_before);
  // The start, the game, and the two frames that nest too deeply.
  CHECK(std::ranges::count(served.server->errors(), '\n') <= 4);
}

TEST_CASE("an order sent again gets its first answer, and an id serves one order of one seat") {
  const ServedGame served(duel());
  Connection first = served.join(blue);
  Connection second = served.join(red);
  const v1::Order step = with_id("m", move("a1", "0305"));
  const std::string answer = first.ask(step).SerializeAsString();
  const std::string too_soon = second.ask(with_id("m", end_phase())).SerializeAsString();
  CHECK(first.ask(with_id("m", move("a1", "0306"))).rejection().code() ==
        v1::REJECTION_CODE_ID_REUSED);
  CHECK(first.play(with_id("a", end_phase())).sequence() == 2);
  CHECK(served.join(blue, Encoding::json).ask(step).SerializeAsString() == answer);
  CHECK(second.ask(with_id("m", end_phase())).SerializeAsString() == too_soon);
  CHECK(served.join(referee).knowledge().sequence() == 2);
}

TEST_CASE("two connections on one seat both get its updates, and only the sender a rejection") {
  const ServedGame served(duel());
  Connection one = served.join(blue);
  Connection two = served.join(blue, Encoding::json);
  one.ask(move("a1", "0909"));
  const v1::Update update = one.play(move("a1", "0305"));
  CHECK(two.receive().update().SerializeAsString() == update.SerializeAsString());
}

TEST_CASE("tokens are neither stored nor logged") {
  ServedGame served(duel());
  served.join(blue).play(end_phase());
  served.server->signal(SIGTERM);
  REQUIRE(served.server->wait() == 0);
  const std::string kept =
      read_file(served.database()) + served.server->errors() + served.server->output();
  CHECK(contains(kept, served.game.game_id()));
  CHECK_FALSE(contains(kept, admin_token));
  for (const v1::SeatLink& seat : served.game.seats()) CHECK_FALSE(contains(kept, seat.token()));
}

}  // namespace
}  // namespace vedette::test
