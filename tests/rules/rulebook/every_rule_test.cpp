// Tests that go through all the bundled rule sets.

#include <filesystem>

#include "rules/formats/ruleset/rule_file.hpp"
#include "rules/formats/scenario/rule_tests.hpp"
#include "rules/formats/scenario/scenario_file.hpp"
#include "rules/umpire/referee/audit.hpp"
#include "rules/umpire/state/dice.hpp"
#include "rules/umpire/state/expectations.hpp"
#include "tests/support/program.hpp"
#include "tests/support/table.hpp"
#include "tests/support/worlds/orders.hpp"
#include "tests/support/worlds/random_play.hpp"

namespace vedette::test {
namespace {

using SharedScenario = std::shared_ptr<const Scenario>;

std::vector<SharedScenario> tests_of_limits() {
  std::vector<SharedScenario> tests;
  for (const auto& file : std::filesystem::directory_iterator("tests/rules/limits")) {
    std::ranges::move(read_rule_tests({file.path(), read_file(file.path())}),
                      std::back_inserter(tests));
  }
  return tests;
}

std::vector<SharedScenario> scenarios_with_rules() {
  std::vector<SharedScenario> scenarios;
  for (const BundledFile& file : bundled_scenarios())
    scenarios.push_back(read_scenario(file.source()));
  std::erase_if(scenarios, [](const SharedScenario& each) {
    return each->book().rules.empty() && each->book().actions.empty();
  });
  return scenarios;
}

TEST_CASE("every number of sight holds just inside its limit, and not just outside") {
  const std::vector<SharedScenario> tests = tests_of_limits();
  CHECK(tests.size() > 300);
  for (const SharedScenario& test : tests) CHECK(unmet_expectations(Truth(test)) == Lines{});
}

TEST_CASE("under rules, a game can be stored and restored at any point, and passes its audit") {
  std::uint32_t seed = 0;
  for (const SharedScenario& scenario : scenarios_with_rules()) {
    CAPTURE(scenario->title);
    Random random(++seed);
    Playthrough world(scenario, "secret");
    RandomPlay play(random, world);
    Game restored = world.game();
    while (!world.game().is_over() && world.steps() < 120) {
      for (const record::Entry& entry : world.play(play.next_step())) {
        const record::Entry again = world.submit_again(restored, entry);
        REQUIRE(again.SerializeAsString() == entry.SerializeAsString());
      }
      // This also checks that incrementally updated sight equals sight computed from scratch.
      restored = Game::restore(scenario, {"secret"}, restored.checkpoint(), {});
    }
    CHECK(audit(scenario, world.history()).fault.value_or("") == "");
  }
}

/// Disables one rule. If it adds an integer, that is changed instead, since it may be 0 or matter
/// on only one face of a die. Any other rule is removed.
SharedScenario without(const Scenario& scenario, const std::string& id) {
  auto copy = std::make_shared<Scenario>(scenario);
  std::vector<Rule> rules(scenario.book().rules.begin(), scenario.book().rules.end());
  const auto rule = std::ranges::find(rules, id, &Rule::id);
  const auto change = [](auto& effect) {
    constexpr bool adds = requires {
      { effect.amount } -> std::same_as<int&>;
    };
    if constexpr (adds) effect.amount -= 30;
    return adds;
  };
  if (rule != rules.end() && !std::visit(change, rule->effect)) rules.erase(rule);
  copy->public_rules.book.rules = RuleList(std::move(rules));
  return copy;
}

/// A copy with random conditions and random side traits.
SharedScenario varied(Random& random, const Scenario& scenario) {
  auto copy = std::make_shared<Scenario>(scenario);
  for (Condition& condition : copy->conditions) {
    const ConditionKind& kind =
        *std::ranges::find(copy->public_rules.conditions, condition.name, &ConditionKind::name);
    if (!kind.is_length && !random.one_in(4)) condition.value = random.pick(kind.values);
  }
  const Vocabulary<SideTrait>& traits = copy->rules.side_traits;
  for (Side& side : copy->sides) {
    if (!traits.names.empty()) side.traits = {*traits.find(random.pick(traits.names))};
  }
  return copy;
}

bool plays_out_differently(const SharedScenario& scenario, const Playthrough& world,
                           std::span<const Step> script) {
  Playthrough other(scenario, world.history().setup().dice_secret());
  if (other.history().opening().SerializeAsString() !=
      world.history().opening().SerializeAsString())
    return true;
  int next = 0;
  for (const Step& step : script) {
    for (const record::Entry& entry : other.play(step)) {
      if (entry.SerializeAsString() != world.history().entries(next++).SerializeAsString())
        return true;
    }
  }
  return false;
}

/// Removes from `idle` the rules that make a difference to one game, and the actions used in it.
void strike_off(const SharedScenario& scenario, const Playthrough& world,
                std::span<const Step> script, std::set<std::string>& idle) {
  for (const record::Entry& entry : world.history().entries()) {
    if (!entry.has_rejection()) idle.erase("action " + entry.order().act().action());
  }
  std::erase_if(idle, [&](const std::string& id) {
    return !id.starts_with("action ") &&
           plays_out_differently(without(*scenario, id), world, script);
  });
}

/// A scripted game, since random play seldom rides right through a cloud.
void strike_off_by_drill(std::set<std::string>& idle) {
  const auto scenario = Sketch::on_a_table()
                            .rules("miniatures powder-smoke")
                            .map("ground_scale = '25 paces'")
                            .blue("a", "10,10")
                            .red("r", "30,10")
                            .red("h", "11.5,7", "traits = ['horse']")
                            .read();
  const std::vector<Step> script{{blue, with_id("1", end_phase())},
                                 {blue, with_id("2", fire("a", "30,10"))},
                                 {blue, with_id("3", end_phase())},
                                 {red, with_id("4", move("h", "11.5,12"))}};
  Playthrough world(scenario, secret_from_seed(1));
  for (const Step& step : script) world.play(step);
  strike_off(scenario, world, script, idle);
}

bool is_played_under(const Scenario& scenario, const std::string& rules) {
  const Lines names = scenario.rules.names();
  return names.back() == rules || names.back() == rules + "-limits";
}

/// The rules and actions that make no difference to any test of limits, nor to any of many games.
Lines idle_rules_of(const RuleSet& rules, std::span<const SharedScenario> limits) {
  std::set<std::string> idle;
  for (const Rule& rule : rules.book.rules) idle.insert(rule.id);
  for (const Action& action : rules.book.actions) idle.insert("action " + action.name);
  for (const SharedScenario& test : limits) {
    if (!is_played_under(*test, rules.name)) continue;
    std::erase_if(idle, [&](const std::string& id) {
      return !unmet_expectations(Truth(without(*test, id))).empty();
    });
  }
  if (rules.name == "powder-smoke") strike_off_by_drill(idle);
  for (const SharedScenario& bundled : scenarios_with_rules()) {
    for (std::uint32_t seed = 1;
         seed <= 300 && !idle.empty() && is_played_under(*bundled, rules.name); ++seed) {
      Random random(seed);
      const SharedScenario scenario = varied(random, *bundled);
      Playthrough world(scenario, secret_from_seed(seed));
      RandomPlay play(random, world);
      std::vector<Step> script;
      while (!world.game().is_over()) world.play(script.emplace_back(play.next_step()));
      strike_off(scenario, world, script, idle);
    }
  }
  return {idle.begin(), idle.end()};
}

TEST_CASE("every rule of every bundled rule set fires" * doctest::skip()) {
  const std::vector<SharedScenario> limits = tests_of_limits();
  for (const BundledFile& file : bundled_rules()) {
    CAPTURE(file.name);
    CHECK(idle_rules_of(read_rule_file(file.source()), limits) == Lines{});
  }
}

TEST_CASE("every row test: one that never fires is caught" * doctest::skip()) {
  RuleSet rules = read_rule_file(find_bundled_rules("dawn-fog").value());
  std::vector<Rule> listed(rules.book.rules.begin(), rules.book.rules.end());
  listed.push_back({"never", {}, {}, effect::Hides()});
  rules.book.rules = RuleList(std::move(listed));
  CHECK(idle_rules_of(rules, tests_of_limits()) == Lines{"never"});
}

TEST_CASE("every rule of the operational policy fires") {
  const auto scenario =
      read_scenario(find_bundled(bundled_scenarios(), "ardennes-crossroads").value());
  const auto& rules = std::get<OperationalRules>(scenario->sight);
  const auto matters = [&](const OperationalRules& fewer) {
    for (const Conditions& weather :
         {Conditions{}, {{"weather", "overcast"}}, {{"light", "night"}}}) {
      const Conditions conditions = overlaid(scenario->conditions, weather);
      const OperationalJudge whole{&rules, &scenario->board().hexes(),
                                   visibility_in(rules, conditions)};
      const OperationalJudge lesser{&fewer, &scenario->board().hexes(),
                                    visibility_in(fewer, conditions)};
      for (std::size_t cell = 0; cell < scenario->board().grid().cell_count(); ++cell) {
        const Hex hex = scenario->board().grid().hex_of(cell);
        const TerrainSet terrain = scenario->board().terrain_at(hex);
        const HexLine line = line_to({0, 1});
        if (whole.range_along(post_in(rules, terrain), hex, line) !=
            lesser.range_along(post_in(fewer, terrain), hex, line))
          return true;
      }
    }
    return false;
  };
  for (std::ptrdiff_t index = 0; index < std::ssize(rules.posts) + std::ssize(rules.caps);
       ++index) {
    OperationalRules fewer = rules;
    if (index < std::ssize(rules.posts)) {
      fewer.posts.erase(fewer.posts.begin() + index);
    } else {
      fewer.caps.erase(fewer.caps.begin() + index - std::ssize(rules.posts));
    }
    CAPTURE(index);
    CHECK(matters(fewer));
  }
}

}  // namespace
}  // namespace vedette::test
