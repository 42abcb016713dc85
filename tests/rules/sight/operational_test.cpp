// Each numbered rule, with both of its outcomes. The observer "o" is blue, and the target "t" red.

#include "rules/sight/explain/explanation.hpp"
#include "tests/support/table.hpp"

namespace vedette::test {
namespace {

constexpr const char* fired_rocket = "traits = ['rocket']; markers = ['fired']";
constexpr const char* scout = "traits = ['recon']; markers = ['moved']";

/// The observer is at 0505 in this terrain, and the target that many hexes down the column.
Sketch looking(const std::string& from, int hexes, const std::string& target_keys = "",
               const std::string& observer_keys = "") {
  Sketch sketch;
  for (const std::string& terrain : words_in(from)) sketch.terrain(terrain, "0505");
  return sketch.blue("o", "0505", observer_keys)
      .red("t", "050" + std::to_string(5 + hexes), target_keys);
}

Perception perceived(const Sketch& sketch, const std::string& id = "t", SideIndex viewer = blue) {
  const Truth truth(sketch.read());
  return truth.sight().perception(viewer, truth.scenario().roster.by_id.at(id));
}

bool observed(const Sketch& sketch) {
  return perceived(sketch).observed;
}

bool examined(const Sketch& sketch) {
  return perceived(sketch).examined;
}

TEST_CASE("8.0: observation is one-way") {
  const Sketch sketch = looking("vantage woods", 2);
  CHECK(observed(sketch));
  CHECK_FALSE(perceived(sketch, "o", red).observed);
}

TEST_CASE("8.1.0, 8.1.1: four kinds of terrain block a line, and no other does") {
  for (const std::string& terrain : words_in("woods forest vantage city")) {
    CAPTURE(terrain);
    CHECK_FALSE(observed(looking("village", 2).terrain(terrain, "0506")));
    CHECK(observed(looking("village", 2).terrain(terrain, "0405 0406 0605 0606")));
  }
  for (const std::string& terrain : words_in("clear location village town fortification road")) {
    CAPTURE(terrain);
    CHECK(observed(looking("village", 2).terrain(terrain, "0506")));
  }
}

TEST_CASE("8.1.1: the observer's hex and the target's never block") {
  CHECK(observed(looking("village woods", 2)));
  CHECK(observed(looking("village", 2).terrain("vantage", "0507")));
}

TEST_CASE("8.1.1: a hexside blocks only if both its hexes do, and off the map is clear") {
  const auto along = [](const std::string& woods) {
    return Sketch()
        .terrain("village", "0303")
        .terrain("woods", woods)
        .blue("o", "0303")
        .red("t", "0503");
  };
  CHECK(observed(along("0402")));
  CHECK(observed(along("0403")));
  CHECK_FALSE(observed(along("0402 0403")));
  CHECK(observed(Sketch()
                     .terrain("village", "0301")
                     .terrain("woods", "0401")
                     .blue("o", "0301")
                     .red("t", "0501")));
}

TEST_CASE("8.1.1, 8.2.2: one trace must be both unblocked and long enough") {
  Sketch sketch = Sketch().terrain("village", "0303").blue("o", "0303").red("t", "0503");
  CHECK(observed(sketch.terrain("rough", "0402")));
  CHECK_FALSE(observed(sketch.terrain("woods", "0403")));
}

TEST_CASE("8.1.1a: towns and cities see over woods, and vantage points over cities too") {
  for (const std::string& from : words_in("town city")) {
    CAPTURE(from);
    CHECK(observed(looking(from, 2).terrain("woods", "0506").terrain("forest", "0506")));
    CHECK_FALSE(observed(looking(from, 2).terrain("city", "0506")));
    CHECK_FALSE(observed(looking(from, 2).terrain("vantage", "0506")));
  }
  CHECK(observed(looking("vantage", 3).terrain("city", "0506").terrain("forest", "0507")));
  CHECK(observed(looking("vantage town", 3).terrain("city", "0506")));
  CHECK_FALSE(observed(looking("vantage", 3).terrain("vantage", "0507")));
}

TEST_CASE("8.2.0, 8.2.1: the observer's hex gives its range") {
  const std::vector<std::pair<std::string, int>> ranges{
      {"clear", 1}, {"woods", 1}, {"fortification", 1}, {"location", 2},       {"village", 2},
      {"town", 2},  {"city", 2},  {"vantage", 3},       {"village vantage", 3}};
  for (const auto& each : ranges) {
    CAPTURE(each.first);
    CHECK(observed(looking(each.first, each.second)));
    CHECK_FALSE(observed(looking(each.first, each.second + 1)));
  }
}

TEST_CASE("8.2.2: rough shortens a line once, never to nothing, and not from the observer's hex") {
  CHECK_FALSE(observed(looking("vantage", 3).terrain("rough", "0506")));
  CHECK_FALSE(observed(looking("vantage", 3).terrain("rough", "0508")));
  CHECK_FALSE(observed(looking("village", 2).terrain("rough", "0507")));
  CHECK(observed(looking("vantage", 2).terrain("rough", "0506 0507")));
  CHECK(observed(looking("clear", 1).terrain("rough", "0506")));
  CHECK(observed(looking("vantage rough", 3)));
}

TEST_CASE("8.3.0, 8.3.1: overcast caps the range at two, and night at one") {
  const std::string overcast = "conditions.weather = 'overcast'";
  const std::string night = "conditions.light = 'night'";
  CHECK(observed(looking("vantage", 3).setting("conditions.weather = 'partial-overcast'")));
  CHECK(observed(looking("vantage", 2).setting(overcast)));
  CHECK_FALSE(observed(looking("vantage", 3).setting(overcast)));
  CHECK(observed(looking("vantage", 1).setting(night)));
  CHECK_FALSE(observed(looking("vantage", 2).setting(night).setting(overcast)));
  // Rough comes off before the cap, not after it.
  CHECK(observed(looking("vantage", 2).setting(overcast).terrain("rough", "0506")));
}

TEST_CASE("8.3.2: a rocket that has fired shows one hex farther, to three at most") {
  CHECK(observed(looking("clear", 2, fired_rocket)));
  CHECK_FALSE(observed(looking("clear", 3, fired_rocket)));
  CHECK_FALSE(observed(looking("clear", 2, "traits = ['rocket']")));
  CHECK_FALSE(observed(looking("clear", 2, "traits = ['artillery']; markers = ['fired']")));
  CHECK(observed(looking("village", 3, fired_rocket)));
  CHECK_FALSE(observed(looking("vantage", 4, fired_rocket)));
  CHECK(observed(looking("vantage", 2, fired_rocket).setting("conditions.light = 'night'")));
  CHECK_FALSE(observed(looking("vantage", 3, fired_rocket).setting("conditions.light = 'night'")));
}

TEST_CASE("8.3.2: it shows through cover but not through blocking terrain, and alone") {
  const Sketch in_woods =
      looking("clear", 2, fired_rocket).terrain("woods", "0507").red("e", "0507");
  CHECK(observed(in_woods));
  CHECK(perceived(in_woods, "e") == Perception{});
  CHECK(Table(in_woods).contacts(blue) == Lines{"1 at 0507 [T]"});
  CHECK_FALSE(observed(looking("clear", 2, fired_rocket).terrain("woods", "0506")));
}

TEST_CASE("8.4.0: locations and villages cover only static units") {
  const auto seen_in = [](const std::string& terrain) {
    std::string by_marker;
    for (const char* markers :
         {"markers = ['moved']", "markers = ['moving']", "markers = ['retreating']"}) {
      by_marker += observed(looking("clear", 1, markers).terrain(terrain, "0506")) ? "y" : "n";
    }
    return by_marker;
  };
  for (const std::string& terrain : words_in("clear rough vantage road"))
    CHECK(seen_in(terrain) == "yyy");
  for (const std::string& terrain : words_in("location village")) CHECK(seen_in(terrain) == "nyy");
  for (const std::string& terrain : words_in("town city woods forest fortification"))
    CHECK(seen_in(terrain) == "nnn");
  CHECK(observed(looking("clear", 1, "markers = ['fieldwork']")));
}

TEST_CASE("8.4.0, optional: a vantage point sees into villages within two hexes") {
  const std::string option = "options.vantage_sees_into_villages = true";
  CHECK_FALSE(observed(looking("vantage", 2).terrain("village", "0507")));
  CHECK(observed(looking("vantage", 2).terrain("village", "0507").setting(option)));
  CHECK(observed(looking("vantage", 2).terrain("location", "0507").setting(option)));
  CHECK_FALSE(observed(looking("vantage", 3).terrain("village", "0508").setting(option)));
  CHECK_FALSE(observed(looking("town", 2).terrain("village", "0507").setting(option)));
  CHECK_FALSE(observed(looking("vantage", 2).terrain("town", "0507").setting(option)));
  CHECK_FALSE(observed(
      looking("vantage", 2).terrain("village", "0507").terrain("woods", "0507").setting(option)));
}

TEST_CASE("8.4.1: cover yields to either stack's attack, and only between neighbours") {
  CHECK_FALSE(observed(looking("clear", 1).terrain("woods", "0506")));
  for (const char* marker : {"markers = ['attack']", "markers = ['prepared-assault']"}) {
    CAPTURE(marker);
    CHECK(observed(looking("clear", 1, marker).terrain("woods", "0506")));
    CHECK(observed(looking("clear", 1, "", marker).terrain("woods", "0506")));
    CHECK(observed(looking("clear", 1).terrain("woods", "0506").red("e", "0506", marker)));
    CHECK_FALSE(observed(looking("vantage", 2, marker, marker).terrain("woods", "0507")));
  }
}

TEST_CASE("8.5.0: only an observed stack is examined; the options show the others' outsides") {
  const auto shown = [](const std::string& option, int hexes) {
    Sketch sketch = looking("clear", hexes, "traits = ['armor']");
    return Table(sketch.setting("options.unobserved_stacks = '" + option + "'")).contacts(blue);
  };
  CHECK(shown("absent", 1) == Lines{"1 at 0506 [T]"});
  CHECK(shown("blank-counter", 1) == Lines{"1 at 0506 [T]"});
  CHECK(shown("absent", 2).empty());
  CHECK(shown("top-counter", 2) == Lines{"1 at 0507 top armor unobserved"});
  CHECK(shown("blank-counter", 2) == Lines{"1 at 0507 ?"});
}

TEST_CASE("8.5.0: the owner picks the top, and a headquarters is on top only among its like") {
  Sketch sketch = looking("clear", 1, "traits = ['hq']; markers = ['fieldwork']");
  CHECK(Table(sketch).contacts(blue) == Lines{"1 at 0506 top hq"});
  CHECK(Table(sketch.red("a", "0506", "traits = ['armor']")).contacts(blue) ==
        Lines{"1 at 0506 top armor"});
  CHECK(Table(sketch.red("b", "0506", "top = true")).contacts(blue) ==
        Lines{"1 at 0506 top infantry"});
}

TEST_CASE("8.5.0: a rocket that shows itself does not hide the top counter") {
  Sketch sketch = Sketch().red("e", "0507").red("t", "0507", fired_rocket).blue("o", "0505");
  sketch.setting("options.unobserved_stacks = 'top-counter'");
  CHECK(Table(sketch).contacts(blue) == Lines{"1 at 0507 [T] top infantry"});
}

TEST_CASE("8.5.1: a fieldwork is examined only from a vantage point, and only without cover") {
  const std::string dug_in = "markers = ['fieldwork']";
  CHECK(perceived(looking("town", 1, dug_in)) == Perception{true, false});
  CHECK(examined(looking("vantage", 3, dug_in)));
  CHECK_FALSE(examined(looking("vantage", 4, dug_in)));
  CHECK(perceived(looking("vantage", 1, dug_in, "markers = ['attack']").terrain("woods", "0506")) ==
        Perception{true, false});
  Sketch village = looking("vantage", 2, dug_in).terrain("village", "0507");
  CHECK_FALSE(examined(village));
  CHECK(examined(village.setting("options.vantage_sees_into_villages = true")));
}

TEST_CASE("8.5.1: a fortification is not examined, even by its attacker") {
  const Sketch assault = looking("vantage", 1, "", "markers = ['attack']");
  CHECK(examined(Sketch(assault).terrain("city", "0506")));
  CHECK(perceived(Sketch(assault).terrain("fortification", "0506")) == Perception{true, false});
}

TEST_CASE("8.6.0: reconnaissance that has moved examines its neighbours without observing them") {
  CHECK(perceived(looking("clear", 1, "", scout).terrain("city", "0506")) ==
        Perception{false, true});
  CHECK_FALSE(examined(looking("vantage", 2, "", scout).terrain("city", "0507")));
  CHECK_FALSE(examined(looking("clear", 1, "", "traits = ['recon']").terrain("city", "0506")));
  CHECK_FALSE(examined(looking("clear", 1, "", "markers = ['moved']").terrain("city", "0506")));
  CHECK_FALSE(examined(looking("clear", 1, "markers = ['fieldwork']", scout)));
  CHECK_FALSE(examined(looking("clear", 1, "", scout).terrain("fortification", "0506")));
}

TEST_CASE("8.7.0: on a clear day, aircraft examine the open without observing it") {
  const Sketch far = looking("clear", 4).blue_aircraft();
  CHECK(perceived(far) == Perception{false, true});
  CHECK(examined(Sketch(far).terrain("rough", "0509")));
  CHECK(examined(Sketch(far).terrain("vantage", "0509")));
  CHECK_FALSE(examined(looking("clear", 4)));
  CHECK_FALSE(perceived(far, "o", red).examined);
  CHECK_FALSE(examined(Sketch(far).terrain("village", "0509")));
  CHECK_FALSE(examined(Sketch(far).setting("conditions.weather = 'partial-overcast'")));
  CHECK_FALSE(examined(Sketch(far).setting("conditions.light = 'night'")));
  CHECK_FALSE(examined(looking("clear", 4, "markers = ['fieldwork']").blue_aircraft()));
}

TEST_CASE("8.7.0: they examine a unit that used a road, alone, anywhere but in works") {
  const Sketch road = looking("clear", 4, "markers = ['road']").blue_aircraft();
  CHECK(Table(Sketch(road).terrain("forest", "0509").red("e", "0509")).contacts(blue) ==
        Lines{"1 at 0509 [T] unobserved"});
  CHECK_FALSE(examined(Sketch(road).terrain("fortification", "0509")));
  CHECK_FALSE(examined(Sketch(road).red("e", "0509", "markers = ['fieldwork']")));
}

TEST_CASE("an explanation cites each rule that bears on the pair") {
  const auto cited = [](const Sketch& sketch) {
    std::string rules;
    const Truth truth(sketch.read());
    for (const auto& step : truth.observations().explain(0, 1).steps) rules += step.rule + " ";
    return rules;
  };
  CHECK(cited(looking("clear", 1)) == "8.2.1 8.1.0 8.1.1 8.2.0 8.4.0 8.0 8.5.0 ");
  CHECK(cited(looking("vantage", 3, fired_rocket)
                  .terrain("rough", "0506")
                  .setting("conditions.light = 'night'")) ==
        "8.2.1 8.1.1a 8.1.0 8.1.1 8.2.2 8.3.1 8.3.2 8.2.0 8.4.0 8.0 8.5.0 ");
  CHECK(cited(looking("clear", 1, "", scout).terrain("fortification", "0506").blue_aircraft()) ==
        "8.2.1 8.1.0 8.1.1 8.2.0 8.4.0 8.4.1 8.0 8.5.1 8.6.0 8.7.0 8.5.0 ");
}

}  // namespace
}  // namespace vedette::test
