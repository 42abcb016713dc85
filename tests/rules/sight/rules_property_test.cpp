// Seeded games under rules that shape sight, against the plain version.

#include <fmt/core.h>

#include "rules/formats/bundled.hpp"
#include "rules/formats/scenario/scenario_file.hpp"
#include "tests/rules/sight/plain_checks.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/worlds/random_play.hpp"
#include "tests/support/worlds/random_rules.hpp"

namespace vedette::test {
namespace {

void play_and_check(const std::shared_ptr<const Scenario>& scenario, Random& random,
                    std::size_t most_steps, PairsCompared& compared) {
  Playthrough world(scenario, "secret");
  RandomPlay play(random, world);
  while (!world.game().is_over() && world.steps() < most_steps) {
    world.play(play.next_step());
    INFO("after step ", world.steps());
    const Truth& truth = world.game().truth();
    if (world.steps() % 3 == 0) check_against_a_rebuild(truth);
    if (world.steps() % 10 == 0) check_what_is_shared(truth);
    if (world.steps() % 40 == 0) check_each_pair(truth, compared);
  }
}

/// More are played if the environment asks for them.
std::uint32_t seeds_or(std::uint32_t usual) {
  const char* given = std::getenv("VEDETTE_SEEDS");  // NOLINT(concurrency-mt-unsafe): one thread
  return given == nullptr ? usual : static_cast<std::uint32_t>(std::stoul(given));
}

TEST_CASE("under random house rules, sight is what the plain version says") {
  PairsCompared compared;
  for (std::uint32_t seed = 1; seed <= seeds_or(25); ++seed) {
    CAPTURE(seed);
    Random random(seed);
    play_and_check(random_house_campaign(random).read(), random, 200, compared);
  }
  CHECK(compared.in_sight > 1000);
  CHECK(compared.in_doubt * 20 < compared.all);
}

TEST_CASE("in every bundled scenario whose rules shape sight, it is what the plain version says") {
  PairsCompared compared;
  for (const BundledFile& file : bundled_scenarios()) {
    const auto scenario = read_scenario(file.source());
    CAPTURE(scenario->title);
    Random random(1);
    if (scenario->book().shapes_sight) play_and_check(scenario, random, 200, compared);
  }
  CHECK(compared.in_sight > 500);
  CHECK(compared.in_doubt * 20 < compared.all);
}

Point anywhere_in_the_press(Random& random) {
  return {random.below(24 * whole_length), random.below(18 * whole_length)};
}

/// Forty units, most of them in close order, so that one screens the next. Blue has the first few,
/// since with many observers a line that is out of date is seldom the only one.
Sketch dense_battle(Random& random, int blues) {
  Sketch sketch = Sketch::on_a_table(24, 18);
  std::string rules =
      "sight.company_within = 1.5\nrule.alone = { unless.is = 'in-company', cap = 14 }\n";
  if (random.one_in(3)) rules += "rule.look.needs = 3\n";
  sketch.house_rules("battle-hours", rules).setting("options.stacking_limit = 0");
  sketch.area("hill", "8,6 12,6 12,9 8,9").area("woods", "18,1 22,1 22,4 18,4");
  const int in_open_order = random.one_in(3) ? 1 : 4;
  for (int unit = 0; unit < 40; ++unit) {
    const int place = unit * 7 % 40;
    const int rank = place / 8;
    sketch.unit(unit < blues ? "blue" : "red", fmt::format("u{}", unit),
                fmt::format("{},{}", 1 + place % 8 * 3, 1 + rank * 3.5 + random.below(100) / 100.0),
                random.one_in(in_open_order) ? "" : "traits = ['close-order']");
  }
  return sketch;
}

/// Up to four units step, leap, leave, come back, or open or close their ranks.
std::vector<Change> random_changes(Random& random, const Truth& truth) {
  std::map<UnitIndex, Counter> changed;
  for (int count = 1 + random.below(4); count > 0; --count) {
    const auto unit = static_cast<UnitIndex>(random.below(40));
    Counter counter = truth.counter(unit);
    const Spot step = random_spot_beside(random, truth.board(), counter.at);
    counter.at =
        random.one_in(5) || !truth.board().contains(step) ? anywhere_in_the_press(random) : step;
    counter.on_board = !random.one_in(8);
    if (random.one_in(8))
      counter.traits = truth.counter(static_cast<UnitIndex>(random.below(40))).traits;
    changed[unit] = counter;
  }
  std::vector<Change> changes;
  changes.reserve(changed.size());
  for (const auto& [unit, counter] : changed) changes.push_back({unit, counter});
  return changes;
}

Plume random_plume(Random& random, const Truth& truth) {
  const auto unit = static_cast<UnitIndex>(random.below(random.one_in(2) ? 2 : 40));
  const Disc firer = truth.counter(unit).stand().disc();
  const Facing way = random.below(360) * one_degree;
  Cloud cloud{CloudKind::smoke,
              puff_around(anywhere_in_the_press(random), way, 3 * whole_length, 8),
              random.one_in(2)};
  if (random.one_in(4)) cloud.kind = CloudKind::light;
  if (!random.one_in(3)) {
    const Point muzzle = firer.centre + offset_towards(way, firer.radius);
    cloud = {CloudKind::smoke, bank_from(muzzle, way, 6 * whole_length, 3 * whole_length), false,
             firer};
  }
  const std::uint32_t turn = truth.moment().turn;
  return {cloud, turn, turn + static_cast<std::uint32_t>(random.below(2)), ""};
}

TEST_CASE("screens and smoke that come and go leave no line out of date") {
  PairsCompared compared;
  for (std::uint32_t seed = 1; seed <= seeds_or(12); ++seed) {
    CAPTURE(seed);
    Random random(seed);
    Truth truth(dense_battle(random, std::array{1, 2, 5, 20}.at(seed % 4)).read());
    for (int round = 1; round <= 100; ++round) {
      CAPTURE(round);
      if (random.one_in(12)) {
        truth.set_turn_and_conditions({truth.moment().turn + 1}, truth.conditions());
      } else if (random.one_in(4)) {
        truth.add_plumes(std::array{random_plume(random, truth)});
      } else {
        truth.apply(random_changes(random, truth));
      }
      check_against_a_rebuild(truth);
      if (round % 10 == 0) check_what_is_shared(truth);
      if (round % 100 == 0) check_each_pair(truth, compared);
    }
  }
  CHECK(compared.in_sight > 500);
}

/// Two observers, and deep stacks in the next few hexes, half of them in cover.
Sketch crowded_stacks(Random& random) {
  const std::array ways_to_hide{
      "when.target = 'armor', hides = true", "when.target_marked = 'fired', hides = true",
      "when.target = 'armor', needs = 4", "when.target = 'armor', unless.is = 'known', needs = 5"};
  Sketch sketch;
  sketch.house_rules("operational-hex",
                     fmt::format("rule.r = {{ {} }}", random.pick(ways_to_hide)));
  sketch.terrain("town", "0505").terrain("woods", "0504").terrain("village", "0506");
  sketch.blue("a", "0505").blue("b", "0405");
  for (int unit = 0; unit < 8; ++unit)
    sketch.red(fmt::format("r{}", unit), "0504", unit % 2 == 0 ? "traits = ['armor']" : "");
  return sketch;
}

TEST_CASE("a stack's markers follow what the rules show of those who bear them") {
  PairsCompared compared;
  for (std::uint32_t seed = 1; seed <= seeds_or(12); ++seed) {
    CAPTURE(seed);
    Random random(seed);
    Truth truth(crowded_stacks(random).read());
    for (int round = 1; round <= 200; ++round) {
      CAPTURE(round);
      const auto unit = static_cast<UnitIndex>(2 + random.below(8));
      Counter counter = truth.counter(unit);
      counter.at = Hex(truth.counter(0).at.hex() + Hex{0, random.pick(std::array{-1, 1, 2})});
      counter.markers = {};
      for (const Marker each : {Marker::attack, Marker::fieldwork, Marker::moving, Marker::fired}) {
        if (random.one_in(4)) counter.markers.add(each);
      }
      truth.apply(std::array{Change{unit, counter}});
      if (random.one_in(5))
        truth.set_turn_and_conditions({truth.moment().turn + 1}, truth.conditions());
      check_what_is_shared(truth);
      check_each_pair(truth, compared);
    }
  }
  CHECK(compared.in_sight > 5000);
}

TEST_CASE("whole stacks and single pairs give the operational policy the same games") {
  for (std::uint32_t seed = 1; seed <= 8; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    Sketch sketch = random_campaign(random);
    Playthrough by_stacks(sketch.read(), "secret");
    // This cap cuts no line short, but any rule of sight calls for pairs.
    Playthrough by_pairs(sketch.house_rules("operational-hex", "rule.far.cap = 30").read(),
                         "secret");
    RandomPlay play(random, by_stacks);
    while (!by_stacks.game().is_over()) {
      const Step step = play.next_step();
      by_stacks.play(step);
      by_pairs.play(step);
      const Truth& truth = by_stacks.game().truth();
      REQUIRE(truth.sight().counters() == by_pairs.game().truth().sight().counters());
      for (UnitIndex unit = 0; unit < truth.unit_count(); ++unit) {
        for (const Viewer viewer : truth.viewers())
          REQUIRE(truth.sight().appearance(viewer, unit) ==
                  by_pairs.game().truth().sight().appearance(viewer, unit));
      }
    }
  }
}

}  // namespace
}  // namespace vedette::test
