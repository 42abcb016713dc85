// House rules, formations and patrols over the operational policy.

#include "tests/support/table.hpp"

namespace vedette::test {
namespace {

Sketch under(const std::string& lines) {
  return Sketch().house_rules("operational-hex", lines);
}

Perception seen_by_blue(const Sketch& sketch, const std::string& id) {
  const Truth truth(sketch.read());
  return truth.observations().perception(blue, truth.find_unit(id).value());
}

TEST_CASE("a rule narrows what the operational policy shows, and never widens it") {
  const auto at = [](const std::string& rule, const std::string& hex) {
    return seen_by_blue(under(rule).terrain("vantage", "0505").blue("a", "0505").red("r", hex),
                        "r");
  };
  CHECK(at("rule.haze.cap = 2", "0507") == Perception{true, true});
  CHECK(at("rule.haze.cap = 2", "0508") == Perception{});
  CHECK(at("rule.far.range = 9", "0508") == Perception{true, true});
  CHECK(at("rule.far.range = 9", "0509") == Perception{});
  CHECK(at("rule.near.recognises = 1", "0507") == Perception{true, false});
}

TEST_CASE("a unit that its fieldwork keeps from being examined still wears its guise") {
  const Table table(under("rule.near.recognises = 1\nrule.shape.looks_like = 'earthworks'")
                        .terrain("town", "0505")
                        .blue("a", "0505")
                        .red("r", "0507", "markers = ['fieldwork']; traits = ['armor']"));
  CHECK(table.knows(blue).contacts().begin()->message().top().type() == "earthworks");
}

TEST_CASE(
    "a rule that hides a unit hides it from aircraft too, unless it asks about the observer") {
  const auto from_the_air = [](const std::string& clauses) {
    return seen_by_blue(under("rule.nets = { hides = true, " + clauses + " }")
                            .blue_aircraft()
                            .blue("a", "0101")
                            .red("r", "0909", "traits = ['armor']"),
                        "r")
        .examined;
  };
  CHECK(!from_the_air("when.target = 'armor'"));
  CHECK(!from_the_air("when.target = 'armor', unless.is = 'adjacent'"));
  CHECK(from_the_air("when.target = 'hq'"));
  CHECK(from_the_air("when = { target = 'armor', through = 'rough' }"));
}

/// Each keeps armour from blue's unit, two hexes off or next to it. The die needs more than a 6.
constexpr std::array ways_to_hide_armour{"hides = true", "range = 0", "needs = 6"};

Sketch where_armour(const std::string& effect) {
  return under(
      "rule.odds = { when.target = 'armor', harder = 1 }\n"
      "rule.armour = { when.target = 'armor', " +
      effect + " }");
}

TEST_CASE("a fieldwork does not give away a holder that the rules hide, as others pass through") {
  for (const std::string effect : ways_to_hide_armour) {
    CAPTURE(effect);
    const auto told_with = [&](const std::string& at, const std::string& traits) {
      Table table(where_armour(effect)
                      .terrain("town", "0303")
                      .blue("a", "0303")
                      .red("r", "0404")
                      .red("holder", at, "markers = ['fieldwork']; traits = [" + traits + "]"));
      table.end_turn();
      table.play(red, move("r", "0304 0204"));
      return table.told(blue);
    };
    CHECK(told_with("0304", "'armor'") == told_with("0909", "'armor'"));
    CHECK(told_with("0304", "") != told_with("0909", ""));
  }
}

TEST_CASE("an attacker that the rules hide does not strip the cover of its stack") {
  for (const std::string effect : ways_to_hide_armour) {
    CAPTURE(effect);
    const auto sees_the_stackmate_of = [&](const std::string& traits) {
      Truth truth(where_armour(effect)
                      .terrain("woods", "0304")
                      .blue("a", "0303")
                      .red("r", "0304")
                      .red("attacker", "0304", "traits = [" + traits + "]")
                      .read());
      const UnitIndex attacker = truth.find_unit("attacker").value();
      Counter counter = truth.counter(attacker);
      counter.markers.add(Marker::attack);
      truth.apply(std::array{Change{attacker, counter}});
      return truth.observations().perception(blue, truth.find_unit("r").value()).observed;
    };
    CHECK(!sees_the_stackmate_of("'armor'"));
    CHECK(sees_the_stackmate_of(""));
  }
}

Sketch two_wings() {
  return under("sharing = 'formation'")
      .tables("[[commander]]\nid = 'wing'\nside = 'blue'\nformations = ['left']");
}

constexpr SeatIndex left_wing = 3;

TEST_CASE("a formation has its own sight, and its own reconnaissance, even in a shared hex") {
  Table table(two_wings()
                  .terrain("woods", "0507")
                  .blue("a", "0506", "formation = 'left'")
                  .blue("b", "0505", "formation = 'right'; traits = ['recon']; movement = 1")
                  .blue("c", "0909", "formation = 'right'")
                  .red("r", "0507")
                  .red("s", "0910"));
  CHECK(table.knows(left_wing).contacts().empty());
  CHECK(table.knows(blue).contacts().size() == 1);
  table.play(blue, move("b", "0506"));
  CHECK(table.knows(blue).contact_at(place_named("0507")) != nullptr);
  CHECK(table.knows(left_wing).contacts().empty());
}

TEST_CASE("aircraft report to every commander of their side") {
  const Table table(
      two_wings().blue_aircraft().blue("a", "0101", "formation = 'left'").red("r", "0909"));
  for (const SeatIndex seat : {blue, left_wing}) {
    REQUIRE(table.knows(seat).contacts().size() == 1);
    CHECK(!table.knows(seat).contacts().begin()->message().observed());
  }
}

TEST_CASE("a patrol needs no house rule, and its side has only its report") {
  Table table(Sketch().blue("a", "0101").blue("p", "0505", "patrol = ['0507']").red("r", "0508"));
  CHECK(table.knows(blue).unit("p") == nullptr);
  table.end_turn();
  CHECK(table.unit("p").at().hex() == "0507");
  CHECK(table.knows(blue).contacts().empty());
  CHECK(table.knows(red).contacts().size() == 1);
  CHECK(table.knows(blue).log().back().reported().text() == "P, at 0507, sees infantry at 0508.");
}

TEST_CASE("why, explain and the preview follow a house rule over the operational policy") {
  const Table table(
      under("rule.haze.cap = 2").terrain("vantage", "0505").blue("a", "0505").red("r", "0508"));
  const v1::Explanation why = table.ask(blue, "why { target { hex: '0508' } }").explanation();
  CHECK(!why.observed());
  CHECK(std::ranges::count(why.steps(), "haze", &v1::Reason::rule) == 1);
  CHECK(std::ranges::count(why.steps(), "8.2.1", &v1::Reason::rule) == 1);
  CHECK(!table.ask(referee, "explain { observer: 'a' target: 'r' }").explanation().observed());
  const v1::SightPreview preview = table.ask(blue, "sight {}").sight();
  CHECK(preview.places_size() == 18);
  CHECK(!preview.truncated());
}

TEST_CASE("under a house rule, why allows for aircraft, and comes to one conclusion") {
  const Table table(where_armour("hides = true")
                        .blue_aircraft()
                        .blue("a", "0505")
                        .red("r", "0506", "traits = ['armor']"));
  const v1::Explanation far = table.ask(blue, "why { target { hex: '0909' } }").explanation();
  CHECK((far.examined() && !far.observed()));
  const v1::Explanation near =
      table.ask(referee, "explain { observer: 'a' target: 'r' }").explanation();
  CHECK((!near.examined() && !near.observed()));
  CHECK(std::ranges::count(near.steps(), "The target is observed.", &v1::Reason::text) == 0);
  CHECK(near.steps().rbegin()->text() == "The target is not observed.");
}

}  // namespace
}  // namespace vedette::test
