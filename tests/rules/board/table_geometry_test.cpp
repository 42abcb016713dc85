// Seeded property tests of table geometry.

#include <set>

#include <fmt/core.h>

#include "rules/board/table/table_line.hpp"
#include "rules/seat/wire/place.hpp"
#include "tests/reference/plain_sight.hpp"
#include "tests/reference/sampler.hpp"
#include "tests/support/table.hpp"
#include "tests/support/worlds/random_boards.hpp"
#include "tests/support/worlds/random_play.hpp"
#include "tests/support/worlds/rebuilt.hpp"

namespace vedette::test {
namespace {

std::shared_ptr<const Scenario> crowded_table(Random& random) {
  return random_table_world(random, 30, 24, 8, 14).read();
}

/// Calls `visit(observer, target)` for each pair of enemies.
template <class Visit>
void for_each_pair(const Truth& truth, Visit visit) {
  for (UnitIndex observer = 0; observer < truth.unit_count(); ++observer) {
    for (UnitIndex target = 0; target < truth.unit_count(); ++target) {
      if (truth.counter(observer).side != truth.counter(target).side) visit(observer, target);
    }
  }
}

Lines all_sight_in(const Truth& truth) {
  Lines lines;
  for_each_pair(truth, [&](UnitIndex observer, UnitIndex target) {
    lines.push_back(fmt::format("{} {} {} {}", observer, target,
                                grade_names().name(truth.observations().grade(observer, target)),
                                truth.observations().look(observer, target).is_disclosed()));
  });
  return lines;
}

template <class Transform>
std::shared_ptr<const Scenario> laid_again(const Scenario& original, Transform transform) {
  auto copy = std::make_shared<Scenario>(original);
  Tabletop table = original.board().table();
  table.width = table.depth = longest_measure * whole_length;
  std::vector<Area> areas = table.areas();
  for (Area& area : areas) std::ranges::transform(area.outline, area.outline.begin(), transform);
  table.lay(std::move(areas));
  copy->public_rules.board = Board(std::move(table));
  for (Counter& counter : copy->opening) counter.at = transform(counter.at.point());
  return copy;
}

TEST_CASE("each grade is within what a brute-force sampler allows, which is mostly one grade") {
  std::map<Grade, int> pinned_down;
  int pairs = 0;
  int in_doubt = 0;
  for (std::uint32_t seed = 1; seed <= 30; ++seed) {
    Random random(seed);
    const Truth truth(crowded_table(random));
    for_each_pair(truth, [&](UnitIndex observer, UnitIndex target) {
      const Grade grade = truth.observations().grade(observer, target);
      const GradeBounds bounds =
          plain_grade(truth.scenario(), truth.counter(observer), truth.counter(target));
      INFO("seed ", seed, ", from ", observer, " to ", target);
      CHECK(grade >= bounds.best);
      CHECK(grade <= bounds.worst);
      CHECK(truth.observations().explain(observer, target).grade == grade);
      ++pairs;
      if (bounds.best != bounds.worst) {
        ++in_doubt;
        return;
      }
      ++pinned_down[grade];
      CHECK(truth.observations().look(observer, target) ==
            plain_table(truth.scenario(), truth.counter(observer), truth.counter(target)));
    });
  }
  CHECK(in_doubt * 10 < pairs);
  CHECK(pinned_down.size() == 5);
  for (const auto& each : pinned_down) CHECK(each.second > 50);
}

TEST_CASE("among splinters, tangents find a line wherever the sampler does, and only if it may") {
  std::map<Answer, int> answers;
  for (std::uint32_t seed = 1; seed <= 1500; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const auto near = [&](Point point, int spread) {
      return point + Point{random.below(2 * spread) - spread, random.below(2 * spread) - spread};
    };
    const Disc from{{}, 2000 + random.below(10'000)};
    const Disc to{{70'000, 20'000}, 2000 + random.below(10'000)};
    std::vector<Outline> splinters;
    while (splinters.size() < 4) {
      const Point centre = near(scaled(to.centre, random.below(11), 10), 8000);
      const Outline splinter =
          tidied({near(centre, 14'000), near(centre, 14'000), near(centre, 14'000)});
      if (splinter.size() == 3) splinters.push_back(splinter);
    }
    std::vector<const Outline*> outlines;
    std::vector<Obstacle> obstacles;
    for (const Outline& each : splinters) {
      outlines.push_back(&each);
      obstacles.push_back({&each});
    }
    const auto circle_of = [](Disc disc) {
      return Circle{as_place(disc.centre), static_cast<double>(disc.radius)};
    };
    const Answer answer = sample_lines(circle_of(from), circle_of(to), obstacles);
    const bool is_clear = has_clear_line(from, to, outlines);
    ++answers[answer];
    if (answer != Answer::perhaps) CHECK(is_clear == (answer == Answer::yes));
    CHECK(has_clear_line(to, from, outlines) == is_clear);
  }
  CHECK(answers[Answer::yes] > 300);
  CHECK(answers[Answer::no] > 300);
}

TEST_CASE("sight on a table is unchanged by shifting, mirroring and quarter turns") {
  for (std::uint32_t seed = 1; seed <= 12; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const auto original = crowded_table(random);
    const Lines expected = all_sight_in(Truth(original));
    for (int symmetry = 0; symmetry < 8; ++symmetry) {
      // Shift as far as the edge of the largest table, where products come closest to overflow.
      const Point shift{500'000 + random.below(499'000'000), 500'000 + random.below(499'000'000)};
      const auto transform = [&](Point point) {
        for (int turn = 0; turn < symmetry % 4; ++turn) point = {-point.y, point.x};
        return (symmetry < 4 ? point : Point{-point.x, point.y}) + shift;
      };
      CHECK(all_sight_in(Truth(laid_again(*original, transform))) == expected);
    }
  }
}

TEST_CASE("the index gives every area that is near a segment") {
  Random random(1);
  const auto scenario = random_table_world(random, 72, 48, 60, 60).read();
  const Tabletop& table = scenario->board().table();
  std::size_t listed = 0;
  for (int round = 0; round < 200; ++round) {
    const Point from = random.pick(scenario->opening).at.point();
    const Point to = random.pick(scenario->opening).at.point();
    const std::vector<AreaId> near = table.areas_near(from, to, whole_length);
    listed += near.size();
    for (AreaId id = 0; id < table.areas().size(); ++id) {
      const Outline& outline = table.areas()[id].outline;
      const bool is_near = !has_clear_line({from}, {to}, std::array{&outline}) ||
                           std::ranges::any_of(outline, [&](Point corner) {
                             return std::is_lteq(compare_distance(corner, from, to, whole_length));
                           });
      if (is_near) CHECK(std::ranges::binary_search(near, id));
    }
  }
  CHECK(listed < 200 * table.areas().size() / 4);
}

void check_against_a_fresh_look(const Game& game) {
  const Truth& truth = game.truth();
  const Truth rebuilt = rebuilt_from_nothing(truth);
  const Sight& fresh = rebuilt.sight();
  std::set<std::string> known;
  for (UnitIndex unit = 0; unit < truth.unit_count(); ++unit) {
    const Counter& counter = truth.counter(unit);
    if (!counter.on_board || counter.side == blue) continue;
    REQUIRE(truth.sight().perception(blue, unit) == fresh.perception(blue, unit));
    if (fresh.perception(blue, unit).is_disclosed() || truth.is_touching(unit, blue)) {
      known.insert(truth.board().label(counter.at));
    }
    REQUIRE(std::ranges::none_of(truth.sight().counters(), [&](const Counter& other) {
      return other.on_board && other.side == blue &&
             truth.board().overlap(counter.stand(), other.stand());
    }));
  }
  std::set<std::string> told;
  for (const KnownContact& contact : game.knowledge(blue).contacts()) {
    told.insert(label_of(contact.at()));
  }
  REQUIRE(told == known);
}

TEST_CASE("in random games on a table, enemies never overlap, and contacts match a fresh look") {
  int collisions = 0;
  for (std::uint32_t seed = 1; seed <= 12; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const auto scenario = random_table_campaign(random).read();
    if (scenario->options.unobserved_stacks != UnobservedStacks::absent) continue;
    Playthrough world(scenario, "secret");
    RandomPlay play(random, world);
    while (!world.game().is_over()) {
      const Step step = play.next_step();
      if (step.order.has_rule_on_sight()) continue;
      world.play(step);
      const Truth& truth = world.game().truth();
      if (truth.moment().turn == 0) continue;
      collisions += truth.touches().empty() ? 0 : 1;
      check_against_a_fresh_look(world.game());
    }
  }
  CHECK(collisions > 0);
}

}  // namespace
}  // namespace vedette::test
