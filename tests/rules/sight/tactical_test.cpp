// Each rule of tactical-hex, with both of its outcomes. The observer "o" is blue and stands at
// 0502, and the target "t" is red. The examples in tests/rules/examples have the text's own
// positions.

#include <fmt/core.h>

#include "rules/umpire/queries.hpp"
#include "tests/support/table.hpp"

namespace vedette::test {
namespace {

constexpr const char* is_spotted = "markers = ['spotted']";

std::string down_the_column(int hexes) {
  return fmt::format("05{:02}", 2 + hexes);
}

Sketch tactical_map() {
  return Sketch().rules("tactical-hex").size(12, 40);
}

Sketch facing_off(int hexes, const std::string& target_keys = "") {
  return tactical_map().blue("o", "0502").red("t", down_the_column(hexes), target_keys);
}

/// The greatest range down the column at which the target is observed, after `dress(sketch, hex)`
/// has set up its hex.
template <class Dress>
int spotted_up_to(Dress dress, const std::string& target_keys = "") {
  int farthest = 0;
  for (int hexes = 1; hexes <= 30; ++hexes) {
    Sketch sketch = facing_off(hexes, target_keys);
    dress(sketch, down_the_column(hexes));
    if (Truth(sketch.read()).observations().look(0, 1).observed) farthest = hexes;
  }
  return farthest;
}

int spotted_in(const std::string& terrain, const std::string& target_keys = "") {
  return spotted_up_to(
      [&](Sketch& sketch, const std::string& hex) { sketch.terrain(terrain, hex); }, target_keys);
}

int spotted_with(const std::string& tables, const std::string& target_keys = "") {
  return spotted_up_to([&](Sketch& sketch, const std::string&) { sketch.tables(tables); },
                       target_keys);
}

bool spots(const Sketch& sketch) {
  return Truth(sketch.read()).observations().look(0, 1).observed;
}

bool is_spotted_back(const Sketch& sketch) {
  return Truth(sketch.read()).observations().look(1, 0).observed;
}

std::string hedges(const std::string& sides) {
  std::string list;
  for (const std::string& side : words_in(sides)) list += "'" + side + "',";
  return "[map.hexsides]\nhedge = [" + list + "]";
}

TEST_CASE("tactical: in the open the range is 12 by day and 1 by night, or what the options say") {
  CHECK(spotted_with("") == 12);
  CHECK(spotted_with("[conditions]\nlight = 'night'") == 1);
  CHECK(spotted_with("[options]\nday_range = 25") == 25);
  CHECK(spotted_with("[options]\nnight_range = 4\n[conditions]\nlight = 'night'") == 4);
}

TEST_CASE("tactical: woods, towns, fields and hills both limit spotting and block a line") {
  for (const std::string& terrain : words_in("woods town field hill")) {
    CAPTURE(terrain);
    CHECK(spotted_in(terrain) == 3);
    CHECK_FALSE(spots(facing_off(2).terrain(terrain, "0503")));
    CHECK(spots(facing_off(12).terrain(terrain, "0502")));
  }
  CHECK(spots(facing_off(5).terrain("woods", "0507").setting("options.limited_range = 5")));
  CHECK_FALSE(spots(facing_off(2).terrain("woods", "0504").setting("conditions.light = 'night'")));
}

TEST_CASE("tactical: an elevation is no hill, and a line goes on beyond a contour") {
  CHECK(spotted_with("[map.elevation]\n200 = ['0503', '0504', '0505']") == 12);
}

TEST_CASE("tactical: a target above the observer is in limiting terrain, for spotting alone") {
  const auto raised = [](Sketch& sketch, const std::string& hex) {
    sketch.tables("[map.elevation]\n20 = ['" + hex + "']");
  };
  CHECK(spotted_up_to(raised) == 3);
  CHECK(spotted_up_to(raised, is_spotted) == 12);
  CHECK(is_spotted_back(facing_off(12).tables("[map.elevation]\n20 = ['0514']")));
  CHECK(spots(facing_off(12).tables("[map.elevation]\n20 = ['0502', '0514']")));
}

TEST_CASE("tactical: height adds 6 hexes for each 20 metres, but only as an option") {
  const std::string on = "\n[options]\nheight_extends_range = true";
  CHECK(spotted_with("[map.elevation]\n40 = ['0502']") == 12);
  CHECK(spotted_with("[map.elevation]\n20 = ['0502']" + on) == 18);
  CHECK(spotted_with("[map.elevation]\n40 = ['0502']" + on) == 24);
  CHECK(spotted_with("[map.elevation]\n40 = ['0502']" + on + "\n[conditions]\nlight = 'night'") ==
        1);
  const Truth truth(facing_off(24).tables("[map.elevation]\n40 = ['0502']" + on).read());
  CHECK(truth.sight().perception(blue, 1).observed);
}

TEST_CASE("tactical: the first light woods limit spotting, but do not block") {
  CHECK(spotted_in("light-woods") == 3);
  CHECK(spots(facing_off(12).terrain("light-woods", "0505")));
  CHECK(spots(facing_off(12).terrain("light-woods", "0502 0505")));
}

TEST_CASE("tactical: the line ends in the second light woods, however far apart they are") {
  CHECK(spots(facing_off(3).terrain("light-woods", "0503 0505")));
  CHECK_FALSE(spots(facing_off(4).terrain("light-woods", "0503 0506")));
  CHECK(spots(facing_off(4, is_spotted).terrain("light-woods", "0503 0506")));
  CHECK_FALSE(spots(facing_off(3, is_spotted).terrain("light-woods", "0503 0504")));
  CHECK_FALSE(spots(facing_off(9, is_spotted).terrain("light-woods", "0503 0509")));
}

TEST_CASE("tactical: a hedge that neither unit is next to blocks both ways") {
  const Sketch sketch = facing_off(3, is_spotted).tables(hedges("0503/0504"));
  CHECK_FALSE(spots(sketch));
  CHECK_FALSE(is_spotted_back(sketch));
}

TEST_CASE("tactical: an observer ignores its own hedge, and sees on to the next") {
  CHECK(spotted_with(hedges("0502/0503")) == 12);
  CHECK(spotted_with(hedges("0502/0503 0507/0508"), is_spotted) == 6);
}

TEST_CASE("tactical: a line reaches a unit just behind a hedge, which is in limiting terrain") {
  const auto hedged = [](Sketch& sketch, const std::string& hex) {
    sketch.tables(hedges(fmt::format("{}/{:04}", hex, std::stoi(hex) - 1)));
  };
  CHECK(spotted_up_to(hedged) == 3);
  CHECK(spotted_up_to(hedged, is_spotted) == 12);
}

TEST_CASE("tactical: units behind two hedges have a line, and spot each other within 3") {
  const Sketch near = facing_off(3).tables(hedges("0502/0503 0504/0505"));
  CHECK(spots(near));
  CHECK(is_spotted_back(near));
  const Sketch far = facing_off(4).tables(hedges("0502/0503 0505/0506"));
  CHECK_FALSE(spots(far));
  CHECK_FALSE(is_spotted_back(far));
}

TEST_CASE("tactical: a hedge that the line does not cross gives no cover") {
  CHECK(spots(facing_off(8).tables(hedges("0510/0511 0510/0409 0510/0609 0505/0405"))));
}

TEST_CASE("tactical: a swamp never blocks, and a unit in it shows within 1") {
  CHECK(spotted_in("swamp") == 1);
  CHECK(spotted_in("swamp", is_spotted) == 12);
  CHECK(spots(facing_off(12).terrain("swamp", "0503 0504 0505")));
}

TEST_CASE("tactical: a spotted unit shows at full range, but only along a line") {
  CHECK(spotted_in("woods", is_spotted) == 12);
  CHECK_FALSE(spots(facing_off(4, is_spotted).terrain("woods", "0504")));
  CHECK(spotted_with("[conditions]\nlight = 'night'", is_spotted) == 1);
}

TEST_CASE("tactical: along a hexside or through a corner, the observer gets the better trace") {
  // From 0102 to 0502 the line runs between 0201 and 0202, and then between 0401 and 0402.
  const auto along = [] { return tactical_map().blue("o", "0102").red("t", "0502"); };
  CHECK(spots(along().terrain("woods", "0201 0401")));
  CHECK_FALSE(spots(along().terrain("woods", "0201 0202")));
  CHECK_FALSE(spots(along().terrain("woods", "0201 0402")));
  CHECK(spots(along().terrain("light-woods", "0201 0402")));
  CHECK(spots(along().tables(hedges("0201/0202 0401/0402"))));
  CHECK(spots(along().tables(hedges("0401/0502"))));
  CHECK_FALSE(spots(along().tables(hedges("0401/0502 0402/0502"))));

  // From 0101 to 0205 it goes through the corner where 0102, 0202 and 0103 meet.
  const auto past = [] { return tactical_map().blue("o", "0101").red("t", "0205"); };
  CHECK(spots(past().terrain("woods", "0202")));
  CHECK_FALSE(spots(past().terrain("woods", "0103")));
}

TEST_CASE("tactical: the same ground gives the same sight in each stagger of either orientation") {
  const auto blocked_by = [](Stagger stagger, const std::string& target, const std::string& wood) {
    return !spots(tactical_map()
                      .size({12, 12, stagger})
                      .blue("o", "0303")
                      .red("t", target)
                      .terrain("woods", wood));
  };
  CHECK(blocked_by(Stagger::even_columns, "0504", "0403"));
  CHECK_FALSE(blocked_by(Stagger::odd_columns, "0504", "0403"));
  CHECK(blocked_by(Stagger::odd_columns, "0504", "0404"));
  CHECK(blocked_by(Stagger::even_rows, "0405", "0304"));
  CHECK_FALSE(blocked_by(Stagger::odd_rows, "0405", "0304"));
  CHECK(blocked_by(Stagger::odd_rows, "0405", "0404"));
}

TEST_CASE("tactical: an observed unit may be examined, and a dummy observes nothing") {
  CHECK(Table(facing_off(3).terrain("town", "0505")).contacts(blue) == Lines{"1 at 0505 [T]"});
  CHECK(Table(facing_off(3, "dummy = true")).contacts(red).empty());
}

TEST_CASE("tactical: a column on higher ground stays unspotted until it comes within 3") {
  Table table(tactical_map()
                  .tables("[map.elevation]\n20 = ['0505', '0506', '0507', '0508']")
                  .red("o", "0502")
                  .blue("t", "0508"));
  table.play(blue, move("t", "0507 0506"));
  CHECK_FALSE(table.update(red));
  table.play(blue, move("t", "0505"));
  CHECK(table.told(red) == Lines{"found 1 at 0505 [T]"});
}

TEST_CASE("tactical: firing marks a unit spotted, so that it can be fired on, until it moves") {
  Table table(tactical_map()
                  .terrain("woods", "0510 0410")
                  .blue("gun", "0510", "traits = ['gun']; strength = 9")
                  .blue("other", "0510")
                  .red("tank", "0502", "traits = ['armor']; strength = 9"));
  table.play(red, standing("tank", "fire: FIRE_DISCIPLINE_HOLD"));
  table.play(blue, end_phase());
  table.play(referee, enter_die("gun", 1));
  table.play(blue, fire("gun", "0502"));
  CHECK(table.markers("gun") == Lines{"fired", "spotted"});
  CHECK(table.contacts(red) == Lines{"1 at 0510 [GUN]"});

  table.end_turn();
  table.play(red, end_phase());
  table.play(referee, enter_die("tank", 1));
  table.play(red, fire("tank", "0510"));
  table.end_turn();
  CHECK(table.markers("gun") == Lines{"spotted"});
  table.play(blue, move("gun", "0410"));
  CHECK(table.markers("gun") == Lines{"moved"});
  CHECK(table.contacts(red).empty());
}

TEST_CASE("tactical: direct fire needs the side to observe, and the firer to have a line") {
  Table table(tactical_map()
                  .setting("phases = ['combat']")
                  .terrain("woods", "0510 0508 0302")
                  .blue("scout", "0512")
                  .blue("clear", "0515", "traits = ['gun']")
                  .blue("screened", "0505", "traits = ['gun']")
                  .red("t", "0510")
                  .red("unseen", "0302"));
  CHECK(table.submit(blue, fire("screened", "0510")).rejection().message() ==
        R"("screened" has no line to 0510)");
  CHECK(table.submit(blue, fire("clear", "0303")).rejection().code() ==
        v1::REJECTION_CODE_OUT_OF_RANGE);
  CHECK(table.submit(blue, fire("screened", "0302")).rejection().code() ==
        v1::REJECTION_CODE_NOT_OBSERVED);
  table.play(blue, fire("clear", "0510"));
}

TEST_CASE("tactical: a unit with no line takes no opportunity fire") {
  Table table(tactical_map()
                  .terrain("woods", "0508")
                  .blue("t", "0511", "strength = 9")
                  .red("scout", "0514", "fire_range = 0")
                  .red("screened", "0505", "traits = ['gun']"));
  table.play(red, standing("scout screened", "fire: FIRE_DISCIPLINE_OPPORTUNITY"));
  table.play(blue, move("t", "0510"));
  CHECK(table.markers("screened").empty());
  table.play(blue, move("t", "0610 0710 0810"));
  CHECK(table.markers("screened") == Lines{"fired", "spotted"});
}

TEST_CASE("tactical: a preview lists the hexes that a line reaches, and says if it stops short") {
  const auto preview = [](const Sketch& sketch) {
    v1::Query query;
    query.mutable_sight();
    return answer(Table(sketch).game(), {blue}, query, {}).sight();
  };
  const v1::SightPreview hedged = preview(facing_off(20).tables(hedges("0507/0508")));
  const auto entry = [&](const std::string& hex) {
    return std::ranges::find(hedged.places(), hex,
                             [](const auto& each) { return each.at().hex(); });
  };
  CHECK(entry("0507")->sees_static());
  CHECK_FALSE(entry("0508")->sees_static());
  CHECK((entry("0509") == hedged.places().end()));
  CHECK_FALSE(hedged.truncated());
  CHECK(preview(facing_off(20).size(99, 99).setting("options.day_range = 2000")).truncated());
}

TEST_CASE("tactical: a hedge costs a point to cross, unless by road") {
  Table table(facing_off(20).terrain("road", "0504 0505").tables(hedges("0502/0503 0504/0505")));
  table.play(blue, move("o", "0503 0504"));
  CHECK(table.unit("o").movement_left() == 3);
  table.play(blue, move("o", "0505"));
  CHECK(table.unit("o").movement_left() == 2.5);
}

}  // namespace
}  // namespace vedette::test
