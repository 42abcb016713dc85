#include <csignal>
#include <deque>
#include <thread>

#include <fmt/core.h>

#include "storage/sqlite/sqlite.hpp"
#include "tests/faults/counts.hpp"
#include "tests/support/served_game.hpp"
#include "tests/support/worlds/random_world.hpp"

namespace vedette::test {
namespace {

constexpr int movement = 1'000'000;

/// Red watches blue move back and forth, so each order costs one point and updates both sides.
Sketch pacing() {
  return Sketch().blue("a", "0505", "movement = " + std::to_string(movement)).red("r", "0605");
}

v1::Order pace(std::size_t number) {
  return with_id(std::to_string(number), move("a", number % 2 == 1 ? "0506" : "0505"));
}

/// Collects the answers that were already in flight when the server died.
void read_to_the_end(Connection& connection, Lines& answers) try {
  for (;;) answers.push_back(connection.receive().SerializeAsString());
} catch (const bot::NetworkError&) {
  return;
}

/// One game, and what its two seats have been told across server restarts.
class Pacer {
 public:
  explicit Pacer(v1::CreatedGame game) : game_(std::move(game)) {}

  /// Reconnects, and checks that nothing acknowledged has been lost.
  void rejoin(const net::Endpoint& server) {
    CHECK(player_.emplace(server, game_, blue).knowledge().sequence() >= answers_.size());
    CHECK(watcher_.emplace(server, game_, red).knowledge().sequence() >= red_sequence_);
    for (std::size_t number = answers_.size(); number > 0 && number + 5 > answers_.size();
         --number) {
      CHECK(player_->ask(pace(number)).SerializeAsString() == answers_[number - 1]);
    }
  }

  void flood() {
    for (std::size_t more = 1; more <= in_flight; ++more)
      player_->send(pace(answers_.size() + more));
  }

  void await_an_answer() { answers_.push_back(player_->receive().SerializeAsString()); }

  void read_what_was_sent() {
    Lines ignored;
    read_to_the_end(*player_, answers_);
    read_to_the_end(*watcher_, ignored);
    red_sequence_ = watcher_->knowledge().sequence();
  }

  /// Resends every order. Returns how many had been acknowledged before.
  std::size_t send_all_again(const net::Endpoint& server) const {
    Connection player(server, game_, blue);
    const std::size_t total = answers_.size() + in_flight;
    for (std::size_t number = 1; number <= total; ++number) {
      const v1::ServerMessage answer = player.ask(pace(number));
      REQUIRE(answer.update().sequence() == number);
      if (number <= answers_.size()) CHECK(answer.SerializeAsString() == answers_[number - 1]);
    }
    CHECK(Connection(server, game_, referee).knowledge().unit("a")->movement_left() ==
          movement - static_cast<int>(total));
    return answers_.size();
  }

 private:
  static constexpr std::size_t in_flight = 200;

  v1::CreatedGame game_;
  std::optional<Connection> player_;
  std::optional<Connection> watcher_;
  Lines answers_;
  std::uint64_t red_sequence_ = 0;
};

TEST_CASE("after kill -9, every acknowledged order is there, and one sent again applies once") {
  ServedGame served(pacing().toml(), {"--max-orders-per-second", "1000000"});
  std::deque<Pacer> games;
  for (int count = 0; count < 4; ++count)
    games.emplace_back(create_game(served.address(), pacing().toml()));
  Random random(9);
  const std::uint32_t kills = number_from("VEDETTE_KILLS", 8);
  for (std::uint32_t round = 0; round < kills; ++round) {
    CAPTURE(round);
    for (Pacer& game : games) game.rejoin(served.address());
    for (Pacer& game : games) game.flood();
    // The kill lands among orders in flight, some of them committed and not yet answered.
    for (int awaited = 40 + random.below(40); awaited > 0; --awaited)
      games.front().await_an_answer();
    std::this_thread::sleep_for(std::chrono::microseconds(random.below(1000)));
    served.restart();
    for (Pacer& game : games) game.read_what_was_sent();
  }

  std::size_t acknowledged = 0;
  for (const Pacer& game : games) acknowledged += game.send_all_again(served.address());
  served.server.reset();
  storage::Database database(served.database());
  CHECK(database.scalar("SELECT integrity_check = 'ok' FROM pragma_integrity_check") == 1);
  CHECK(database.scalar("SELECT max(position) FROM checkpoints") > 0);
  fmt::print("Checked {} acknowledged orders, after {} kills.\n", acknowledged, kills);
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
