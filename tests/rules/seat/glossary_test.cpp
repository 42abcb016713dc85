// Markers and actions in words.

#include "rules/formats/scenario/scenario_file.hpp"
#include "tests/support/table.hpp"

namespace vedette::test {
namespace {

v1::Rules rules_of(const std::string& lines) {
  const Sketch sketch = Sketch().house_rules("plain", lines).blue("a", "0101").red("r", "1212");
  return Table(sketch).game().briefing(blue).rules();
}

std::string words_for_marker(const v1::Rules& rules, const std::string& name) {
  const auto found = std::ranges::find(rules.marker_meanings(), name, &v1::MarkerMeaning::name);
  return found == rules.marker_meanings().end() ? "" : found->text() + " " + found->until();
}

TEST_CASE("a marker has its file's sentence, and one more on when it comes off") {
  const v1::Rules rules = rules_of(R"(
    [marker]
    fired.text = "Its guns are hot."
    shaken = { until = ["move", "fire", "next-turn"], then = "wary", text = "It is <b>shaken." }
    wary = { until = "shaken", text = "It is wary." }
    cursed.text = "Woe."
  )");
  CHECK(words_for_marker(rules, "fired") ==
        "Its guns are hot. It comes off when its side's next turn begins.");
  CHECK(words_for_marker(rules, "shaken") ==
        "It is <b>shaken. It comes off when the unit moves or fires, or when its side's next turn "
        "begins, and the unit is then marked as wary.");
  CHECK(words_for_marker(rules, "wary") ==
        "It is wary. It comes off when the unit is marked as shaken.");
  CHECK(words_for_marker(rules, "cursed") == "Woe. It never comes off.");
  CHECK(words_for_marker(rules, "faltered") == "");
}

TEST_CASE("in free play a marker claims to bar nothing") {
  const auto moved_with = [](const std::string& setting) {
    const Table table(Sketch().setting(setting).blue("a", "0101").red("r", "1212"));
    return words_for_marker(table.game().briefing(blue).rules(), "moved");
  };
  CHECK(moved_with("free_play = false").starts_with("It has moved, so it cannot prepare"));
  CHECK(moved_with("free_play = true") == "It has moved. It comes off when the unit's turn ends.");
}

TEST_CASE("where a file has no words, they are made from its rules") {
  const v1::Rules rules = rules_of(R"(
    marker.lying-low.until = "move"
    action.duck = { does = "mark", marks = "lying-low", during = "move" }
    action.beat = { does = "search", terrain = ["woods", "town"], during = "move" }
    rule.keeps-down = { when.target_marked = "lying-low", range = 1 }
  )");
  CHECK(rules.actions(0).text() ==
        R"(Marks the unit as lying low. It counts for the rule "keeps down".)");
  CHECK(contains(rules.actions(1).text(), "hidden in woods or town."));
  CHECK(contains(words_for_marker(rules, "used-duck"), R"(It has used "duck")"));
  CHECK_THROWS_WITH(rules_of("marker.odd.text = 7"), doctest::Contains("text"));
}

TEST_CASE("every marker and action of the bundled rules has words of its own") {
  int count = 0;
  for (const auto& bundled : bundled_scenarios()) {
    CAPTURE(bundled.name);
    const auto scenario = read_scenario(bundled.source());
    const Rulebook& book = scenario->book();
    for (const Action& action : book.actions) CHECK(action.text.ends_with("."));
    for (const std::string& name : book.markers.names_in(book.own_markers())) {
      CHECK(book.marker_texts.contains(book.markers.find(name).value()));
      ++count;
    }
    const v1::Briefing briefing = Table(scenario, "secret").game().briefing(0);
    for (const v1::MarkerMeaning& meaning : briefing.rules().marker_meanings())
      CHECK((meaning.text().ends_with(".") && meaning.until().ends_with(".")));
  }
  CHECK(count > 15);
}

}  // namespace
}  // namespace vedette::test
