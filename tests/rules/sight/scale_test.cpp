// What lets sight serve a game of any size: its reach, the pairs that it keeps, and the journal.

#include <fmt/core.h>

#include "rules/scenario/unit_limit.hpp"
#include "tests/support/reading.hpp"
#include "tests/support/table.hpp"

namespace vedette::test {
namespace {

Length reach_under(const std::string& rules) {
  const Sketch sketch = Sketch::on_a_table()
                            .house_rules("inch-table", "traits.unit = ['tall']\n" + rules)
                            .area("hill", "20,20 30,20 30,30", "height = 4")
                            .blue("a", "1,1")
                            .red("r", "9,9");
  const Length reach = Truth(sketch.read()).sight().judge().reach();
  return reach >= unlimited_range ? -1 : reach / whole_length;
}

TEST_CASE("the reach is the longest range that the rules allow any pair") {
  const std::string ten = "rule.all.range = 10\n";
  CHECK(reach_under("") == -1);
  CHECK(reach_under(ten) == 10);
  CHECK(reach_under("rule.some = { when.target = 'tall', range = 10 }") == -1);
  CHECK(reach_under(ten + "rule.some = { when.target = 'tall', range = 15 }") == 15);
  CHECK(reach_under("rule.some = { when.target = 'tall', range = 15 }\n" + ten) == 10);
  CHECK(reach_under(ten + "rule.more = { when.unit = 'tall', adds = 2 }\nrule.less.adds = -1") ==
        12);
  CHECK(reach_under(ten + "rule.up.adds_per_level = 5") == 20);
  CHECK(reach_under(ten + "rule.dust.sign = { name = 'dust', range = 30 }\nrule.c.cap = 25") == 25);
  CHECK(reach_under("rule.c.cap = 5\nrule.lamp = { when.unit = 'tall', beam = 8 }") == 8);
  CHECK(reach_under("rule.fog = { when.beyond = 7, hides = true }") == 7);
  CHECK(reach_under(ten + "rule.spies = { when.within = 14, warns = true }") == 14);
  CHECK(reach_under(ten + "rule.spies.warns = true") == -1);
}

/// The sides alternate, 2" apart, in rows of 40.
Sketch ranks_of(int models, const std::string& rules) {
  Sketch sketch = Sketch::on_a_table(82, 2 * (models / 40) + 4).house_rules("inch-table", rules);
  for (int model = 0; model < models; ++model) {
    sketch.unit(model % 2 == 0 ? "blue" : "red", fmt::format("u{}", model),
                fmt::format("{},{}", 2 + 2 * (model % 40), 2 + 2 * (model / 40)), "");
  }
  return sketch;
}

TEST_CASE("of a thousand models that all see each other, each keeps one witness") {
  const Truth truth(ranks_of(1000, "").read());
  for (UnitIndex unit = 0; unit < truth.unit_count(); ++unit) {
    REQUIRE(truth.sight().perception(unit % 2 == 0 ? red : blue, unit).examined);
    REQUIRE(truth.sight().pairs_on(unit).size() == 1);
  }
}

TEST_CASE("a step journals the memories that it changes, however many there are") {
  Table table(ranks_of(2400, "rule.all.range = 2\nrule.look.needs = 2"));
  const int remembered = table.knows(referee).desk().memories_size();
  REQUIRE(remembered > 2000);
  // Out of the last rank, and so out of its neighbours' sight.
  const record::Entry& entry = table.submit(blue, move("u2380", "42,123.4"));
  REQUIRE(!entry.has_rejection());
  CHECK(entry.ByteSizeLong() < 3000);
  const auto is_of_the_mover = [](const v1::Memory& memory) { return memory.unit() == "u2380"; };
  CHECK(!std::ranges::find_if(table.knows(referee).desk().memories(), is_of_the_mover)->spotted());
}

TEST_CASE("a unit that is removed in deployment takes its memories with it") {
  Table table(Sketch()
                  .rules("strategic-intelligence")
                  .tables("[[zone]]\nid = 'z'\nside = 'blue'\nfrom = '0101'\nto = '0202'")
                  .blue("a", "", "zone = 'z'")
                  .red("r", "0404")
                  .red("s", "0405"));
  table.play(referee,
             order_of("rule_on_sight { unit: 'r' side: 'blue' ruling: SIGHT_RULING_REVEAL }"));
  REQUIRE(table.knows(referee).desk().memories_size() == 1);
  table.play(referee, destroy("r"));
  CHECK(table.knows(referee).desk().memories().empty());
}

TEST_CASE("a scenario may have more units, the less of its board a unit can see") {
  const auto limit_under = [](const std::string& rules) {
    const Sketch sketch = Sketch::on_a_table(210, 210).house_rules("inch-table", rules);
    return Sketch(sketch).blue("a", "1,1").red("r", "9,9").read()->public_rules.most_units;
  };
  CHECK(limit_under("") == most_units_in_one_view);
  CHECK(limit_under("rule.all.range = 200") == most_units_in_one_view);
  CHECK(limit_under("rule.all.range = 10") == 10 * most_units_in_one_view);
  CHECK(limit_under("rule.all.range = 1") == most_counters);
  CHECK(contains(faults_from([] { ranks_of(5001, "").read(); }),
                 "with this map and range of sight has at most 5000 units, and this one has 5001"));
}

TEST_CASE("an intricate table allows fewer models") {
  std::string saw = "14,1 ";
  for (int tooth = 0; tooth < 499; ++tooth)
    saw += fmt::format("{},{} ", 2 + tooth / 20.0, 5 + tooth % 2 / 50.0);
  Sketch sketch = Sketch::on_a_table().blue("a", "40,40").red("r", "45,45");
  for (int area = 0; area < 10; ++area) sketch.area("field", saw);
  CHECK(sketch.read()->public_rules.most_units == 5000);
  CHECK(sketch.area("field", saw).read()->public_rules.most_units == 2000);
}

TEST_CASE("units that the board has room for are refused if they all start in one view") {
  const auto faults_with_zones = [](int side) {
    Sketch sketch;
    sketch.size(200, 200).house_rules("operational-hex", "rule.look.needs = 4");
    sketch.tables(fmt::format(
        "[[zone]]\nid = 'z'\nside = 'blue'\nsetup = 'random'\nfrom = '001001'\nto = '{0:03}{0:03}'",
        side));
    for (int unit = 0; unit < 6000; ++unit) sketch.blue(fmt::format("u{}", unit), "", "zone = 'z'");
    return faults_from([&] { sketch.red("r", "199199").read(); });
  };
  CHECK(contains(faults_with_zones(2), "too many units start within sight range of each other"));
  CHECK(faults_with_zones(30) == "");
}

TEST_CASE("the preview of a thousand models is as fine as that of one, and agrees with why") {
  // The last rank is 50" down, and there is a wall behind its left.
  Sketch sketch = ranks_of(1000, "rule.all.range = 1.2");
  const Table table(sketch.area("hill", "0,50.7 30,50.7 30,51 0,51"));
  const v1::SightPreview all = table.ask(blue, "sight {}").sight();
  CHECK(all.spacing() ==
        table.ask(blue, "sight { origin { point { x: 2 y: 2 } } }").sight().spacing());
  CHECK(all.spacing() == 1);
  CHECK(!all.truncated());
  const auto shades = [&](double x, double y) {
    const bool is_listed = std::ranges::any_of(all.places(), [&](const v1::PlaceInSight& place) {
      return place.sees_static() && place.at().point().x() == x && place.at().point().y() == y;
    });
    const std::string why =
        fmt::format("why {{ target {{ point {{ x: {} y: {} }} }} kind {{}} }}", x, y);
    CHECK(table.ask(blue, why).explanation().observed() == is_listed);
    return is_listed;
  };
  CHECK(shades(42.5, 51.5));
  CHECK(!shades(10.5, 51.5));
  CHECK(!shades(42.5, 53.5));
}

}  // namespace
}  // namespace vedette::test
