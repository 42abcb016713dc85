// When notices come, and what becomes of those that fail.

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include "server/notices/retries.hpp"
#include "tests/server/players/club.hpp"

namespace vedette::test {
namespace {

/// A host on loopback that takes connections, and never answers.
class SilentHost {
 public:
  SilentHost() {
    sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
    auto* const generic = reinterpret_cast<sockaddr*>(&address);
    socklen_t size = sizeof address;
    REQUIRE((::bind(socket_, generic, size) == 0 && ::listen(socket_, 64) == 0 &&
             ::getsockname(socket_, generic, &size) == 0));
    authority = "127.0.0.1:" + std::to_string(ntohs(address.sin_port));
  }
  SilentHost(const SilentHost&) = delete;
  ~SilentHost() { ::close(socket_); }

  std::string authority;

 private:
  int socket_ = ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
};

/// A game in which red's notices go to the box.
template <class Kind = OnSqlite>
struct Noticed : Club {
  explicit Noticed(const Lines& more = {}, const Sketch& sketch = long_duel())
      : Club(Kind{}, more), id(marshal.start_against(general, sketch)) {
    general.send_notices_to(box.url());
  }

  /// The kinds of those that have come, once no more are due.
  Lines kinds() {
    settle();
    Lines found;
    while (box.waiting() > 0) found.push_back(box.take().kind());
    return found;
  }

