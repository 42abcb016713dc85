#include <future>

#include "tests/support/program.hpp"
#include "tests/support/simulated.hpp"
#include "tests/support/worlds/orders.hpp"
#include "tests/support/worlds/sketch.hpp"

namespace vedette::test {
namespace {

Sketch ambush() {
  return Sketch().terrain("woods", "0909").blue("a", "0101").red("r", "0909").red("s", "0102");
}

std::string ending_of(Simulation game) {
  follow_advice(game);
  return truth_of(game);
}

TEST_CASE("a simulation follows from its scenario and seed") {
  const std::string first = ending_of({"vessen-ford", 1});
  CHECK(ending_of({"rules/data/scenarios/vessen-ford.toml", 1}) == first);
  CHECK(ending_of({"vessen-ford", 2}) != first);
}

TEST_CASE("a copy is a game of its own, with the same dice to come") {
  Simulation game("vessen-ford", 1);
  follow_advice(game, 30);
  const std::string before = truth_of(game);
  auto elsewhere = std::async(std::launch::async, [&] { return ending_of(game); });
  const std::string ending = ending_of(game);
  CHECK(elsewhere.get() == ending);
  CHECK(truth_of(game) == before);

  Simulation assigned("crow-hill", 1);
  assigned = game;
  follow_advice(game);
  CHECK(truth_of(game) == ending);
  CHECK(truth_of(assigned) == before);
  CHECK(game.result()->scores_size() == 3);
  CHECK(game.awaited().empty());
  CHECK_FALSE(game.advice("league"));
}

TEST_CASE("a seat's view has what it sees, and it is told only of that") {
  Simulation game = Simulation::from_toml(ambush().toml(), 1);
  CHECK(game.seats() == Lines{"blue", "red", "referee"});
  CHECK(game.awaited() == Lines{"blue"});
  CHECK(game.view("blue").contacts_size() == 1);
  CHECK(game.view("referee").units_size() == 3);
  CHECK_FALSE(game.view("blue").has_briefing());
  CHECK(game.snapshot("blue").briefing().seat().name() == "blue");

  while (game.awaited() != Lines{"red"}) carry_out(game, "blue", end_phase());
  Lines hearers;
  for (const Simulation::Told& told : game.apply("red", move("r", "0910")).told) {
    hearers.push_back(told.seat);
  }
  std::ranges::sort(hearers);
  CHECK(hearers == Lines{"red", "referee"});
}

TEST_CASE("each legal order is accepted, and another changes nothing") {
  for (const char* scenario : {"vessen-ford", "crow-hill"}) {
    Simulation game(scenario, 1);
    follow_advice(game, 25);
    const std::string seat = game.awaited().at(0);
    const v1::LegalOrders legal = game.legal_orders(seat);
    REQUIRE(legal.orders_size() > 1);
    for (int index = 0; index < legal.orders_size(); index += 1 + legal.orders_size() / 20) {
      Simulation copy = game;
      carry_out(copy, seat, legal.orders(index));
    }
    const std::string before = truth_of(game);
    CHECK(game.apply(seat, move("nobody", "0101")).rejection);
    CHECK(contains(game.apply("referee", rewind_to(0)).rejection->message(), "keep a copy"));
    CHECK(truth_of(game) == before);
  }
}

TEST_CASE("a scenario may name a house rule beside it, and one that needs a referee plays out") {
  const ScratchFolder folder;
  write_file(folder / "club.toml", read_file("docs/examples/club-spotting.toml"));
  write_file(folder / "game.toml", Sketch::on_a_table()
                                       .rules("club.toml")
                                       .setting("turns = 2\nreview = true")
                                       .blue("a", "2,2")
                                       .red("r", "40,40")
                                       .toml());
  Simulation game((folder / "game.toml").string(), 1);
  Belief belief(game.snapshot("blue"));
  follow_advice(game, 5, &belief);
  Simulation sample = belief.sample(1);
  CHECK(sample.snapshot("blue").briefing().rules().names(0) == belief.briefing().rules().names(0));
  for (Simulation* each : {&game, &sample}) {
    follow_advice(*each);
    CHECK(each->result());
  }
}

TEST_CASE("bad input to a simulation is named") {
  using doctest::Contains;
  using std::invalid_argument;
  CHECK_THROWS_WITH_AS(Simulation("crow-hil", 1), Contains("crow-hill"), invalid_argument);
  CHECK_THROWS_WITH_AS(Simulation::from_toml("format = 1\nturns = ", 1), Contains("scenario:2:"),
                       invalid_argument);
  const Simulation game = Simulation::from_toml(ambush().toml(), 1);
  CHECK_THROWS_WITH_AS(game.view("blu"), Contains("blue"), invalid_argument);
  CHECK_THROWS_WITH_AS(game.legal_orders("blue", {"r"}), Contains("\"r\""), invalid_argument);
}

}  // namespace
}  // namespace vedette::test
