// strategic-intelligence and scouting-contest.

#include <fmt/format.h>

#include "tests/rules/rulebook/odds.hpp"
#include "tests/support/connected_game.hpp"
#include "tests/support/table.hpp"

namespace vedette::test {
namespace {

std::string home(const std::string& side, const std::string& from, const std::string& to) {
  return fmt::format("[[zone]]\nid = '{0}'\nside = '{0}'\nsetup = 'home'\nfrom = '{1}'\nto = '{2}'",
                     side, from, to);
}

Sketch campaign(const std::string& traits = "") {
  return Sketch().rules("strategic-intelligence").blue_traits(traits);
}

int rating_before_modifiers(const std::string& secret) {
  return (face_of(secret, "rating\nblue") + 1) * 10;
}

TEST_CASE("a country learns of an army in its home if a d100 is within its rating") {
  const auto invaded = [](const std::string& traits, const std::string& red_from) {
    return campaign(traits)
        .tables(home("blue", "0101", "0612"))
        .tables(home("red", red_from, "1212"))
        .blue("a", "0101")
        .red("r", "0710");
  };
  const std::vector<std::pair<int, Sketch>> cases{
      {10, invaded("ruler-a", "0801")},  {5, invaded("ruler-b", "0801")},
      {0, invaded("ruler-c", "0801")},   {-5, invaded("ruler-d", "0801")},
      {-10, invaded("ruler-e", "0801")}, {-10, invaded("barbarian", "0801")},
      {10, invaded("", "0701")}};
  for (const auto& [modifier, sketch] : cases) {
    std::set<int> margins;
    check_odds((45 + modifier) / 100.0, 500,
               [&, &change = modifier, scenario = sketch.read()](const std::string& secret) {
                 Table table(scenario, secret);
                 table.finish_phase(2);
                 CHECK(table.contacts(blue).empty());
                 table.play(red, move("r", "0610 0510"));
                 const int margin = rating_before_modifiers(secret) + change -
                                    face_of(secret, "warning\n0\nr\n1\nblue", 100);
                 margins.insert(margin);
                 CHECK(table.update(blue).has_value() == (margin >= 0));
                 return !table.contacts(blue).empty();
               });
    CHECK((margins.contains(0) && margins.contains(-1)));
  }
}

/// Red's army is 1,000 strong, and blue's scouting is its rating and `modifier`.
void check_reports(const Sketch& sketch, int modifier) {
  CAPTURE(modifier);
  const auto scenario = sketch.read();
  std::set<int> excesses;
  check_odds(1.0 / 3, 500, [&](const std::string& secret) {
    const std::string purpose = "report\n0\n1\nblue\n0507";
    const int excess = face_of(secret, purpose, 100) - rating_before_modifiers(secret) - modifier;
    const bool is_understated = face_of(secret, purpose + "\nwhich way", 3) == 1;
    const int error = std::max(excess, 0) * (is_understated ? -10 : 10);
    excesses.insert(excess);
    CHECK(Table(scenario, secret).contacts(blue) ==
          Lines{fmt::format("1 at 0507 about {}", std::max(1000 + error, 1))});
    return is_understated;
  });
  CHECK((excesses.contains(0) && excesses.contains(1)));
}

TEST_CASE("strength is misreported by what a d100 exceeds the scouting by") {
  const auto scouted = [](const std::string& traits, const std::string& scout = "") {
    return campaign(traits).blue("a", "0505", scout).red("r", "0507", "strength = 1000");
  };
  check_reports(scouted(""), 0);
  check_reports(scouted("ruler-a able-general"), 20);
  check_reports(scouted("poor-general"), -10);
  check_reports(scouted("").tables(home("blue", "0101", "1205")), 10);
  check_reports(scouted("", "traits = ['cavalry']").blue("b", "0505", "traits = ['light-chariot']"),
                10);
  check_reports(scouted("", "traits = ['light-cavalry', 'cavalry']"), 10);
  check_reports(scouted("", "traits = ['cavalry']")
                    .red("h", "0507", "traits = ['light-cavalry']; strength = 0"),
                -5);
}

TEST_CASE("a false report is drawn once, and no second look changes it") {
  ConnectedGame club(campaign()
                         .blue("a", "0505")
                         .red("r", "0507", "strength = 1000")
                         .setting(seed_where([](const std::string& secret) {
                           return face_of(secret, "report\n0\n1\nblue\n0507", 100) > 90;
                         })));
  const v1::Estimate first = club.knows(blue).contacts().at(1).message().estimate();
  CHECK(first.strength() != 1000);
  for (ContactId id = 2; id <= 4; ++id) {
    club.play(blue, move("a", "0504"));
    CHECK(club.contacts(blue).empty());
    club.reopen();
    club.finish_phase(4);
    club.play(blue, move("a", "0505"));
    CHECK(club.knows(blue).contacts().at(id).message().estimate().SerializeAsString() ==
          first.SerializeAsString());
  }
}

Sketch face_down() {
  return Sketch()
      .rules("scouting-contest")
      .terrain("road", "0501 0502 0503 0504 0505 0506 0507 0508 0509");
}

int contest_dice(const std::string& secret, const std::string& side) {
  const auto dice = roll_dice(secret, "contest\n1\nblue\n0\n0\n" + side, 2, 6);
  return static_cast<int>(dice[0] + dice[1]);
}

TEST_CASE("the side with the higher total gets a look for each point of excess") {
  const auto scenario = face_down()
                            .blue("a", "0101", "traits = ['irregular-cavalry']")
                            .blue("b", "0102", "traits = ['light-infantry']")
                            .blue("c", "0103", "traits = ['cavalry']")
                            .blue("d", "0104", "traits = ['light-infantry']; dummy = true")
                            .red("r", "1212", "traits = ['light-infantry']")
                            .read();
  std::set<int> totals;
  // Blue wins if its dice at least match red's.
  check_odds(721.0 / 1296, 300, [&](const std::string& secret) {
    const Table table(scenario, secret);
    const int excess =
        *totals.insert(contest_dice(secret, "blue")).first + 2 - contest_dice(secret, "red") - 1;
    CHECK(std::cmp_equal(table.knows(blue).looks_of("blue"), std::max(excess, 0)));
    CHECK(std::cmp_equal(table.knows(red).looks_of("red"), std::max(-excess, 0)));
    CHECK(table.knows(red).looks_of("blue") == 0);
    return excess > 0;
  });
  CHECK(totals.size() == 11);
}

TEST_CASE("a look turns over one counter, and tells a real unit from a dummy") {
  ConnectedGame club(face_down()
                         .blue("a", "0101")
                         .red("r", "0808", "traits = ['cavalry']")
                         .red("under", "0808")
                         .red("d", "0909", "dummy = true")
                         .setting(seed_where([](const std::string& secret) {
                           return contest_dice(secret, "blue") - contest_dice(secret, "red") == 2;
                         })));
  CHECK(club.contacts(blue) == Lines{"1 at 0808 top counter", "2 at 0909 top counter"});
  CHECK(club.refusal(blue, act("examine", "", "0707")) == "you observe no enemy at 0707");
  club.play(blue, act("examine", "", "0808"));
  CHECK(club.news(red).empty());
  club.reopen();
  club.play(blue, act("examine", "", "0909"));
  CHECK(club.contacts(blue) == Lines{"1 at 0808 [R]", "2 at 0909 [D]"});
  CHECK(club.knows(blue).contacts().at(2).message().contents().units(0).dummy());
  CHECK(club.refusal(blue, act("examine", "", "0808")) == "your side has no looks left this turn");
  club.finish_phase(4);
  const Lines log = club.log(blue);
  CHECK(std::ranges::count(log, "[] examine") == 2);
  CHECK(log.size() == 4);
}

constexpr const char* light_troops = "traits = ['light-infantry']; movement = 6";

/// Red makes its move in turn 1, and blue its own in turn 2.
Table after_marching(const std::string& blue_keys, const std::string& red_keys,
                     const std::string& red_path, const std::string& blue_path) {
  Table table(face_down().blue("a", "0503", blue_keys).red("r", "0507", red_keys));
  table.finish_phase(2);
  if (!red_path.empty()) table.play(red, move("r", red_path));
  table.finish_phase(2);
  table.play(blue, move("a", blue_path));
  return table;
}

Length hexes_apart(const Table& table) {
  const Truth& truth = table.game().truth();
  return truth.board().gap(truth.counter(0).stand(), truth.counter(1).stand()) / whole_length;
}

TEST_CASE("of two forces that march down one road, the one with more light troops pushes") {
  const Table pushing = after_marching(light_troops, "", "0506", "0504 0505");
  CHECK(pushing.unit("a").at().hex() == "0505");
  CHECK(hexes_apart(pushing) == 2);
  const Table pushed = after_marching("", light_troops, "0506", "0504 0505");
  CHECK(pushed.unit("r").at().hex() == "0506");
  CHECK(hexes_apart(pushed) == 2);
  CHECK(pushed.unit("a").movement_left() == 0);
  CHECK(hexes_apart(after_marching(light_troops, light_troops, "0506", "0504 0505")) == 1);
  CHECK(after_marching(light_troops, "", "0506", "0504").unit("r").at().hex() == "0506");
}

TEST_CASE("a force that did not itself march on that road is not pushed, and pushes nobody") {
  CHECK(hexes_apart(after_marching(light_troops, "", "", "0504 0505 0506")) == 1);
  CHECK(hexes_apart(after_marching("", light_troops, "", "0504 0505 0506")) == 1);
  CHECK(hexes_apart(after_marching(light_troops, "", "0506 0605", "0504 0505")) == 1);
  CHECK(hexes_apart(after_marching(light_troops, "", "0508 0607 0507", "0504 0505 0506")) == 1);

  Table rested = after_marching(light_troops, "", "0506", "0504");
  rested.finish_phase(4);
  rested.play(blue, move("a", "0505"));
  CHECK(hexes_apart(rested) == 1);
}

TEST_CASE("a force is pushed once in a move") {
  Table table = after_marching(light_troops, "", "0506", "0504 0505");
  REQUIRE(table.unit("r").at().hex() == "0507");
  table.play(blue, move("a", "0506"));
  CHECK(table.unit("r").at().hex() == "0507");
}

/// Blue's report of red's army of 1,000 is at least 20% too high, for up to 20 more of scouting.
Sketch badly_scouted() {
  return campaign()
      .blue("a", "0505", "strength = 1000")
      .red("r", "0507", "strength = 1000")
      .setting(seed_where([](const std::string& secret) {
        const std::string purpose = "report\n0\n1\nblue\n0507";
        return face_of(secret, purpose, 100) - rating_before_modifiers(secret) >= 40 &&
               face_of(secret, purpose + "\nwhich way", 3) > 1;
      }));
}

TEST_CASE("better scouting narrows a false report, on the same die, and it never widens") {
  ConnectedGame club(badly_scouted().blue("horse", "0503", "traits = ['light-cavalry']"));
  const auto estimate = [&] {
    return club.knows(blue).contacts().at(1).message().estimate().strength();
  };
  const std::uint64_t first = estimate();
  club.finish_phase(4);
  club.reopen();
  club.play(blue, move("horse", "0504 0505"));
  CHECK(estimate() == first - 100);
  club.play(blue, move("horse", "0504"));
  CHECK(estimate() == first - 100);
}

TEST_CASE("a strength that the side has truly seen replaces a false report") {
  const auto estimate_in = [](const Table& table) {
    return table.knows(blue).snapshot().contacts().rbegin()->estimate().strength();
  };
  Table fought(badly_scouted());
  fought.play(blue, move("a", "0506"));
  fought.finish_phase();
  fought.play(referee, enter_die("a", 1));
  fought.play(blue, attack("0506", "0507"));
  fought.play(blue, assault("0507"));
  CHECK(estimate_in(fought) == 1000);

  Table shown(badly_scouted());
  shown.play(referee, order_of("rule_on_sight { unit: 'r' side: 'blue' ruling: 1 }"));
  shown.play(referee, order_of("rule_on_sight { unit: 'r' side: 'blue' }"));
  CHECK(estimate_in(shown) == 1000);
}

}  // namespace
}  // namespace vedette::test
