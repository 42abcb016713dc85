#include "tests/support/worlds/random_rules.hpp"

#include <map>

#include <fmt/format.h>

#include "tests/support/worlds/random_boards.hpp"

namespace vedette::test {
namespace {

/// The names that a base has for rules to use, each list separated by spaces.
struct Base {
  std::string name;
  Sketch (*campaign)(Random&);
  std::string traits;
  std::string terrain;
  bool is_table = false;
  /// What the house rules start with.
  std::string lines;
};

/// The terrain of `random_table_campaign`, under the `lines` policy.
constexpr std::string_view lines_on_a_table = R"(
traits.unit = ['leader', 'recon']
terrain.structure = { move_cost = 2, height = 2 }
terrain.woods.move_cost = 1.5
terrain.ruins.move_cost = 1.5
terrain.field.move_cost = 1
sight.raised = ['hill', 'structure']
sight.blocking = ['woods', 'ruins']
sight.depth = { woods = 2, field = 3 }
sight.screens = ['field', 'hill']
sight.screening_troops = ['leader']
sight.company_within = 2
)";

class HouseRules {
 public:
  HouseRules(Random& random, const Base& base) : random_(random), base_(base) {}

  std::string text() && {
    text_ = base_.lines + "faces_travel = true\nmarker.wary.until = 'move'\n";
    text_ += "action.lurk = { does = 'mark', marks = 'wary', during = 'move' }\n";
    if (random_.one_in(3)) text_ += "sharing = 'formation'\n";
    for (int count = 2 + random_.below(5); count > 0; --count) add_rule(effect());
    if (random_.one_in(8)) {
      text_ +=
          "rule.contest.contest.dice = 2\naction.peer = { does = 'examine', during = 'move' }\n";
    }
    if (base_.is_table) add_rules_for_a_table();
    return std::move(text_);
  }

 private:
  std::string one_of(const std::string& words) { return random_.pick(words_in(words)); }
  int length() { return base_.is_table ? 2 + random_.below(11) : 1 + random_.below(3); }

  std::string effect() {
    const int face = 2 + random_.below(5);
    const int range = length();
    const std::vector<std::string> effects{
        fmt::format("range = {}", range),
        fmt::format("range = {}", range),
        fmt::format("cap = {}", range),
        fmt::format("adds = {}", face - 4),
        "adds_per_level = 1",
        "hides = true",
        fmt::format("arc = {}", 60 * face),
        fmt::format("recognises = {}", range - 1),
        fmt::format("recognises = {}", range - 1),
        "looks_like = 'shape'",
        "hides_side = true",
        "tracks = true",
        fmt::format("sign = {{ name = 'dust', range = {} }}", range),
        fmt::format("beam = {}", range),
        fmt::format("needs = {}", face),
        fmt::format("needs = {}", face),
        fmt::format("harder = {}", face - 4),
        "even_chance = 1",
        "rolled_range = 6",
        fmt::format("search = {}", face),
        "warns = true",
        "misreports.understated_one_in = 3"};
    return random_.pick(effects);
  }

  std::pair<std::string, std::string> clause() {
    const auto name = [&](const std::string& words) { return "'" + one_of(words) + "'"; };
    const std::string markers = "wary fired moving moved";
    const std::string relations = "adjacent higher lower spotted known tracked examined";
    switch (random_.below(base_.is_table ? 13 : 11)) {
      case 0: return {"unit", name(base_.traits)};
      case 1: return {"target", name(base_.traits)};
      case 2: return {"unit_marked", name(markers)};
      case 3: return {"target_marked", name(markers)};
      case 4: return {"unit_in", name(base_.terrain)};
      case 5: return {"target_in", name(base_.terrain)};
      case 6: return {"through", name(base_.terrain)};
      case 7: return {"within", std::to_string(length())};
      case 8: return {"beyond", std::to_string(length())};
      case 9: return {"levels_above", "1"};
      case 10: return {"is", name(relations)};
      case 11: return {"is", name("lit in-smoke in-company")};
      default: return {"enfilades", name(base_.terrain)};
    }
  }

  void add_rule(const std::string& effect) {
    const std::string id = fmt::format("rule.r{}", ++count_);
    text_ += fmt::format("{}.{}\n", id, effect);
    // These two would otherwise leave nothing to see, or nothing to hide.
    const int least = effect.starts_with("hides =") || effect.starts_with("warns") ? 1 : 0;
    std::map<std::string, std::string> when;
    for (int count = least + random_.below(2); count > 0; --count) when.insert(clause());
    if (base_.is_table && when.contains("through") && random_.one_in(2)) when["deeper_than"] = "1";
    for (const auto& [key, value] : when) text_ += fmt::format("{}.when.{} = {}\n", id, key, value);
    if (random_.one_in(3)) {
      const auto [key, value] = clause();
      text_ += fmt::format("{}.unless.{} = {}\n", id, key, value);
    }
    if (effect.starts_with("warns")) text_ += id + "-rating.rating = 25\n";
    if (effect.starts_with("search"))
      text_ += fmt::format("action.search{} = {{ does = 'search', during = 'move' }}\n", count_);
  }

  void add_rules_for_a_table() {
    if (!base_.lines.empty()) add_rule(fmt::format("dead_ground = {}", 2 + random_.below(8)));
    if (random_.one_in(4)) add_rule("range_errors = [-30, 0, 30]");
    if (random_.one_in(3)) text_ += "rule.fumes.fumes = { wider = 1, deep = 2, lingers = 1 }\n";
    if (random_.one_in(2)) return;
    text_ += fmt::format(
        "action.shell = {{ does = {}, during = 'move', range = 12, across = 3, lasts = 2 }}\n",
        random_.pick(std::array{"'smoke'", "'smoke', dense = true", "'light'"}));
  }

  Random& random_;
  const Base& base_;
  std::string text_;
  int count_ = 0;
};

}  // namespace

Sketch random_house_campaign(Random& random) {
  const std::string pieces = "open hill woods ruins field";
  const std::vector<Base> bases{
      {"operational-hex", random_campaign, "hq recon armor", "clear rough village road", false, ""},
      {"operational-hex", random_campaign, "rocket artillery", "clear vantage town", false, ""},
      {"tactical-hex", random_tactical_campaign, "recon gun", "clear woods swamp rough", false, ""},
      {"miniatures", random_table_campaign, "leader recon", pieces, true, ""},
      {"inch-table", random_table_campaign, "leader recon", pieces, true,
       std::string(lines_on_a_table)}};
  const Base base = random.pick(bases);
  Sketch sketch = base.campaign(random);
  // Patrols alone, with no rules, are a case of their own.
  const bool has_rules = !base.lines.empty() || !random.one_in(8);
  if (has_rules) sketch.house_rules(base.name, HouseRules(random, base).text());
  if (base.is_table && random.one_in(3)) sketch.map("unit = 'cm'");
  for (const std::string side : {"blue", "red"}) {
    if (base.is_table) {
      for (const std::string trait : {"leader", "leader", "recon"}) {
        sketch.unit(side, fmt::format("{}-{}{}", side, trait, random.below(1'000'000)), "",
                    fmt::format("zone = '{}'; base = 1; traits = ['{}']", side, trait));
      }
    }
    if (has_rules && random.one_in(2)) continue;
    sketch.unit(
        side, side + "-patrol", "",
        fmt::format("arrives = 2; zone = '{}-road'; {}patrol = [{}]", side,
                    base.is_table ? "base = 1; " : "", base.is_table ? "[12, 9]" : "'0605'"));
  }
  return sketch;
}

}  // namespace vedette::test
