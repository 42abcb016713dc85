#include <csignal>

#include "storage/sqlite.hpp"
#include "tests/support/random_world.hpp"
#include "tests/support/served_game.hpp"

namespace vedette::test {
namespace {

constexpr int movement = 10'000;

/// Red watches blue pace up and down, so each order costs one point and tells both sides.
Sketch pacing() {
  return Sketch().blue("a", "0505", "movement = " + std::to_string(movement)).red("r", "0605");
}

v1::Order pace(std::size_t number) {
  return with_id(std::to_string(number), move("a", number % 2 == 1 ? "0506" : "0505"));
}

/// Adds the answers that were already on their way when the server went.
void read_to_the_end(Connection& connection, Lines& answers) try {
  for (;;) answers.push_back(connection.receive().SerializeAsString());
} catch (const bot::NetworkError&) {
  return;
}

TEST_CASE("after kill -9, every acknowledged order is there, and one sent again applies once") {
  ServedGame served(pacing());
  Random random(9);
  Lines answers;
  std::uint64_t red_sequence = 0;
  for (int round = 0; round < 8; ++round) {
    CAPTURE(round);
    Connection player = served.join(blue);
    Connection watcher = served.join(red);
    CHECK(player.knowledge().sequence() >= answers.size());
    CHECK(watcher.knowledge().sequence() >= red_sequence);
    for (std::size_t number = answers.size(); number > 0 && number + 5 > answers.size(); --number) {
      CHECK(player.ask(pace(number)).SerializeAsString() == answers[number - 1]);
    }
    // The kill lands among orders in flight, some of them committed and not yet answered.
    const std::size_t first = answers.size() + 1;
    for (std::size_t number = first; number < first + 120; ++number) player.send(pace(number));
    for (int awaited = 40 + random.below(40); awaited > 0; --awaited)
      answers.push_back(player.receive().SerializeAsString());
    served.restart();
    Lines ignored;
    read_to_the_end(player, answers);
    read_to_the_end(watcher, ignored);
    red_sequence = watcher.knowledge().sequence();
  }

  Connection player = served.join(blue);
  const std::size_t total = answers.size() + 125;
  for (std::size_t number = 1; number <= total; ++number) {
    const v1::ServerMessage answer = player.ask(pace(number));
    REQUIRE(answer.update().sequence() == number);
    if (number <= answers.size()) CHECK(answer.SerializeAsString() == answers[number - 1]);
  }
  CHECK(served.join(referee).knowledge().unit("a")->movement_left() ==
        movement - static_cast<int>(total));
  served.server.reset();
  storage::Database database(served.database());
  CHECK(database.scalar("SELECT integrity_check = 'ok' FROM pragma_integrity_check") == 1);
  CHECK(database.scalar("SELECT max(position) FROM checkpoints") > 0);
}

TEST_CASE("a restart leaves every seat's snapshot as it was, collisions and marks included") {
  ServedGame served(
      Sketch().terrain("woods", "0505 0506").blue("a", "0503").red("r", "0506").red("s", "0602"));
  served.join(blue).play(move("a", "0504 0505 0506"));
  const auto snapshots = [&] {
    return Lines{served.join(blue).frames()[0], served.join(red).frames()[0],
                 served.join(referee).frames()[0]};
  };
  const Lines before = snapshots();
  served.restart();
  CHECK(snapshots() == before);
  Connection player = served.join(blue);
  player.play(with_id("2", end_phase()));
  CHECK(contacts_in(player.knowledge()) == Lines{"2 at 0506 ?"});
  CHECK(marks_in(player.knowledge()) == Lines{"1 at 0602 [S] turn 1"});
}

TEST_CASE("SIGTERM answers the order in hand, says goodbye, and leaves one file") {
  ServedGame served(pacing());
  Connection player = served.join(blue);
  Connection mute(served.address(), served.game.game_id(), Encoding::json);
  for (std::size_t number = 1; number <= 200; ++number) player.send(pace(number));
  player.receive();
  served.server->signal(SIGTERM);
  CHECK(player.await_close() == 1001);
  CHECK(served.server->wait() == 0);
  CHECK(mute.await_close() == 1001);
  CHECK_FALSE(std::filesystem::exists(served.database().string() + "-wal"));
  served.restart();
  CHECK(served.join(blue).knowledge().sequence() == player.frames().size() - 1);
}

TEST_CASE("a second server is refused the same database, or the same port") {
  const ServedGame served(pacing());
  const Ran same_file =
      run_program({"serve", "--listen", "127.0.0.1:0", "--db", served.database()});
  CHECK(same_file.status == 1);
  CHECK(contains(same_file.errors, "another server is using it"));
  const Ran same_port = run_program({"serve", "--listen", "127.0.0.1:" + served.address().port,
                                     "--db", served.folder / "other.db"});
  CHECK(same_port.status == 1);
  CHECK(contains(same_port.errors, "cannot listen on"));
  CHECK(served.join(blue).play(pace(1)).sequence() == 1);
}

}  // namespace
}  // namespace vedette::test
