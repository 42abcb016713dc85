// The host over a journal where the test decides each append's outcome.

#include <thread>

#include "tests/server/game/hosted.hpp"

namespace vedette::test {
namespace {

using storage::Outcome;
using namespace std::chrono_literals;

Sketch duel() {
  return Sketch().blue("a", "0505").red("r", "0507");
}

struct Gated : Hosted {
  Gated() { journal.holds_appends = true; }

  /// Sends a move that red would see, and runs until it is answered or waits for its commit.
  void advance() {
    mover.give(with_id("1", move("a", "0506")));
    timeline.run_for({});
  }
};

TEST_CASE_FIXTURE(Gated, "nothing is sent to anyone before the commit, not even a snapshot") {
  advance();
  hello(latecomer, first, red);
  timeline.run_for(1s);
  CHECK(latecomer.messages.empty());
  CHECK(mover.messages.size() == 1);
  CHECK(watcher.messages.size() == 1);
  journal.settle(true, Outcome::committed);
  CHECK(mover.messages.back().update().order_id() == "1");
  CHECK(sightings_in(watcher.messages.back().update()) == Lines{"found 1 at 0506 [A]"});
  CHECK(latecomer.messages.size() == 1);
  CHECK(latecomer.messages.back().snapshot().sequence() == 1);
}

TEST_CASE_FIXTURE(Gated, "a query does not wait for a commit, and shows nothing of it") {
  watcher.say("query { view {} }");
  timeline.run_for({});
  advance();
  watcher.say("query { view {} }");
  timeline.run_for({});
  REQUIRE(watcher.messages.size() == 3);
  CHECK(watcher.messages.back().reply().view().contacts().empty());
  journal.settle(true, Outcome::committed);
  watcher.say("query { view {} }");
  timeline.run_for({});
  CHECK(watcher.messages.back().reply().view().contacts_size() == 1);
}

TEST_CASE_FIXTURE(Gated, "a refused commit takes the game back, and the order can be sent again") {
  advance();
  hello(latecomer, first, red);
  timeline.run_for({});
  journal.settle(false, Outcome::refused);
  CHECK(mover.messages.back().rejection().code() == v1::REJECTION_CODE_UNAVAILABLE);
  CHECK(watcher.messages.size() == 1);
  CHECK(latecomer.messages.at(0).snapshot().contacts().empty());

  advance();
  journal.settle(true, Outcome::committed);
  CHECK(mover.messages.back().update().sequence() == 1);
  CHECK(watcher.messages.back().update().sequence() == 1);
}

TEST_CASE_FIXTURE(Gated,
                  "a commit of unknown outcome is settled by the journal, and applies once") {
  bool kept = false;
  SUBCASE("it was kept") {
    kept = true;
  }
  SUBCASE("it was not") {
    kept = false;
  }
  advance();
  journal.settle(kept, Outcome::unknown);
  CHECK(mover.messages.back().error().code() == v1::ERROR_CODE_UNAVAILABLE);
  CHECK(watcher.closed);

  join(mover, first, blue);
  CHECK(mover.messages.back().snapshot().sequence() == (kept ? 1 : 0));
  advance();
  CHECK(journal.held.has_value() != kept);
  if (journal.held) journal.settle(true, Outcome::committed);
  CHECK(mover.messages.back().update().sequence() == 1);
}

TEST_CASE_FIXTURE(Hosted, "a game goes on while costly work for another is not finished") {
  v1::CreatedGame other = create(duel());
  join(latecomer, other, blue);
  work_time = 1h;
  SUBCASE("reading a scenario") {
    ask_for_a_game(duel(), "", other);
  }
  SUBCASE("a snapshot") {
    hello(latecomer, other, red);
  }
  SUBCASE("an order") {
    latecomer.give(end_phase());
  }
  SUBCASE("a query") {
    latecomer.say("query { sight {} }");
  }
  const Time start = timeline.now();
  timeline.run_for({});
  work_time = {};
  CHECK(ask(mover, move("a", "0506")).has_update());
  CHECK(timeline.now() == start);
  CHECK(latecomer.messages.size() == 1);
  timeline.run_for(2h);
}

TEST_CASE_FIXTURE(Hosted, "everyone is answered while the bot thinks, and its orders still hold") {
  const Sketch race = Sketch()
                          .setting("phases = ['movement']")
                          .blue("a", "0101")
                          .red("g", "1212")
                          .tables("[[objective]]\nat = '1206'\n");
  const v1::CreatedGame game = create(race, "bot=red");
  join(mover, game, 0);
  join(watcher, game, 1);
  work_time = 1ms;
  ask(mover, end_phase());
  // Once it has its copy of the game, its thinking takes an hour.
  timeline.run_for(500us);
  work_time = 1h;
  timeline.run_for(1ms);
  work_time = {};
  CHECK(ask(mover, order_of("chat { text: 'well?' }")).has_update());
  CHECK(ask(watcher, order_of("chat { text: 'patience' }")).has_update());
  CHECK(timeline.now() < mover.times.front() + 1s);
  timeline.run_for(2h);
  watcher.say("query { view {} }");
  timeline.run_for({});
  const Knowledge truth(watcher.messages.back().reply().view());
  CHECK(truth.turn().number() == 2);
  CHECK(truth.unit("g")->at().message().hex() != "1212");
}

TEST_CASE_FIXTURE(Hosted,
                  "on a full disk, a game whose clock has run out can be seen, but not played") {
  const v1::CreatedGame game = create(duel().setting("clock_seconds = 1"));
  std::this_thread::sleep_for(1050ms);
  journal.is_full = true;
  join(latecomer, game, blue);
  CHECK(latecomer.messages.back().snapshot().units_size() == 1);
  latecomer.say("query { legal_orders {} }");
  timeline.run_for({});
  CHECK(latecomer.messages.back().reply().has_legal_orders());
  CHECK(ask(latecomer, move("a", "0506")).rejection().code() == v1::REJECTION_CODE_UNAVAILABLE);
  CHECK_FALSE(latecomer.closed);

  journal.is_full = false;
  const std::size_t before = latecomer.messages.size();
  ask(latecomer, order_of("chat { text: 'back' }"));
  CHECK(std::ranges::any_of(latecomer.messages.at(before).update().events(),
                            &v1::Event::has_phase_began));
}

TEST_CASE_FIXTURE(Hosted,
                  "a game leaves memory with its last connection; a damaged one is refused") {
  mover.session.reset();
  CHECK(host.metrics.open_games == 1);
  watcher.session.reset();
  CHECK(host.metrics.open_games == 0);
  journal.is_damaged = true;
  join(latecomer, first, blue);
  CHECK(latecomer.messages.back().error().code() == v1::ERROR_CODE_UNAVAILABLE);
  CHECK(latecomer.closed);
}

}  // namespace
}  // namespace vedette::test
