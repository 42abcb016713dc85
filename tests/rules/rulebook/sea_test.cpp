// naval-night, torpedo-boat-raid and ship-recognition.

#include <fmt/format.h>

#include "rules/formats/scenario/scenario_file.hpp"
#include "rules/seat/wire/place.hpp"
#include "tests/rules/rulebook/odds.hpp"
#include "tests/support/connected_game.hpp"
#include "tests/support/table.hpp"

namespace vedette::test {
namespace {

Sketch dark_sea() {
  return Sketch::on_a_table(20'000, 4000)
      .rules("naval-night")
      .tables("[conditions]\nlight = 'dark'");
}

TEST_CASE("in the last 500 yards of the range there is an even chance, and nearer there is none") {
  const auto scenario = dark_sea().blue("a", "1000,1000").red("r", "1551,1000").read();
  check_every_face(6, 4, 6, [&](const std::string& secret) {
    Table table(scenario, secret);
    const bool at_first = !table.contacts(blue).empty();
    table.play(blue, move("a", "1001,1000"));
    CHECK(table.contacts(blue).size() == 1);
    // What has been sighted is kept in sight to the full range.
    table.play(blue, move("a", "501,1000"));
    CHECK(table.contacts(blue).size() == 1);
    table.play(blue, move("a", "500,1000"));
    CHECK(table.contacts(blue).empty());
    return std::pair(face_of(secret, "glance\n0\nr\n1\na"), at_first);
  });
}

TEST_CASE("a torpedo boat is at full speed once it has made three quarters of its move") {
  Table table(dark_sea()
                  .blue("b", "1000,1000", "traits = ['torpedo-boat']")
                  .blue("ship", "1000,2000")
                  .red("r", "9000,1000"));
  table.play(blue, move("ship", "2000,2000"));
  table.play(blue, move("b", "1750,1000"));
  CHECK(table.markers("b") == Lines{"moved"});
  table.play(blue, move("b", "1751,1000"));
  table.finish_phase(3);
  CHECK(table.markers("b") == Lines{"full-speed"});
  CHECK(table.markers("ship").empty());
  table.finish_phase();
  CHECK(table.markers("b") == Lines{"still-fast"});
  table.finish_phase();
  CHECK(table.markers("b").empty());
}

Sketch searchlight_on(const std::string& enemy) {
  return dark_sea()
      .blue("a", "1000,1000", "traits = ['cruiser']; strength = 8")
      .red("r", enemy, "strength = 50; fire_range = 0");
}

int error_die(const std::string& secret) {
  return face_of(secret, "range\n0\nblue\nr\n0");
}

TEST_CASE("a lit ship seems to be where a d6 table puts it") {
  const auto scenario = searchlight_on("3000,1000").read();
  check_every_face(6, 3, 4, [&](const std::string& secret) {
    Table table(scenario, secret);
    CHECK(table.contacts(blue).empty());
    table.play(blue, act("searchlight", "a"));
    constexpr std::array seeming{2400, 2700, 3000, 3000, 3300, 3600};
    const int x = seeming.at(static_cast<std::size_t>(error_die(secret) - 1));
    CHECK(table.contacts(blue) == Lines{fmt::format("1 at ({}, 1000) [R]", x)});
    return std::pair(error_die(secret), table.contacts(blue).front() == "1 at (3000, 1000) [R]");
  });
}

TEST_CASE("a lit ship never seems to be beyond the beam, or at the edge of the table") {
  const auto long_by_a_third =
      seed_where([](const std::string& secret) { return error_die(secret) == 6; });
  Table table(searchlight_on("4000,1000").setting(long_by_a_third));
  table.play(blue, act("searchlight", "a"));
  CHECK(table.contacts(blue) == Lines{"1 at (3100, 1000) [R]"});
  Table at_the_edge(searchlight_on("1000,50").setting(long_by_a_third));
  at_the_edge.play(referee, order_of("edit_unit { id: 'a' at { point { x: 1000 y: 2050 } } }"));
  at_the_edge.play(blue, act("searchlight", "a"));
  CHECK(at_the_edge.contacts(blue).front().ends_with("at (1000, 650) [R]"));
}

TEST_CASE("a misjudged range holds, spoils the aim, and is never given away") {
  ConnectedGame club(searchlight_on("3000,1000").setting(seed_where([](const std::string& secret) {
    return error_die(secret) == 1;
  })));
  club.play(blue, act("searchlight", "a"));
  club.finish_phase(4);
  CHECK(club.contacts(blue).empty());
  // The error must persist, or a second bearing would cross the first at the true place.
  club.play(blue, move("a", "1000,1800"));
  club.play(blue, act("searchlight", "a"));
  club.reopen();
  CHECK(club.contacts(blue) == Lines{"2 at (2400, 1000) [R]"});
  club.finish_phase();
  CHECK(club.refusal(blue, fire("a", "3000,1000")) == "you observe no enemy at (3000, 1000)");
  club.play(blue, fire("a", "2400,1000"));
  CHECK(club.log(blue).back().starts_with("fire at (2400, 1000) by a"));
  CHECK(club.log(red).back().starts_with("fire at (3000, 1000) on r"));
  CHECK(contains(club.news(referee).front().ShortDebugString(), "modifier: -1"));
  club.finish_phase();
  club.play(red, move("r", "3000,1100"));
  CHECK(club.told(blue) == Lines{"now 2 at (2400, 1025) [R]", "2 to (2400, 1050)",
                                 "2 to (2400, 1075)", "2 to (2400, 1100)"});
  CHECK(!contains(club.at(blue).query("replay {}").ShortDebugString(), "x: 3000"));
}

TEST_CASE("a barrage's report does not say whether the range was misjudged") {
  const auto with_barrages = [](const std::string& name) {
    const SourceFile house{
        name, "format = 1\nname = 'h'\nextends = 'naval-night'\nphase.combat = ['barrage']"};
    return name == "h.toml" ? house : find_bundled_rules(name);
  };
  for (const auto& [face, seeming] : {std::pair(1, "2400,1000"), std::pair(3, "3000,1000")}) {
    const Sketch sketch = dark_sea()
                              .rules("h.toml")
                              .blue("a", "1000,1000", "traits = ['cruiser']; barrage_range = 5000")
                              .red("r", "3000,1000", "strength = 50; fire_range = 0")
                              .setting(seed_where([wanted = face](const std::string& secret) {
                                return error_die(secret) == wanted;
                              }));
    Table table(read_scenario({"s.toml", sketch.toml()}, with_barrages), "secret");
    table.play(blue, act("searchlight", "a"));
    table.finish_phase();
    REQUIRE(
        contains(table.contacts(blue).at(0), fmt::format("({}, 1000)", face == 1 ? 2400 : 3000)));
    table.play(blue, barrage("a", seeming));
    const std::string report = table.update(blue)->ShortDebugString();
    CHECK(contains(report, "COMBAT_KIND_BARRAGE"));
    CHECK(!contains(report, "dice"));
    CHECK(!contains(report, "profile"));
  }
}

/// The patrol boat heads down column 05.
Sketch raid(const std::string& flotilla, const std::string& keys = "movement = 0") {
  return Sketch()
      .rules("torpedo-boat-raid")
      .blue("p", "0502", "traits = ['patrol-boat']; facing = 180; " + keys)
      .red("f", flotilla, "traits = ['flotilla']; strength = 50");
}

int d3_after(const std::string& secret, const std::string& side) {
  return face_of(secret, "row\n1\n" + side + "\n0\n0\nlookout\np", 3);
}

TEST_CASE("after a movement phase, a patrol boat spots flotillas within its d3") {
  for (int hexes = 1; hexes <= 4; ++hexes) {
    check_every_face(
        3, hexes, 3,
        [scenario = raid(fmt::format("05{:02}", 2 + hexes)).read()](const std::string& secret) {
          Table table(scenario, secret);
          CHECK(table.contacts(blue).empty());
          table.finish_phase();
          const bool spotted = !table.contacts(blue).empty();
          CHECK(table.markers("p") == (spotted ? Lines{"alerted"} : Lines{}));
          return std::pair(d3_after(secret, "blue"), spotted);
        });
  }
}

TEST_CASE("it rolls after the enemy's movement too, but not after a combat phase") {
  Table table(raid("0505").setting(seed_where([](const std::string& secret) {
    return d3_after(secret, "blue") < 3 && d3_after(secret, "red") == 3;
  })));
  table.finish_phase(2);
  CHECK(table.contacts(blue).empty());
  table.finish_phase();
  CHECK(table.contacts(blue).size() == 1);
}

TEST_CASE("until it spots a flotilla, a patrol boat steams straight on and holds its fire") {
  ConnectedGame club(raid("1112", "movement = 3"));
  const std::string straight_on =
      R"(by the rule "straight-on", "p" must go straight on, at 180 degrees)";
  CHECK(club.refusal(blue, move("p", "0602")) == straight_on);
  CHECK(club.refusal(blue, move("p", "0503 0603")) == straight_on);
  CHECK(club.refusal(blue, end_movement("p")) == straight_on);
  club.play(blue, move("p", "0503"));
  club.finish_phase();
  CHECK(club.hex("p") == "0505");

  club.play(referee, "edit_unit { id: 'f' at { hex: '0907' } fire_range: 6 }");
  club.play(referee, "edit_unit { id: 'p' fire_range: 6 strength: 50 }");
  club.play(referee, "rule_on_sight { unit: 'f' side: 'blue' ruling: SIGHT_RULING_REVEAL }");
  CHECK(club.refusal(blue, fire("p", "0907")) ==
        R"(the rule "no-fire" does not allow "p" to fire)");
  club.finish_phase(2);
  club.play(red, fire("f", "0505"));
  CHECK(club.markers("p").empty());

  club.play(referee, "edit_unit { id: 'p' markers { names: 'alerted' } }");
  club.finish_phase();
  club.play(blue, move("p", "0605"));
  CHECK(club.unit("p").facing() == 120);
  club.finish_phase();
  CHECK(club.hex("p") == "0605");
  CHECK(club.refusal(blue, fire("p", "0907")) == "accepted");
}

TEST_CASE("a boat that holds its course stops at the land and at the edge") {
  Table coast(raid("1112", "movement = 3").terrain("land", "0504"));
  coast.finish_phase();
  CHECK(coast.unit("p").at().hex() == "0503");
  Table edge(raid("1112", "movement = 30"));
  edge.finish_phase();
  CHECK(edge.unit("p").at().hex() == "0512");
}

Sketch ocean() {
  return Sketch::on_a_table(60, 20)
      .rules("ship-recognition")
      .blue("a", "10,10", "traits = ['destroyer']; movement = 20")
      .red("r", "30,10", "traits = ['cruiser']");
}

TEST_CASE("a ship shows as smoke, then as a ship, then as what it is, with a report of each") {
  ConnectedGame club(ocean());
  club.play(blue, move("a", "15,10"));
  CHECK(club.contacts(blue) == Lines{"1 at (30, 10) smoke?"});
  club.play(blue, move("a", "20,10"));
  CHECK(club.contacts(blue) == Lines{"1 at (30, 10) top ship"});
  club.play(blue, move("a", "24,10"));
  CHECK(club.contacts(blue) == Lines{"1 at (30, 10) [R]"});
  CHECK(club.log(blue) == Lines{"report: Sighted at (30, 10): smoke.",
                                "report: Sighted at (30, 10): ship, not recognised.",
                                "report: Sighted at (30, 10): R (cruiser)."});
  CHECK(club.log(red) == Lines{"report: Sighted at (14.9375, 10): smoke.",
                               "report: Sighted at (22.9375, 10): ship, not recognised."});
}

TEST_CASE("on a mutual sighting the referee is prompted, and may shorten moves to a quarter") {
  Table table(ocean());
  const auto is_prompted = [&] {
    return std::ranges::any_of(notices_in(table.knows(referee)), [](const std::string& line) {
      return contains(line, "sighted each other");
    });
  };
  table.play(blue, move("a", "22,10"));
  CHECK(!is_prompted());
  table.play(blue, move("a", "23,10"));
  CHECK(is_prompted());
  CHECK(table.knows(blue).log().size() == 2);
  table.play(referee,
             order_of("set_conditions { conditions { name: 'move' value: '15-minutes' } }"));
  table.finish_phase(2);
  CHECK(contains(table.refusal(red, move("r", "33.01,10")), "has 3 left"));
  CHECK(table.refusal(red, move("r", "33,10")) == "accepted");
  CHECK(Table(ocean().tables("[conditions]\nmove = '15-minutes'")).unit("a").movement_left() == 5);
}

TEST_CASE("a boat that ran at full speed stays so throughout its next move, until a slower one") {
  Table table(Sketch::on_a_table(8000, 4000)
                  .rules("naval-night")
                  .tables("[conditions]\nlight = 'moonlight'")
                  .blue("b", "500,2000", "traits = ['torpedo-boat']; movement = 1400")
                  .red("r", "2300,3750", "traits = ['cruiser']"));
  table.play(blue, move("b", "1900,2000"));
  const Lines seen = table.contacts(red);
  REQUIRE(seen.size() == 1);
  table.finish_phase(4);
  CHECK(table.contacts(red) == seen);
  const ContactId last = table.knows(red).last_contact_id();
  table.play(blue, move("b", "3000,2000"));
  table.finish_phase(4);
  table.play(blue, move("b", "2900,2000"));
  table.play(blue, end_movement("b"));
  CHECK(table.knows(red).contacts().find(last) != nullptr);
  table.finish_phase();
  CHECK(table.contacts(red).empty());
}

TEST_CASE("a ship that is not recognised does not show whose it is") {
  Table table(ocean());
  table.play(blue, move("a", "20,10"));
  CHECK(table.knows(blue).contacts().at(1).message().top().type() == "ship");
  CHECK(!contains(table.update(blue)->ShortDebugString(), R"("red")"));
  table.play(blue, move("a", "24,10"));
  CHECK(table.knows(blue).contacts().at(1).message().contents().side() == "red");
}

TEST_CASE("ships in company are a squadron, whose smoke shows farther") {
  Table table(ocean().red("s", "30,15").blue("far", "1,1"));
  CHECK(table.contacts(blue).empty());
  table.finish_phase(2);
  table.play(red, move("s", "29.9,12"));
  CHECK(table.contacts(blue) == Lines{"1 at (29.9, 12) smoke?", "2 at (30, 10) smoke?"});
  table.play(referee, destroy("s"));
  CHECK(table.contacts(blue).empty());
}

TEST_CASE("four moves of 15 minutes make one turn of the schedule and of the turn limit") {
  ConnectedGame club(ocean()
                         .setting("turns = 2")
                         .setting("play = 'at-once'")
                         .tables("[conditions]\nmove = '15-minutes'\n[[conditions.change]]\nturn = "
                                 "2\nlight = 'night'"));
  const auto is_night = [&] {
    return contains(club.knows(blue).turn().ShortDebugString(), "night");
  };
  club.finish_phase(6);
  club.reopen();
  CHECK(!is_night());
  CHECK(club.unit("a").movement_left() == 5);
  club.finish_phase(2);
  CHECK(is_night());
  CHECK(club.knows(blue).turn().number() == 2);
  club.finish_phase(7);
  CHECK(!club.knows(blue).result());
  club.finish_phase();
  CHECK(club.knows(blue).result().has_value());
}

}  // namespace
}  // namespace vedette::test
