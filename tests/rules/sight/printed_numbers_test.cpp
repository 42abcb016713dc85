// The plain version of sight reads its numbers from the rule files, so these pin the files to the
// printed rules.

#include "tests/support/table.hpp"

namespace vedette::test {
namespace {

struct Printed {
  std::shared_ptr<const Scenario> scenario;

  TerrainSet operator()(const std::string& names) const {
    return scenario->public_rules.movement_costs.terrain.set_of(words_in(names));
  }
};

TEST_CASE("operational-hex has the printed ranges, obstacles and cover") {
  Sketch sketch;
  sketch.setting("options.vantage_sees_into_villages = true").blue("a", "0101").red("r", "0909");
  const Printed terrain{sketch.read()};
  const auto& rules = std::get<OperationalRules>(terrain.scenario->sight);
  const auto gives = [&](const std::string& ground, int range, const std::string& blockers) {
    const Post post = post_in(rules, terrain(ground));
    return post.range == range && post.blocked_by == terrain(blockers);
  };
  for (const std::string& ground : words_in("clear rough woods forest fortification road"))
    CHECK(gives(ground, 1, "woods forest vantage city"));
  for (const std::string& ground : words_in("location village"))
    CHECK(gives(ground, 2, "woods forest vantage city"));
  for (const std::string& ground : words_in("town city")) CHECK(gives(ground, 2, "city vantage"));
  CHECK(gives("vantage town", 3, "vantage"));
  CHECK(std::tuple(rules.rough, rules.rough_shortens_by) == std::tuple(terrain("rough"), 1));
  CHECK(std::pair(rules.rocket_adds, rules.rocket_range_at_most) == std::pair(1, 3));
  CHECK(rules.moving_cover == terrain("town city woods forest fortification"));
  CHECK(rules.static_cover == (rules.moving_cover | terrain("location village")));
  CHECK(rules.vantage_sees_into == terrain("location village"));
  CHECK(rules.vantage_sees_into_within == 2);
  const auto in = [&](const std::string& weather, const std::string& light) {
    return visibility_in(rules, {{"weather", weather}, {"light", light}});
  };
  CHECK(in("clear", "day") == Visibility{std::nullopt, true});
  CHECK(in("partial-overcast", "day") == Visibility{std::nullopt, false});
  CHECK(in("overcast", "day") == Visibility{2, false});
  CHECK(in("clear", "night") == Visibility{1, false});
}

TEST_CASE("tactical-hex and miniatures have the printed kinds of terrain") {
  const Printed hexes{Sketch().rules("tactical-hex").blue("a", "0101").red("r", "0909").read()};
  const auto& tactical = std::get<TacticalRules>(hexes.scenario->sight);
  CHECK(tactical.obstacles.blocking == hexes("woods town field hill"));
  CHECK(tactical.obstacles.thinning == hexes("light-woods"));
  CHECK(std::pair(tactical.engulfing, tactical.engulfed_range) == std::pair(hexes("swamp"), 1));

  const Printed table{Sketch::on_a_table().blue("a", "1,1").red("r", "9,9").read()};
  const auto& graded = std::get<GradedRules>(table.scenario->sight);
  CHECK(graded.raised == table("hill structure"));
  CHECK(graded.concealing == table("woods ruins"));
  CHECK(graded.obscuring == table("field bog"));
  CHECK(graded.dimming == table("woods"));
  CHECK(graded.level_within == 3 * whole_length);
}

}  // namespace
}  // namespace vedette::test
