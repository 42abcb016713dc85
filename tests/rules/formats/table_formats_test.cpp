#include <fmt/core.h>

#include "rules/formats/bundled.hpp"
#include "rules/formats/scenario/scenario_file.hpp"
#include "rules/seat/wire/wire.hpp"
#include "tests/support/table.hpp"

namespace vedette::test {
namespace {

constexpr const char* triangle = "10,10 20,10 15,18";

Sketch bare_table() {
  return Sketch::on_a_table();
}

/// The error message, without its file position.
std::string refusal_of(const Sketch& sketch, const FindRules& find_rules = find_bundled_rules) try {
  read_scenario({"s.toml", sketch.toml()}, find_rules);
  return "";
} catch (const InputError& error) {
  const std::string faults = error.what();
  return faults.substr(faults.find(' ') + 1);
}

Outline outline_read_from(const std::string& corners) {
  return bare_table().area("woods", corners).read()->board().table().areas().at(0).outline;
}

/// `miniatures`, with one line of it changed.
FindRules house_rules(const std::string& line, const std::string& replacement) {
  return [=](const std::string& /*name*/) {
    SourceFile file = find_bundled_rules("miniatures").value();
    file.text.replace(file.text.find(line), line.size(), replacement);
    return file;
  };
}

TEST_CASE("an outline is repaired of repeated corners, corners in a line, and spikes") {
  const Outline expected = outline_read_from(triangle);
  CHECK(outline_read_from("10,10 20,10 20,10 15,18") == expected);
  CHECK(outline_read_from("10,10 20,10 15,18 10,10").size() == 3);
  CHECK(outline_read_from("10,10 14,10 20,10 15,18") == expected);
  CHECK(outline_read_from("10,10 20,10 30,5 20,10 15,18") == expected);
}

TEST_CASE("a degenerate area is refused by name") {
  const auto refusal = [](const std::string& corners, const std::string& keys = "") {
    return refusal_of(bare_table().area("woods", corners, "id = 'copse';" + keys));
  };
  for (const char* flat : {"", "1,1", "1,1 5,5", "1,1 3,3 5,5", "2,2 2,2 2,2", "1,1 5,1 1,1 1,5"}) {
    CHECK(refusal(flat).starts_with(R"(the outline of area "copse" has no area)"));
  }
  for (const char* knot : {"1,1 5,5 5,1 1,5", "1,1 9,1 9,5 5,1 1,5", "1,1 3,3 5,1 5,5 3,3 1,5"}) {
    CHECK(refusal(knot).starts_with(R"(the outline of area "copse" crosses itself)"));
  }
  CHECK(refusal(triangle, "on = 'copse'").starts_with(R"(area "copse" stands on itself;)"));
  CHECK(refusal(triangle, "on = 'cops'") == R"(there is no area "cops"; did you mean "copse"?)");
  CHECK(refusal("50,50 60,50 55,60").starts_with(R"(area "copse" is off the table)"));
  CHECK(refusal("1,1 5,nan 3,3").starts_with(R"(a corner of area "copse" is at (5, nan))"));
  CHECK(refusal("1,1 5,1,0 3,3").starts_with(R"(a corner of area "copse" is not at a point)"));
  CHECK(refusal("-5,-5 10,-5 3,3").empty());
}

TEST_CASE("areas that do not fit together are refused by name") {
  CHECK(refusal_of(bare_table()
                       .area("hill", triangle, "id = 'a'; on = 'b'; height = 1")
                       .area("hill", triangle, "id = 'b'; on = 'a'; height = 1"))
            .starts_with(R"(area "a" stands on itself, by way of area "b")"));
  CHECK(
      refusal_of(
          bare_table().area("woods", triangle, "id = 'a'").area("woods", "1,1 2,1 1,2", "on = 'a'"))
          .starts_with(R"(area "#2" is nowhere over area "a")"));
  CHECK(
      refusal_of(bare_table().area("woods", triangle, "id = 'a'").area("bog", triangle, "id = 'a'"))
          .starts_with(R"(there is already an area "a")"));
  CHECK(refusal_of(bare_table().area("hill", triangle, "id = 'a'"))
            .starts_with(R"(area "a" is a hill, and has no height)"));
  CHECK(refusal_of(bare_table().area("hill", triangle, "height = 0")) ==
        R"("height" is 0; it must be more)");
}

TEST_CASE("a model that is off the table, or on top of an enemy, is refused by name") {
  CHECK(refusal_of(bare_table().blue("a", "48.5,3")) ==
        R"(unit "a" is at (48.5, 3), off the table, which is 48 by 48 inches; move it)");
  for (const char* at : {"-1,3", "1e30,3", "inf,3"}) {
    CHECK(contains(refusal_of(bare_table().blue("a", at)), R"(unit "a" is at ()"));
  }
  CHECK(refusal_of(bare_table().blue("a", "0304")).starts_with(R"(unit "a" is not at a point)"));
  CHECK(refusal_of(bare_table().blue("a", "5,5").red("b", "5.9,5"))
            .starts_with(R"(the base of unit "b" overlaps that of its enemy "a")"));
  CHECK(
      refusal_of(bare_table().blue("a", "5,5").red("b", "5.707,5.707").blue("c", "4.5,5")).empty());
}

TEST_CASE("a zone that is too small for its models is refused") {
  const auto zone_to = [](const std::string& corner) {
    return refusal_of(
        bare_table()
            .tables("[[zone]]\nid = 'z'\nside = 'blue'\nfrom = [0, 0]\nto = " + corner)
            .blue("a", "", "zone = 'z'")
            .blue("b", "", "zone = 'z'"));
  };
  CHECK(zone_to("[2, 1]").empty());
  CHECK(zone_to("[1.9, 1]") == R"(zone "z" has room for 1 of its 2 units; enlarge it)");
  CHECK(contains(zone_to("[9, 0.9]"), "too wide for zone"));
}

TEST_CASE("a rule set's range that outgrows every table is cut down, but a scenario's is refused") {
  const auto at_sea = [] {
    return bare_table().map("unit = 'yard'\nground_scale = '1 inch = 2000 yards'");
  };
  CHECK(at_sea().blue("a", "5,5", "traits = ['marksman']").read()->roster.cards[0].fire_range ==
        length_of(50'000));
  CHECK(contains(refusal_of(at_sea().blue("a", "5,5", "fire_range = '36 in'")),
                 "must be at most 50000 yards"));
}

TEST_CASE("a new table has a limit on all its corners, and a stored one has none") {
  std::string saw = "14,-20 ";
  for (int tooth = 0; tooth < 499; ++tooth)
    saw += fmt::format("{},{} ", 2 + tooth / 20.0, 5 + tooth % 2 / 50.0);
  Sketch sketch = bare_table();
  for (int area = 0; area < 200; ++area) sketch.area("field", saw);
  sketch.blue("a", "40,40").red("r", "45,45");
  CHECK(sketch.read()->board().table().areas().size() == 200);
  sketch.area("field", triangle);
  CHECK(contains(refusal_of(sketch), R"(area "#201" takes the table over 100000 corners in all)"));
  const std::string rules(find_bundled_rules("miniatures")->text);
  CHECK(read_stored_scenario(sketch.toml(), std::array{rules})->board().table().areas().size() ==
        201);
}

TEST_CASE("each kind of board refuses what belongs to the other") {
  CHECK(contains(refusal_of(bare_table().rules("tactical-hex")), R"(use kind = "hex")"));
  CHECK(contains(refusal_of(Sketch().rules("miniatures").map("kind = 'hex'")),
                 R"(use kind = "table")"));
  CHECK(refusal_of(Sketch().blue("a", "0101", "base = 1")).starts_with("only a model on a table"));
  CHECK(refusal_of(Sketch().setting("options.day_range = 3")).starts_with("unknown key"));
  CHECK(contains(refusal_of(Sketch().map("orientation = 'pointy'\nlow_columns = 'odd'")),
                 "use right_rows"));
}

TEST_CASE("a rule set's inches are converted for a table in centimetres") {
  const auto scenario = bare_table()
                            .map("unit = 'cm'")
                            .blue("a", "5,5")
                            .blue("b", "9,9", "base = '25 mm'; movement = '2 in'")
                            .read();
  CHECK(scenario->opening[0].figure == Figure{length_of(2.54), length_of(3.81), length_of(30.48)});
  CHECK(scenario->roster.cards[0].fire_range == length_of(60.96));
  CHECK(std::get<GradedRules>(scenario->sight).level_within == length_of(7.62));
  CHECK(scenario->opening[1].figure.base == length_of(2.5));
  CHECK(scenario->roster.cards[1].movement.points() == 5.08);
}

TEST_CASE("a ground scale lets paces, yards, metres and miles onto a table in inches") {
  const auto inches = [](const std::string& scale, const std::string& length) {
    const Sketch sketch = bare_table()
                              .map("ground_scale = '" + scale + "'")
                              .blue("a", "5,5", "awareness = '" + length + "'");
    return units_in(sketch.read()->opening[0].figure.awareness);
  };
  CHECK(inches("25 paces", "50 paces") == 2);
  CHECK(inches("25 paces", "125 Yards") == 6);
  CHECK(inches("100 m", "1 mile") == 16.0934);
  CHECK(inches("2.54 cm = 10 metres", "35 meters") == 3.5);
  CHECK(inches("1 mile = 4 inches", "440 yd") == 1);
}

TEST_CASE(
    "a rule file in paces works on a table in inches, and one in inches on a table in paces") {
  const auto in_paces =
      house_rules("awareness = { value = 12, assumed = true }", "awareness = '300 paces'");
  const Sketch scaled = bare_table().map("ground_scale = '20 paces'");
  CHECK(read_scenario({"s.toml", scaled.toml()}, in_paces)->rules.unit.figure.awareness ==
        length_of(15));
  CHECK(bare_table()
            .map("unit = 'pace'\nground_scale = '1 inch = 20 paces'")
            .read()
            ->rules.unit.figure.awareness == length_of(240));
}

TEST_CASE("mixing table and ground measures without a ground scale is refused") {
  const std::string remedy =
      "to mix table and ground measures, give [map] a line such as ground_scale";
  CHECK(contains(refusal_of(bare_table().map("unit = 'yard'")),
                 "miniatures measures in inches, but this table is in yards; " + remedy));
  CHECK(contains(refusal_of(bare_table().blue("a", "5,5", "fire_range = '200 paces'")), remedy));
  CHECK(contains(refusal_of(bare_table(), house_rules("awareness = { value = 12, assumed = true }",
                                                      "awareness = '300 paces'")),
                 remedy));
  CHECK(
      contains(refusal_of(bare_table().map("unit = 'inch'"), house_rules(R"("inch")", R"("pace")")),
               remedy));
  for (const std::string scale :
       {"3 cm", "0 paces", "paces", "-1 m", "1 pace = 2 yards", "nan m"}) {
    CHECK(contains(refusal_of(bare_table().map("ground_scale = '" + scale + "'")),
                   "is not a ground scale"));
  }
  CHECK(
      contains(refusal_of(bare_table().blue("a", "5,5", "base = '2 cubits'")), "is not a length"));
}

TEST_CASE("a briefing gives a seat the same board and lines of fire as the server has") {
  for (const char* name : {"crow-hill", "varreval-hedgerows"}) {
    const Game game(read_scenario(find_bundled(bundled_scenarios(), name).value()), {"secret"});
    const v1::Briefing briefing = game.briefing(blue);
    const PublicRules public_rules = read_public_rules(briefing);
    v1::Briefing original;
    v1::Briefing again;
    write_public_rules(game.scenario().public_rules, original);
    write_seating(game.scenario().public_rules, game.scenario().seat(blue), original);
    write_public_rules(public_rules, again);
    write_seating(public_rules, game.scenario().seat(blue), again);
    CHECK(again.SerializeAsString() == original.SerializeAsString());
    for (const Counter& one : game.truth().sight().counters()) {
      const Stand other = one.stand().moved_to(public_rules.board.middle());
      CHECK(public_rules.can_aim(one.stand(), other) ==
            game.scenario().public_rules.can_aim(one.stand(), other));
    }
  }
}

}  // namespace
}  // namespace vedette::test