  std::string id;
};

TEST_CASE_TEMPLATE("a player who is away is told of its turn, of chat and of the end", Kind,
                   OnSqlite, OnPostgres) {
  Noticed<Kind> club({"--public-url", "https://games.example.org"});
  club.marshal.visit(club.id, {"move { units: 'a' path { hex: '0102' } }", "roll {}",
                               "chat { side: 'blue' text: 'Hush' }"});
  CHECK(club.kinds().empty());
  club.marshal.visit(club.id, {"end_phase {}"});
  const std::string link = "https://games.example.org/games/" + club.id;
  const v1::YourTurn call = club.box.take();
  CHECK(call.text() == R"(Vedette: "Duel" with Marshal waits for red (turn 1, movement). )" + link);
  CHECK(call.content() == call.text());
  CHECK(call.title() == "Duel");
  CHECK(call.url() == link);
  club.general.visit(club.id, {"chat { text: 'Mine' }", "end_phase {}"});
  CHECK(club.kinds().empty());
  club.marshal.visit(club.id, {"chat { text: 'Look at 0102' }"});
  CHECK(club.box.take().text() == R"(Vedette: "Duel" with Marshal has a new message. )" + link);
  club.marshal.visit(club.id, {"chat { text: 'Well?' }", "concede {}"});
  CHECK(club.kinds() == Lines{"end"});
}

TEST_CASE("a connected player is told only of what it has not seen in time") {
  Noticed club({"--away-seconds", "1"});
  const Connection tab = club.general.open(club.id);
  SUBCASE("a forgotten tab") {
    club.marshal.visit(club.id, {"end_phase {}"});
    CHECK(club.kinds() == Lines{"turn"});
  }
  SUBCASE("a page that is looked at") {
    club.general.post_to(club.id, "seen", "{'sequence': 2, 'chatSequence': 1}");
    club.marshal.visit(club.id, {"chat { text: 'Go' }", "end_phase {}"});
    CHECK(club.kinds().empty());
  }
}

TEST_CASE("a notice that has been overtaken, muted or cancelled is not tried again") {
  Noticed club;
  club.box.answer_with(503, {{"Retry-After", "3"}});
  const auto fail_once = [&] {
    club.marshal.visit(club.id, {"end_phase {}"});
    CHECK(club.box.take().kind() == "turn");
  };
  SUBCASE("by an order") {
    fail_once();
    club.general.visit(club.id, {"roll {}"});
  }
  SUBCASE("by a setting") {
    fail_once();
    club.general.change("{'channel': {'service': 'SERVICE_WEBHOOK', 'url': '" + club.box.url() +
                        "', 'muted': ['NOTICE_KIND_TURN']}}");
  }
  SUBCASE("by the end of a seat's own webhook") {
    club.general.change("{'channel': {}}");
    club.general.visit(club.id, {"set_webhook { url: '" + club.box.url() + "' }"});
    fail_once();
    club.general.visit(club.id, {"set_webhook {}"});
  }
  CHECK(club.kinds().empty());
}

TEST_CASE("a reminder is stored for when a quarter of the clock is left, and a creator is told") {
  Club club;
  club.marshal.send_notices_to(club.box.url());
  const std::string id =
      club.marshal.start_against(club.general, long_duel().setting("clock_seconds = 4000"));
  std::set<std::string> kinds{club.box.take().kind(), club.box.take().kind()};
  CHECK(kinds == std::set<std::string>{"joined", "turn"});
  club.settle();
  const std::int64_t deadline_ms = club.marshal.games().games(0).standing().deadline_ms();
  club.first.reset();
  const auto hasten = [&] {
    storage::open_games(club.database, storage::Use::adding)->use_players([&](auto& tables) {
      const auto taken = tables.take_notices(deadline_ms - 1'000'000, 1, 9);
      CHECK(taken.size() == 1);
    });
  };
  storage::open_games(club.database, storage::Use::reading)->use_players([&](auto& tables) {
    CHECK(tables.list_notices(9).at(0).due_ms == deadline_ms - 1'000'000);
  });
  SUBCASE("it comes while the game still waits") {
    hasten();
    club.restart();
    const v1::YourTurn reminder = club.box.take();
    CHECK(reminder.kind() == "deadline");
    CHECK(reminder.deadline_ms() == deadline_ms);
  }
  SUBCASE("it lapses once the player has finished") {
    club.restart();
    club.marshal.visit(id, {"end_phase {}"});
    club.settle();
    club.first.reset();
    hasten();
    club.restart();
    club.settle();
    CHECK(club.box.waiting() == 0);
  }
}

TEST_CASE_FIXTURE(Club,
                  "a player who accepts a rematch whose clock already runs has a reminder too") {
  const v1::CreatedGame game =
      marshal.start(long_duel().setting("clock_seconds = 4000"), "seat=referee");
  REQUIRE(general.join(game.game_id(), game.seats(red).invitation()).status == 200);
  general.visit(game.game_id(), {"concede {}"});
  const auto next =
      answer_in<v1::CreatedGame>(marshal.post_to(game.game_id(), "again?sides=swapped"));
  REQUIRE(general.post_to(game.game_id(), "again").status == 200);
  settle();
  storage::open_games(database, storage::Use::reading)->use_players([&](auto& tables) {
    CHECK(tables.list_notices(9).at(0).key.starts_with(next.game_id()));
  });
}

TEST_CASE("a failure is shown with its status, and tried again no sooner than Retry-After") {
  Noticed club;
  club.box.answer_with(429, {{"Retry-After", "3"}});
  club.marshal.visit(club.id, {"end_phase {}"});
  const Post refused = club.box.take_post();
  v1::Delivery failure;
  REQUIRE(eventually([&] { return (failure = club.general.me().failure()).status() == 429; }));
  CHECK(failure.retry_ms() >= failure.time_ms() + 3000);
  club.marshal.visit(club.id, {"chat { text: 'Hello' }"});
  for (int count = 0; count < 2; ++count)
    CHECK(club.box.take_post().time - refused.time >= std::chrono::seconds(3));
  CHECK(eventually([&] { return !club.general.me().has_failure(); }));
}

TEST_CASE("tries come within seconds and then less often, for a day, or thrice if refused") {
  const auto waits_after = [](const host::Receipt& receipt) {
    record::Dispatch notice;
    std::vector<std::int64_t> waits;
    std::int64_t now_ms = 5;
    while (const auto next_ms = retry_time_ms(notice, receipt, now_ms))
      waits.push_back((*next_ms - std::exchange(now_ms, *next_ms)) / 1000);
    return waits;
  };
  const std::vector<std::int64_t> waits = waits_after({false, 503, ""});
  CHECK(waits.front() == 2);
  CHECK(std::ranges::is_sorted(waits));
  CHECK(waits.size() == 31);
  CHECK(waits_after({false, 404, "", true}) == std::vector<std::int64_t>{2, 5});
}

TEST_CASE("the test button gives the status, and a redirect is a failure that is not followed") {
  const WebhookReceiver elsewhere;
  Noticed club({"--webhook-host", elsewhere.authority()});
  const auto test = [&] {
    return answer_in<v1::Delivery>(club.general.post("/v1/me/test-notice"));
  };
  club.box.answer_with(307, {{"Location", elsewhere.url()}});
  const v1::Delivery redirected = test();
  CHECK_FALSE(redirected.delivered());
  CHECK(redirected.reason() == "it answered 307, a redirect, which is not followed");
  CHECK(club.general.me().failure().status() == 307);
  CHECK(elsewhere.waiting() == 0);
  club.box.answer_with(204);
  CHECK(test().delivered());
  CHECK_FALSE(club.general.me().has_failure());
  CHECK(club.box.take().kind() == "test");
  for (int count = 2; count < 20; ++count) test();
  CHECK(club.general.post("/v1/me/test-notice").status == 429);
  CHECK(club.marshal.post("/v1/me/test-notice").status == 409);

  const std::string unlisted =
      "{'channel': {'service': 'SERVICE_WEBHOOK', 'url': '" + elsewhere.url() + "'}}";
  const Club strict;
  CHECK(contains(strict.marshal.post("/v1/me", unlisted).body, "--webhook-host"));
}

TEST_CASE_TEMPLATE("a notice outlives the server that stored it", Kind, OnSqlite, OnPostgres) {
  Noticed<Kind> club({"--away-seconds", "2"});
  const Connection tab = club.general.open(club.id);
  club.marshal.server = club.general.server;
  club.marshal.visit(club.id, {"end_phase {}"});
  if (club.second) {
    club.second.reset();
  } else {
    club.restart();
  }
  CHECK(club.box.take().kind() == "turn");
  CHECK(club.kinds().empty());
}

TEST_CASE("a host that hangs delays no other") {
  const SilentHost silent;
  Noticed club({"--webhook-host", silent.authority, "--max-games-per-player", "50",
                "--max-new-games-per-hour", "50"});
  const Person unlucky(club.address(), "Unlucky");
  unlucky.send_notices_to("http://" + silent.authority);
  for (int count = 0; count < 20; ++count)
    club.marshal.visit(club.marshal.start_against(unlucky, long_duel()), {"end_phase {}"});
  club.marshal.visit(club.id, {"end_phase {}"});
  CHECK(club.box.take().kind() == "turn");
  // None of the calls before it has ended yet.
  CHECK_FALSE(unlucky.me().has_failure());

  host::Throttle throttle;
  for (int count = 0; count < 8; ++count) CHECK_FALSE(throttle.begin("slow", "a", 0));
  CHECK(throttle.begin("slow", "b", 0) == 1000);
  CHECK_FALSE(throttle.begin("other", "c", 0));
  throttle.end("slow");
  CHECK_FALSE(throttle.begin("slow", "b", 0));
}

}  // namespace
}  // namespace vedette::test
