#include <set>

#include "rules/seat/wire/wire.hpp"
#include "rules/umpire/referee/audit.hpp"
#include "tests/reference/plain_sight.hpp"
#include "tests/support/table.hpp"
#include "tests/support/worlds/random_boards.hpp"
#include "tests/support/worlds/random_free_play.hpp"
#include "tests/support/worlds/random_play.hpp"
#include "tests/support/worlds/random_rules.hpp"

namespace vedette::test {
namespace {

Perceptions perceptions_in(const Truth& truth) {
  Perceptions all(truth.scenario().sides.size());
  for (SideIndex side = 0; side < all.size(); ++side) {
    for (UnitIndex unit = 0; unit < truth.unit_count(); ++unit) {
      all[side].push_back(truth.sight().perception(side, unit));
    }
  }
  return all;
}

Perceptions reference_for(const Truth& truth) {
  return plain_sight(truth.scenario(), truth.sight().counters(), truth.conditions());
}

/// A side has a contact wherever the reference or a collision gives it one, and nowhere else, with
/// the names of just the units that it may examine.
void check_contacts(const Game& game, SideIndex side, const Perceptions& reference) {
  const Truth& truth = game.truth();
  std::map<std::string, std::pair<bool, std::set<std::string>>> expected;
  auto actual = expected;
  for (UnitIndex unit = 0; unit < truth.unit_count(); ++unit) {
    const Perception perception = reference[side][unit];
    if (perception == Perception{} && !truth.is_touching(unit, side)) continue;
    auto& [observed, names] = expected[game.scenario().board().label(truth.counter(unit).at)];
    observed = observed || perception.observed;
    if (perception.examined) names.insert(truth.card(unit).name);
  }
  for (const KnownContact& contact : game.knowledge(side).contacts()) {
    auto& [observed, names] = actual[label_of(contact.at())];
    observed = contact.observed();
    for (const v1::SeenUnit& unit : contact.units()) names.insert(unit.name());
  }
  REQUIRE(actual == expected);
  REQUIRE(actual.size() == game.knowledge(side).contacts().size());
}

/// The scenario, with everything on its map carried to a larger one.
template <class Transform>
std::shared_ptr<const Scenario> carried(const Scenario& original, const HexGrid& grid,
                                        Transform transform) {
  auto copy = std::make_shared<Scenario>(original);
  const HexMap& old = original.board().hexes();
  HexMap map;
  map.grid = grid;
  map.elevation_blocks = old.elevation_blocks;
  map.terrain.assign(grid.cell_count(), {bare_ground});
  map.elevation.resize(grid.cell_count());
  for (std::size_t cell = 0; cell < old.grid.cell_count(); ++cell) {
    const Hex hex = transform(old.grid.hex_of(cell));
    REQUIRE(grid.contains(hex));
    map.terrain[grid.cell_of(hex)] = old.terrain[cell];
    map.elevation[grid.cell_of(hex)] = old.elevation[cell];
  }
  std::vector<Hexside> hexsides = old.hexsides();
  for (Hexside& each : hexsides)
    each = {each.feature, transform(each.first), transform(each.second)};
  map.set_hexsides(std::move(hexsides));
  copy->public_rules.board = Board(std::move(map));
  for (Counter& counter : copy->opening) counter.at = transform(counter.at.hex());
  return copy;
}

TEST_CASE("incremental sight equals the plain version after any change") {
  for (std::uint32_t seed = 1; seed <= 80; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    Sketch sketch = random_world(random);
    // This cap cuts no line short, but any rule of sight calls for pairs in place of stacks.
    if (seed % 2 == 0) sketch.house_rules("operational-hex", "rule.far.cap = 30");
    Truth truth(sketch.read());
    const HexGrid& grid = truth.board().grid();
    for (int round = 0; round < 40; ++round) {
      REQUIRE(perceptions_in(truth) == reference_for(truth));
      const auto unit = static_cast<UnitIndex>(random.below(static_cast<int>(truth.unit_count())));
      Counter counter = truth.counter(unit);
      counter.at = counter.at.hex() + random.pick(offsets_within(2));
      counter.markers = {static_cast<Marker>(random.below(8)),
                         static_cast<Marker>(random.below(8))};
      counter.movement_left = {random.below(2)};
      counter.on_board = !random.one_in(10);
      const bool free = truth.sight().side_at(counter.at).value_or(counter.side) == counter.side;
      if (grid.contains(counter.at.hex()) && free) truth.apply({{{unit, counter}}});
      if (random.one_in(8))
        truth.set_turn_and_conditions(
            truth.moment(),
            truth.scenario().schedule.at(static_cast<std::uint32_t>(random.below(5) + 2)));
    }
  }
}

TEST_CASE("tactical sight equals the plain version after any change, at any range") {
  for (std::uint32_t seed = 1; seed <= 12; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    // Sight finds neighbours in one way among few units, and in another among many.
    Sketch sketch = random_tactical_world(random, 22, 16, 30);
    sketch.setting(
        fmt::format("options.day_range = {}", random.pick(std::array{2, 3, 12, 12, 30})));
    Truth truth(
        sketch.setting(fmt::format("options.height_extends_range = {}", seed % 3 == 0)).read());
    for (int round = 0; round < 12; ++round) {
      REQUIRE(perceptions_in(truth) == reference_for(truth));
      const auto unit = static_cast<UnitIndex>(random.below(static_cast<int>(truth.unit_count())));
      Counter counter = truth.counter(unit);
      counter.at = random_spot_beside(random, truth.board(), counter.at);
      counter.markers = {random.one_in(3) ? Marker::spotted : Marker::fired};
      counter.on_board = !random.one_in(10);
      const bool free = truth.sight().side_at(counter.at).value_or(counter.side) == counter.side;
      if (truth.board().contains(counter.at) && free) truth.apply({{{unit, counter}}});
      if (round % 4 == 3)
        truth.set_turn_and_conditions(truth.moment(), {{"light", round == 3 ? "night" : "day"}});
    }
  }
}

TEST_CASE("sight is unchanged by turning, mirroring and shifting the map") {
  for (std::uint32_t seed = 1; seed <= 20; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const auto original =
        (seed % 2 == 0 ? random_world(random) : random_tactical_world(random, 9, 8, 18)).read();
    const Perceptions expected = perceptions_in(Truth(original));
    for (int symmetry = 0; symmetry < 12; ++symmetry) {
      const HexGrid grid{40, 40, static_cast<Stagger>(random.below(4))};
      const Hex shift = grid.at(20, 20) + random.pick(offsets_within(3));
      const auto transform = [&](Hex hex) {
        for (int turn = 0; turn < symmetry % 6; ++turn) hex = {-hex.r, hex.q + hex.r};
        return (symmetry < 6 ? hex : Hex{hex.r, hex.q}) + shift;
      };
      CHECK(perceptions_in(Truth(carried(*original, grid, transform))) == expected);
    }
  }
}

TEST_CASE("explanations and lists of observers agree with play") {
  for (std::uint32_t seed = 1; seed <= 10; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Truth truth(
        (seed % 2 == 0 ? random_world(random) : random_tactical_world(random, 16, 12, 18)).read());
    const Perceptions reference = reference_for(truth);
    for (UnitIndex target = 0; target < truth.unit_count(); ++target) {
      if (truth.counter(target).side == blue) continue;
      std::vector<UnitIndex> observers;
      for (UnitIndex unit = 0; unit < truth.unit_count(); ++unit) {
        if (truth.counter(unit).side != blue) continue;
        const Explanation explanation = truth.observations().explain(unit, target);
        if (explanation.observed) observers.push_back(unit);
        CHECK(explanation.examined == reference[blue][target].examined);
      }
      CHECK(observers == truth.observations().observers(blue, target));
      CHECK(observers.empty() != reference[blue][target].observed);
    }
  }
}

TEST_CASE("in random games, each side is told what the plain version says it may know") {
  int compared = 0;
  for (std::uint32_t seed = 1; seed <= 21; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    constexpr std::array makers{random_world, random_campaign, random_tactical_campaign};
    Playthrough world(makers.at(seed % makers.size())(random).read(), "secret");
    const Game& game = world.game();
    const bool shows_stacks = game.scenario().options.unobserved_stacks != UnobservedStacks::absent;
    RandomPlay play(random, world);
    while (!game.is_over() && !shows_stacks) {
      const Step step = play.next_step();
      if (step.order.has_rule_on_sight()) continue;
      world.play(step);
      if (game.truth().moment().turn == 0) continue;
      const Perceptions reference = reference_for(game.truth());
      for (SideIndex side = 0; side < reference.size(); ++side)
        check_contacts(game, side, reference);
      ++compared;
    }
  }
  CHECK(compared > 1000);
}

TEST_CASE("a random game passes its audit, and can be stored and restored at any point") {
  for (std::uint32_t seed = 1; seed <= 60; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    constexpr std::array makers{random_campaign, random_tactical_campaign, random_table_campaign,
                                random_house_campaign, random_house_campaign};
    const auto maker = seed <= 35 ? makers.at(seed % makers.size()) : random_free_campaign;
    const auto scenario = maker(random).read();
    Playthrough world(scenario, "secret");
    RandomPlay play(random, world);
    Game restored = world.game();
    while (!world.game().is_over()) world.play(play.next_step());
    CHECK(audit(scenario, world.history()).fault.value_or("") == "");

    record::Checkpoint checkpoint = world.history().opening();
    std::vector<record::Entry> entries;
    for (const record::Entry& entry : world.history().entries()) {
      entries.push_back(entry.timeout() ? restored.time_out(entry.time_ms())
                                        : world.submit_again(restored, entry));
      REQUIRE(entries.back().SerializeAsString() == entry.SerializeAsString());
      if (random.one_in(5)) restored = Game::restore(scenario, {"secret"}, checkpoint, entries);
      if (!random.one_in(30)) continue;
      checkpoint = restored.checkpoint();
      entries.clear();
    }
    CHECK(restored.checkpoint().SerializeAsString() ==
          world.game().checkpoint().SerializeAsString());
  }
}

}  // namespace
}  // namespace vedette::test
