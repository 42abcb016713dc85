// Making a player, and getting back to it.

#include <csignal>

#include "server/players/account.hpp"
#include "tests/server/players/club.hpp"

namespace vedette::test {
namespace {

std::string own_device_of(const Person& person) {
  const v1::Player me = person.me();
  return std::ranges::find_if(me.devices(), &v1::Device::is_this)->id();
}

TEST_CASE_TEMPLATE("a link signs in a second device once, and signing that out closes its game",
                   Kind, OnSqlite, OnPostgres) {
  const Club club(Kind{});
  const std::string id = club.marshal.start_against(club.general, long_duel());
  const auto link = answer_in<v1::Code>(club.marshal.post("/v1/me/link"));
  CHECK(club.marshal.get("/v1/me").body.find(link.code()) == std::string::npos);
  CHECK(ask(club.address(), "GET", "/v1/me", link.code()).status == 401);
  const Person phone(club.other_address(), sign_in(club.other_address(), link.url()));
  CHECK(sign_in(club.address(), link.code()).status == 403);
  CHECK(phone.me().name() == "Marshal");
  CHECK(club.marshal.me().devices_size() == 2);
  Connection seat = phone.open(id);
  seat.play(move("a", "0102"));

  const std::string device = "/v1/me/devices/" + own_device_of(phone);
  const auto way_back = answer_in<v1::Code>(phone.post("/v1/me/link"));
  CHECK(ask(club.address(), "DELETE", device, club.general.key).status == 404);
  CHECK(ask(club.address(), "DELETE", device, club.marshal.key).status == 200);
  CHECK(seat.receive().error().message() == "this device has been signed out");
  CHECK(seat.await_close() == 1008);
  CHECK(phone.get("/v1/me/games").status == 401);
  CHECK(phone.get("/v1/games/" + id + "/export").status == 401);
  CHECK(refusal_of(phone.server, id, phone.key) == v1::ERROR_CODE_UNAUTHORIZED);
  CHECK(sign_in(club.address(), way_back.code()).status == 403);
  CHECK(club.marshal.open(id).knowledge().unit("a")->at().message().hex() == "0102");
}

TEST_CASE_TEMPLATE("a recovery code brings all back once, however it is typed", Kind, OnSqlite,
                   OnPostgres) {
  Club club(Kind{});
  const std::string id = club.marshal.start_against(club.general, long_duel());
  club.restart();
  std::string typed = " " + club.marshal.recovery_code + " ";
  for (char& letter : typed) letter = static_cast<char>(std::toupper(letter));
  std::ranges::replace(typed, '-', ' ');
  std::ranges::replace(typed, '0', 'O');
  const Person back(club.address(), sign_in(club.address(), typed));
  CHECK(back.games().games(0).game_id() == id);
  CHECK(back.open(id).knowledge().unit("a") != nullptr);
  CHECK(sign_in(club.address(), club.marshal.recovery_code).status == 403);
  const auto newest = answer_in<v1::Code>(back.post("/v1/me/recovery-code"));
  CHECK(sign_in(club.address(), back.recovery_code).status == 403);
  CHECK(sign_in(club.address(), back.key).status == 403);
  CHECK(sign_in(club.address(), newest.code()).status == 200);
}

TEST_CASE_FIXTURE(Club, "a request with a key of its own can be sent again if its answer is lost") {
  const auto twice = [&](const std::string& route, const std::string& fields, char letter) {
    const std::string body = "{" + fields + ", 'key': 'player-" + std::string(32, letter) + "'}";
    const auto lost = answer_in<v1::SignedIn>(ask(address(), "POST", route, "", body));
    const auto kept = answer_in<v1::SignedIn>(ask(address(), "POST", route, "", body));
    CHECK(kept.player().id() == lost.player().id());
    CHECK(kept.player().devices_size() == lost.player().devices_size());
    CHECK(sign_in(address(), lost.recovery_code()).status == 403);
    CHECK(sign_in(address(), kept.recovery_code()).status == 200);
  };
  twice("/v1/players", "'name': 'Colonel'", 'a');
  twice("/v1/sign-in", "'code': '" + marshal.recovery_code + "'", 'b');
  const std::string anothers =
      "{'code': '" + general.recovery_code + "', 'key': '" + marshal.key + "'}";
  CHECK(ask(address(), "POST", "/v1/sign-in", "", anothers).status == 403);
  CHECK(ask(address(), "POST", "/v1/players", "", "{'name': 'X', 'key': 'player-1'}").status ==
        400);
}

TEST_CASE_FIXTURE(Club, "a name is one short line, and stays text") {
  CHECK(marshal.change(R"({'name': ' <b>Ney</b>\n\u202e\t%s; DROP TABLE players '})").name() ==
        "<b>Ney</b> %s; DROP TABLE players");
  std::string forty;
  for (int count = 0; count < 40; ++count) forty += "é";
  CHECK(marshal.change("{'name': '" + forty + "'}").name() == forty);
  for (const std::string& wrong : {std::string(" "), forty + "é"})
    CHECK(contains(marshal.post("/v1/me", "{'name': '" + wrong + "'}").body, "1 to 40 characters"));
  CHECK(marshal.post("/v1/me", "{'name': '" + std::string(20'000, 'x') + "'}").status == 413);
  CHECK(marshal.post("/v1/me", "{").status == 400);
}

TEST_CASE("a code expires, and a device too many signs out the longest unused") {
  host::Account account;
  const std::string link = account.issue(record::SECRET_KIND_PERSONAL_LINK).code();
  CHECK(account.has(record::SECRET_KIND_PERSONAL_LINK, link));
  account.data.mutable_secrets(0)->set_expires_ms(host::wall_clock_ms());
  CHECK(account.find_secret(link) == nullptr);
  for (int count = 0; count < 20; ++count) {
    account.add_device(std::to_string(count), "").mutable_device()->set_used_ms(count == 7 ? 1 : 2);
  }
  account.add_device("20", "");
  for (int count = 0; count <= 20; ++count)
    CHECK(account.has(record::SECRET_KIND_DEVICE, std::to_string(count)) == (count != 7));
}

TEST_CASE_FIXTURE(Club, "the database and the log hold no key or code, nor a deleted player") {
  const std::string id = marshal.start_against(general, long_duel());
  marshal.send_notices_to(box.url("/hook-secret"));
  const auto link = answer_in<v1::Code>(general.post("/v1/me/link"));
  const auto seat = answer_in<v1::SeatLink>(marshal.post_to(id, "link", "{'seat': 'blue'}"));
  Connection open = marshal.open(id);
  CHECK(ask(address(), "DELETE", "/v1/me", marshal.key).status == 200);
  CHECK(open.await_close() == 1008);
  CHECK(marshal.get("/v1/me").status == 401);
  CHECK(sign_in(address(), marshal.recovery_code).status == 403);
  CHECK(general.games().games(0).seats(blue).player().empty());
  CHECK(Person(address(), "Heir").join(id, seat.token()).status == 200);

  first->signal(SIGTERM);
  CHECK(first->wait() == 0);
  const std::string kept = read_file(database) + read_file(database + "-wal") + first->errors();
  CHECK(contains(kept, "General"));
  for (const std::string& secret : Lines{"Marshal", "hook-secret", general.key,
                                         general.recovery_code, link.code(), seat.token()})
    CHECK_MESSAGE(!contains(kept, secret), secret);
}

TEST_CASE("wrong keys and codes are counted as guesses, and new players are limited") {
  const Club club(OnPostgres{}, {"--free-guesses", "0", "--max-new-players-per-hour", "3"});
  const auto slowed = [&] {
    const std::string metrics = club.as_admin("GET", "/metrics").body;
    const std::string_view name = "free-guesses\"} ";
    const std::size_t at = metrics.find(name);
    return at == std::string::npos ? 0 : std::stoi(metrics.substr(at + name.size()));
  };
  CHECK(club.marshal.get("/v1/me").status == 200);
  CHECK(slowed() == 0);
  CHECK(sign_in(club.address(), "signin-0123").status == 403);
  CHECK(ask(club.address(), "GET", "/v1/me", "player-0123").status == 401);
  CHECK(slowed() == 2);

  const auto one_more = [&] {
    return ask(club.address(), "POST", "/v1/players", "", "{'name': 'X'}");
  };
  CHECK(one_more().status == 200);
  CHECK(contains(one_more().body, "max-new-players-per-hour is 3"));
  const Club full(OnSqlite{}, {"--max-players", "2"});
  CHECK(ask(full.address(), "POST", "/v1/players", "", "{'name': 'X'}").status == 507);
}

TEST_CASE_FIXTURE(Club, "a backup and a copy, there and back, keep players, games and notices") {
  const std::string id = marshal.start_against(general, long_duel());
  general.send_notices_to(box.url());
  marshal.visit(id, {"chat { text: 'One' }"});
  box.take();
  settle();
  general.post_to(id, "seen", "{'chatSequence': 1}");
  for (int count = 0; count < 9; ++count) box.answer_with(503);
  marshal.visit(id, {"chat { text: 'Two' }", "end_phase {}"});
  CHECK(box.take().kind() == "turn");
  REQUIRE(eventually([&] { return general.me().has_failure(); }));
  const std::string games = general.get("/v1/me/games").body;
  CHECK(general.games().games(0).unread_chat() == 1);

  const std::string backup = folder / "backup.db";
  CHECK(run_program({"backup", backup, "--db", database}).status == 0);
  first.reset();
  while (box.waiting() > 0) box.take();
  const std::string postgres = new_postgres_database();
  CHECK(contains(run_program({"copy", backup, postgres}).output, "Copied 2 of 2 players"));
  CHECK(contains(run_program({"copy", backup, postgres}).output, "Copied 0 of 2 players"));
  database = folder / "back.db";
  CHECK(run_program({"copy", postgres, database}).status == 0);
  restart();
  CHECK(general.get("/v1/me/games").body == games);
  CHECK(box.take().kind() == "turn");
  general.visit(id, {"end_phase {}"});
  CHECK(sign_in(address(), marshal.recovery_code).status == 200);
}

TEST_CASE_FIXTURE(Club, "an archived game leaves its players' lists, and comes back to them") {
  const std::string id = marshal.start_against(general, long_duel());
  marshal.visit(id, {"concede {}"});
  CHECK_FALSE(contains(general.get("/v1/games/" + id + "/record").body, marshal.me().id()));
  CHECK(run_program({"games", "archive", id, "--to", folder / ".", "--db", database}).status == 0);
  CHECK(marshal.games().games().empty());
  CHECK(run_program({"restore", folder / (id + ".vedette"), "--db", database}).status == 0);
  CHECK(marshal.games().games(0).standing().over());
  CHECK(general.open(id).knowledge().result().has_value());
}

}  // namespace
}  // namespace vedette::test
