#include <set>

#include "tests/support/simulated.hpp"
#include "tests/support/worlds/orders.hpp"
#include "tests/support/worlds/sketch.hpp"

namespace vedette::test {
namespace {

/// Nothing can be seen from column 01 to the east of column 03.
Sketch wooded() {
  std::string woods;
  for (int hex = 301; hex <= 1212; ++hex) {
    if (hex % 100 >= 1 && hex % 100 <= 12) woods += (hex < 1000 ? " 0" : " ") + std::to_string(hex);
  }
  return Sketch().setting("phases = ['movement']").terrain("woods", woods).blue("a", "0101");
}

std::vector<v1::Unit> red_units_in(const Simulation& game) {
  const v1::Snapshot truth = game.view("referee");
  std::vector<v1::Unit> units;
  std::ranges::copy_if(truth.units(), std::back_inserter(units),
                       [](const v1::Unit& unit) { return unit.side() == "red"; });
  return units;
}

v1::Unit unit_of(const std::string& text) {
  v1::Unit unit;
  parse_text(text, unit);
  return unit;
}

TEST_CASE("a belief keeps up with its seat, and its samples differ in what is hidden") {
  Simulation game("ardennes-crossroads", 3);
  Belief belief(game.snapshot("us"));
  follow_advice(game, 100, &belief);
  while (game.awaited() != Lines{"us"}) follow_advice(game, 1, &belief);
  const std::string view = game.view("us").DebugString();
  CHECK(belief.view().DebugString() == view);
  CHECK(belief.advice()->DebugString() == game.advice("us")->DebugString());
  CHECK(belief.legal_orders().DebugString() == game.legal_orders("us").DebugString());

  std::set<std::string> truths;
  for (const int seed : {1, 2, 3, 3}) {
    const Simulation sample = Belief(belief).sample(seed);
    CHECK(sample.view("us").DebugString() == view);
    truths.insert(truth_of(sample));
  }
  CHECK(truths.size() == 3);
}

TEST_CASE("a sample has the forces that are expected, and by default a mirror of the seat's") {
  const Simulation game = Simulation::from_toml(wooded().red("r", "0909").toml(), 1);
  Belief belief(game.snapshot("blue"));
  CHECK(red_units_in(belief.sample(1)).size() == 1);

  belief.expect({3, unit_of("side: 'red' at { hex: '1010' } strength: 7 traits: 'armor'")});
  const std::vector<v1::Unit> units = red_units_in(belief.sample(1));
  REQUIRE(units.size() == 3);
  CHECK(units[0].strength() == 7);
  CHECK(units[0].traits(0) == "armor");

  for (const char* bad : {"side: 'blue' at { hex: '1010' }", "side: 'red' at { hex: '9999' }",
                          "side: 'red' at { hex: '1010' } traits: 'winged'",
                          "side: 'red' at { hex: '1010' } movement: nan"}) {
    CHECK_THROWS_AS(belief.expect({unit_of(bad)}), std::invalid_argument);
  }
  CHECK(red_units_in(belief.sample(1)).size() == 3);
}

TEST_CASE("a sample remembers a unit that went out of sight, and not one that fell") {
  Simulation game =
      Simulation::from_toml(wooded().red("r", "0201", "strength = 9").red("far", "1212").toml(), 1);
  Belief belief(game.snapshot("blue"));
  REQUIRE(belief.view().contacts(0).contents().units(0).name() == "R");
  int wanted = 0;
  SUBCASE("it falls") {
    carry_out(game, "referee", destroy("r"), &belief);
  }
  SUBCASE("it leaves") {
    wanted = 1;
    carry_out(game, "blue", end_phase(), &belief);
    carry_out(game, "red", move("r", "0301 0401"), &belief);
  }
  REQUIRE(belief.view().contacts().empty());
  for (const int seed : {1, 2, 3, 4, 5}) {
    CHECK(std::ranges::count(red_units_in(belief.sample(seed)), "R", &v1::Unit::name) == wanted);
  }
}

TEST_CASE("a belief refuses a gap in the transcript, and a seat that is no player's") {
  Simulation game = Simulation::from_toml(wooded().red("r", "0909").toml(), 1);
  Belief belief(game.snapshot("blue"));
  CHECK_THROWS_AS(Belief(game.view("blue")), std::invalid_argument);
  CHECK_THROWS_AS(Belief(game.snapshot("referee")), std::invalid_argument);

  carry_out(game, "blue", move("a", "0102"));
  CHECK_THROWS_WITH_AS(carry_out(game, "blue", move("a", "0103"), &belief),
                       doctest::Contains("update 2 cannot follow 0"), std::invalid_argument);
  belief.hear(game.view("blue"));
  CHECK(belief.sample(1).view("blue").units(0).at().hex() == "0103");
}

}  // namespace
}  // namespace vedette::test
