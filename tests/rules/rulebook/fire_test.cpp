// How rules affect fire: kriegsspiel-night, terrain-class, concealing-terrain and acquisition. Also
// the clock and the troops of battle-hours.

#include <fmt/format.h>

#include "rules/seat/checks/order_check.hpp"
#include "rules/seat/wire/wire.hpp"
#include "tests/rules/rulebook/odds.hpp"
#include "tests/support/connected_game.hpp"
#include "tests/support/table.hpp"
#include "tests/support/worlds/random_world.hpp"

namespace vedette::test {
namespace {

constexpr const char* passive = "; strength = 50; fire_range = 0";

v1::Engagement engagement_in(const v1::Update& update) {
  const auto found = std::ranges::find_if(update.events(), &v1::Event::has_engagement_settled);
  REQUIRE(found != update.events().end());
  return found->engagement_settled();
}

/// Plays the order, and returns the engagement as the referee is told of it.
v1::Engagement shot(const Sketch& sketch, const v1::Order& order) {
  Table table(sketch);
  if (table.knows(blue).turn().phase() == "movement") table.finish_phase();
  table.play(blue, order);
  return engagement_in(*table.update(referee));
}

Sketch by_night(const std::string& conditions = "") {
  return Sketch::on_a_table(3000, 3000)
      .rules("kriegsspiel-night")
      .tables("[conditions]\n" + conditions);
}

TEST_CASE("the referee sets the horizon, in the table's unit") {
  ConnectedGame club(by_night("horizon = '0.1 miles'").blue("a", "100,100").red("r", "450,100"));
  const auto set = [&](const std::string& value) {
    return club.refusal(referee,
                        "set_conditions { conditions { name: 'horizon' value: '" + value + "' } }");
  };
  CHECK(club.contacts(blue).empty());
  CHECK(set("300") == "accepted");
  CHECK(club.contacts(blue).size() == 1);
  CHECK(set("299.9") == "accepted");
  CHECK(club.contacts(blue).empty());
  CHECK(set("far") == R"(horizon is a number from 0 to 50000, or "none", and not "far")");
  CHECK(contains(set("nan"), "is a number"));
  CHECK(contains(set("-1"), "is a number"));
}

TEST_CASE("by night, guns reach 600 paces, unless they enfilade a defile") {
  const auto refusal = [](Sketch sketch, const v1::Order& order) {
    ConnectedGame club(
        sketch.blue("g", "100,1000", "traits = ['artillery']").red("r", "1100,1000"));
    club.finish_phase();
    // A client that has only its briefing comes to the same answer.
    const v1::Briefing briefing = club.at(blue).query("view {}").view().briefing();
    const PublicRules public_rules = read_public_rules(briefing);
    const auto foreseen =
        check_order({public_rules, club.knows(blue), public_rules.seats.front()}, order);
    std::string reason = club.refusal(blue, order);
    CHECK(reason == (foreseen ? foreseen->message() : "accepted"));
    return reason;
  };
  const auto far_sight = [] { return by_night("horizon = 2000"); };
  CHECK(refusal(by_night(), barrage("g", "725,1000")) == "accepted");
  CHECK(
      refusal(by_night(), barrage("g", "725.1,1000")) ==
      R"((725.1, 1000) is 600.1 paces from "g", and by the rule "artillery-reach" it reaches 600 paces)");
  CHECK(refusal(by_night("light = 'day'"), barrage("g", "1000,1000")) == "accepted");
  CHECK(contains(refusal(far_sight(), fire("g", "1100,1000")), "600 paces"));
  CHECK(refusal(far_sight().area("defile", "900,950 1300,950 1300,1050 900,1050"),
                fire("g", "1100,1000")) == "accepted");
  CHECK(contains(refusal(far_sight().area("defile", "1050,800 1150,800 1150,1200 1050,1200"),
                         fire("g", "1100,1000")),
                 "600 paces"));
}

TEST_CASE("a gun's standing orders keep to its reach") {
  Table table(by_night("horizon = 2000")
                  .blue("a", "800,100", "strength = 50")
                  .red("g", "100,100", "traits = ['artillery']"));
  table.play(red, standing("g", "fire: FIRE_DISCIPLINE_OPPORTUNITY"));
  table.play(blue, move("a", "600,100"));
  CHECK(table.unit("a").at().point().x() == 750);
  CHECK(table.markers("g") == Lines{"fired"});
}

TEST_CASE("by night, whoever loses a close combat is destroyed") {
  const auto survivors = [](const std::string& light, std::uint32_t face) {
    Table table(by_night("light = '" + light + "'")
                    .blue("a", "1000,1000", "strength = 6")
                    .red("r", "1050,1000", "strength = 6"));
    table.finish_phase();
    table.play(referee, enter_die("a", face));
    table.play(blue, attack("1000,1000", "1050,1000"));
    table.play(blue, assault("1050,1000"));
    std::string ids;
    for (const KnownUnit& unit : table.knows(referee).units()) ids += unit.id();
    return ids;
  };
  for (std::uint32_t face = 1; face <= 6; ++face) {
    CHECK(survivors("night", face) == (face <= 2 ? "r" : "a"));
    CHECK(survivors("day", face) == "ar");
  }
}

/// A roll to fire passes on `highest` or less of a d20.
void check_roll_to_fire(const Sketch& sketch, int highest, const std::string& target,
                        bool with_a_flare = false) {
  CAPTURE(highest);
  check_every_face(20, 1, highest, [&, scenario = sketch.read()](const std::string& secret) {
    Table table(scenario, secret);
    if (with_a_flare) table.play(blue, act("flare", "a", target));
    if (table.knows(blue).turn().phase() == "movement") table.finish_phase();
    table.play(blue, fire("a", target));
    const v1::Tested roll = table.knows(blue).log().at(with_a_flare ? 1 : 0).tested();
    CHECK(table.knows(red).log().empty() == !roll.passed());
    CHECK(table.markers("a").front() == (roll.passed() ? "fired" : "faltered"));
    CHECK(table.refusal(blue, fire("a", target)) != "accepted");
    return std::pair(static_cast<int>(roll.dice(0)), roll.passed());
  });
}

Sketch in_country(const std::string& conditions, const std::string& enemy = "13,10") {
  return Sketch::on_a_table()
      .rules("terrain-class")
      .tables("[conditions]\n" + conditions)
      .blue("a", "10,10")
      .red("r", enemy, passive);
}

TEST_CASE("the night takes up to 4 off cohesion, and a flare gives it back") {
  check_roll_to_fire(in_country(""), 15, "13,10");
  check_roll_to_fire(in_country("light = 'night'"), 11, "13,10");
  for (int darkness = 0; darkness <= 3; ++darkness) {
    check_roll_to_fire(in_country(fmt::format("light = 'night'\ndarkness = {}", darkness)),
                       15 - darkness, "13,10");
  }
  check_roll_to_fire(in_country("light = 'night'"), 15, "13,10", true);
}

TEST_CASE("a flare lights what is under it for two turns, but never beyond 10 inches") {
  const auto is_lit = [](const std::string& enemy, const std::string& aim) {
    Table table(in_country("light = 'night'", enemy));
    table.play(blue, act("flare", "a", aim));
    CHECK(table.knows(red).clouds().clouds_size() == 1);
    return !table.contacts(blue).empty();
  };
  CHECK(is_lit("21,10", "21,10"));
  CHECK(!is_lit("21.01,10", "21,10"));
  // A base is lit if it overlaps the light by more than 0.05.
  CHECK(is_lit("20,10", "15.56,10"));
  CHECK(!is_lit("20,10", "15.54,10"));

  ConnectedGame club(in_country("light = 'night'", "18,10"));
  CHECK(contains(club.refusal(blue, act("flare", "a", "22.51,10")), "reaches 12 inches"));
  club.play(blue, act("flare", "a", "18,10"));
  club.finish_phase(7);
  CHECK(club.contacts(blue).size() == 1);
  club.finish_phase();
  CHECK(club.contacts(blue).empty());
}

Sketch in_cover(const std::string& terrain, const std::string& firer,
                const std::string& keys = "") {
  return Sketch::on_a_table()
      .rules("concealing-terrain")
      .area(terrain, "14,0 20,0 20,20 14,20")
      .blue("a", firer)
      .red("r", "14.5,10", keys + passive);
}

TEST_CASE("cover counts against the roll to fire, unless the target has fired or is adjacent") {
  check_roll_to_fire(in_cover("woods", "10,10"), 11, "14.5,10");
  check_roll_to_fire(in_cover("crops", "10,10"), 13, "14.5,10");
  check_roll_to_fire(in_cover("woods", "10,10", "markers = ['fired']"), 15, "14.5,10");
  check_roll_to_fire(in_cover("hedgerow", "13.5,10"), 15, "14.5,10");
}

TEST_CASE("cover counts in the combat table whatever the target has done") {
  const std::string steady = seed_where([](const std::string& secret) {
    return face_of(secret, "row\n1\nblue\n0\n0\nto-fire\na", 20) == 1;
  });
  for (const char* keys : {"", "markers = ['fired']"}) {
    CHECK(shot(in_cover("woods", "10,10", keys).setting(steady), fire("a", "14.5,10"))
              .defences(0)
              .modifier() == -1);
  }
  CHECK(shot(in_cover("hedgerow", "13.5,10").setting(steady), fire("a", "14.5,10"))
            .defences(0)
            .modifier() == -1);
}

TEST_CASE("a stand that is set up as having fired is in the clear until it next moves") {
  Table table(in_cover("hedgerow", "5,10", "markers = ['fired']"));
  table.finish_phase(2);
  CHECK(table.contacts(blue).size() == 1);
  table.finish_phase();
  CHECK(table.contacts(blue).empty());
}

TEST_CASE("a watcher that fails its roll to fire does not halt the mover") {
  const auto scenario = Sketch::on_a_table()
                            .rules("terrain-class")
                            .blue("a", "10,10", passive)
                            .red("w", "10,20")
                            .read();
  check_every_face(20, 1, 15, [&](const std::string& secret) {
    Table table(scenario, secret);
    table.play(red, standing("w", "fire: FIRE_DISCIPLINE_OPPORTUNITY"));
    table.play(blue, move("a", "14,10"));
    return std::pair(static_cast<int>(table.knows(red).log().front().tested().dice(0)),
                     table.unit("a").at().point().x() < 14);
  });
}

Sketch in_position(const std::string& enemy) {
  return Sketch::on_a_table(5000, 1000)
      .rules("acquisition")
      .area("forest", "0,0 500,0 500,1000 0,1000")
      .blue("a", "400,500", "traits = ['vehicle']; markers = ['in-position']")
      .red("r", enemy, passive);
}

TEST_CASE("a firer is acquired for the rest of its turn and the whole of the next") {
  ConnectedGame club(in_position("2000,500"));
  club.finish_phase();
  CHECK(club.contacts(red).empty());
  club.play(blue, fire("a", "2000,500"));
  club.finish_phase(6);
  club.reopen();
  CHECK(club.knows(red).turn().number() == 2);
  CHECK(club.contacts(red).size() == 1);
  club.finish_phase();
  CHECK(club.contacts(red).empty());
  // It may still be there, so the mark stays.
  CHECK(marks_in(club.knows(red)).size() == 1);
}

TEST_CASE("a firer is marked before the range is measured") {
  CHECK(shot(in_position("2410,500"), fire("a", "2410,500")).defences_size() == 1);
  CHECK(shot(in_position("2410.1,500"), fire("a", "2410.1,500")).defences_size() == 0);
  Table table(in_position("4000,500"));
  table.finish_phase();
  table.play(blue, fire("a", "4000,500"));
  CHECK(table.contacts(red).size() == 1);
}

TEST_CASE("a unit leaves its position by moving, and takes another by standing for a turn") {
  Table table(in_position("2000,500"));
  table.play(blue, move("a", "300,500"));
  CHECK(table.markers("a") == Lines{"moved"});
  CHECK(table.refusal(blue, act("take-position", "a")) ==
        R"("a" has moved, and "take-position" takes all its movement)");
  table.finish_phase(4);
  table.play(blue, act("take-position", "a"));
  CHECK(table.unit("a").movement_left() == 0);
  CHECK(table.markers("a") == Lines{"in-position", "used-take-position"});
}

TEST_CASE("an hour of battle passes every two turns, and sight shortens with it") {
  Table table(Sketch::on_a_table()
                  .rules("battle-hours")
                  .blue("a", "5,5")
                  .red("r", "24,5", "traits = ['single-man']"));
  table.finish_phase(15);
  CHECK(value_of(table.game().truth().conditions(), "hour") == "2");
  CHECK(table.contacts(blue).size() == 1);
  table.finish_phase();
  CHECK(table.contacts(blue).empty());
}

TEST_CASE("close-order troops have dead ground behind them, while they are seen themselves") {
  const auto is_seen = [](Sketch sketch, const std::string& place) {
    const Table table(sketch.blue("a", "2,5").red("r", place));
    return table.knows(blue).contact_at(place_of(
               table.game().truth().board(),
               table.game().truth().counter(table.game().truth().unit_count() - 1).at)) != nullptr;
  };
  const auto field = [] { return Sketch::on_a_table().rules("battle-hours"); };
  const std::string line = "traits = ['close-order']";
  CHECK(!is_seen(field().red("line", "10,5", line), "23,5"));
  CHECK(is_seen(field().red("line", "10,5", line), "23.01,5"));
  CHECK(!is_seen(field().blue("line", "10,5", line + "; dummy = true"), "23,5"));
  CHECK(is_seen(field().red("loose", "10,5"), "15,5"));
  CHECK(is_seen(field().red("line", "10,5.6", line), "15,5"));
  // From a hill, which is one level, it reaches 6 times their height.
  CHECK(!is_seen(field().area("hill", "0,0 4,0 4,9 0,9").red("line", "10,5", line), "17,5"));
  CHECK(is_seen(field().area("hill", "0,0 4,0 4,9 0,9").red("line", "10,5", line), "17.01,5"));
  // The second line is hidden by the first, and so hides nothing.
  CHECK(is_seen(field().red("line", "10,5", line).red("second", "20,5", line), "25,5"));

  Table table(field().blue("a", "2,5").red("line", "10,5", line).red("r", "15,5"));
  table.finish_phase(2);
  table.play(red, move("line", "10,9"));
  CHECK(table.contacts(blue).size() == 2);
}

TEST_CASE(
    "in a crowd of close-order troops, sight that is kept up equals sight worked out afresh") {
  Random random(1);
  Sketch sketch = Sketch::on_a_table(24, 8).rules("battle-hours");
  for (int index = 0; index < 24; ++index) {
    sketch.unit(index % 2 == 0 ? "blue" : "red", fmt::format("u{}", index),
                fmt::format("{}.5,{}", index, 2 + random.below(3)),
                random.one_in(4) ? "" : "traits = ['close-order']");
  }
  const auto scenario = sketch.read();
  Truth truth(scenario);
  for (int step = 0; step < 150; ++step) {
    Change change{static_cast<UnitIndex>(random.below(24)), {}};
    change.counter = truth.counter(change.unit);
    change.counter.at = Point{change.counter.at.point().x, length_of(2 + random.below(30) / 10.0)};
    change.counter.on_board = !random.one_in(10);
    truth.apply({&change, 1});
    const Truth fresh(scenario, {std::make_shared<Roster>(truth.roster()),
                                 truth.sight().counters(),
                                 truth.moment(),
                                 truth.conditions(),
                                 "secret",
                                 0,
                                 {},
                                 {},
                                 {}});
    for (UnitIndex pair = 0; pair < 24 * 24; ++pair)
      REQUIRE(truth.observations().look(pair / 24, pair % 24) ==
              fresh.observations().look(pair / 24, pair % 24));
  }
}

TEST_CASE("by night, infantry fire causes half the losses, at any strength") {
  const auto losses = [](const std::string& light, const std::string& keys) {
    std::uint32_t total = 0;
    for (std::uint32_t face = 1; face <= 6; ++face) {
      Table table(by_night("light = '" + light + "'")
                      .blue("a", "100,100", keys)
                      .red("r", "300,100", passive));
      table.finish_phase();
      table.play(referee, enter_die("a", face));
      table.play(blue, fire("a", "300,100"));
      total += 50 - table.unit("r").strength();
    }
    return total;
  };
  for (const int strength : {1, 2, 3, 4, 8, 16, 100}) {
    const std::string keys = fmt::format("strength = {}", strength);
    CHECK(losses("night", keys) > 0);
    CHECK(2 * losses("night", keys) == losses("day", keys));
  }
  const std::string guns = "strength = 8; traits = ['artillery']";
  CHECK(losses("night", guns) == losses("day", guns));
}

TEST_CASE("a gun enfilades a defile only along the stretch where its target stands") {
  const auto reaches = [](const std::string& outline, const std::string& gun,
                          const std::string& target) {
    Table table(by_night().area("defile", outline).blue("g", gun, "traits = ['artillery']"));
    table.finish_phase();
    return table.refusal(blue, barrage("g", target)) == "accepted";
  };
  const std::string bent = "200,460 1000,460 1400,500 1400,580 1000,540 200,540";
  CHECK(!reaches(bent, "1200,1750", "1200,520"));
  CHECK(reaches(bent, "2400,640", "1200,520"));
  CHECK(reaches(bent, "100,500", "900,500"));
  // Near its end, the defile still runs the long way.
  CHECK(!reaches(bent, "205,1700", "205,500"));
  CHECK(reaches(bent, "1500,500", "205,500"));

  const std::string elbow = "1000,1000 2000,1000 2000,1080 1080,1080 1080,1400 1000,1400";
  CHECK(reaches(elbow, "1040,2500", "1040,1300"));
  CHECK(!reaches(elbow, "2300,1300", "1040,1300"));
  CHECK(!reaches(elbow, "1600,2200", "1600,1040"));
  CHECK(reaches(elbow, "1040,2200", "1040,1040"));
  CHECK(reaches(elbow, "2300,1040", "1040,1040"));
  // Within 20 degrees.
  CHECK(reaches(elbow, "2600,1400", "1600,1040"));
  CHECK(!reaches(elbow, "2600,1410", "1600,1040"));
}

TEST_CASE("a stand that fires in the turn's last phase can be answered, whoever plays last") {
  for (const std::string play : {"in-turn", "at-once"}) {
    for (const SeatIndex firer : {blue, red}) {
      INFO(play, " ", firer);
      const SeatIndex victim = 1 - firer;
      const std::array<std::string, 2> sides{"blue", "red"};
      Table table(Sketch::on_a_table()
                      .house_rules("concealing-terrain", "rule.to-fire = false")
                      .setting("play = '" + play + "'")
                      .area("hedgerow", "9,13 11,13 11,17 9,17")
                      .unit(sides.at(firer), "a", "10,15", "strength = 30")
                      .unit(sides.at(victim), "v", "16,15", "strength = 30"));
      table.play(victim, standing("v", "fire: FIRE_DISCIPLINE_HOLD"));
      table.finish_phase(play == "in-turn" && firer == red ? 5 : 2);
      table.play(firer, fire("a", "16,15"));
      table.finish_phase();
      CHECK(table.refusal(victim, fire("v", "10,15")) == "accepted");
      table.play(firer, standing("a", "fire: FIRE_DISCIPLINE_HOLD"));
      table.finish_phase(play == "in-turn" ? 3 : 1);
      CHECK(table.contacts(victim).empty());
    }
  }
}

}  // namespace
}  // namespace vedette::test
