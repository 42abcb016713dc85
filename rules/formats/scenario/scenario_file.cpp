#include "rules/formats/scenario/scenario_file.hpp"

#include <limits>

#include <fmt/core.h>

#include "rules/formats/common_keys.hpp"
#include "rules/formats/map/map_reader.hpp"
#include "rules/formats/map/picture_reader.hpp"
#include "rules/formats/ruleset/rule_file.hpp"
#include "rules/formats/ruleset/sight_reader.hpp"
#include "rules/formats/scenario/couriers_reader.hpp"
#include "rules/formats/scenario/forces_reader.hpp"
#include "rules/formats/scenario/hazards_reader.hpp"
#include "rules/formats/scenario/own_rules.hpp"
#include "rules/formats/scenario/sides_reader.hpp"
#include "rules/scenario/unit_limit.hpp"
#include "rules/text/decoding.hpp"
#include "rules/text/plain_text.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

constexpr std::int64_t longest_clock_seconds = std::int64_t{365} * 24 * 60 * 60;

constexpr std::size_t most_rule_sets = 8;

/// Records a fault and returns false if the add-on cannot be combined with those before it.
bool can_join(const TomlValue& name, const RuleSource& add_on, std::span<const RuleSource> earlier,
              const RuleSet& base) {
  std::optional<std::string> reason;
  if (!add_on.is_add_on) {
    reason = fmt::format("{} is a base, and not an add-on; name one base, and name it first",
                         add_on.name);
  } else if (std::ranges::count(earlier, add_on.name, &RuleSource::name) > 0) {
    reason = fmt::format("{} is named twice; remove one", add_on.name);
  } else if (const auto lack = what_is_lacking(add_on, base)) {
    reason = fmt::format("{}; choose another base, such as {}", *lack, printable(add_on.tested_on));
  }
  if (reason) name.fault(*reason);
  return !reason;
}

/// Returns an empty list if there is no valid base.
std::vector<RuleSource> read_rules(const TomlValue& value, const Attachments& files,
                                   const FindRules& find_rules, Scenario& scenario) {
  // A stored game gets these files back in the order in which they were requested.
  const FindRules find_and_keep = [&](const std::string& name) {
    if (auto packed = files.packed(name)) return packed;
    auto found = find_rules(name);
    if (found) scenario.rule_texts.push_back(text_in(*found));
    return found;
  };
  if (value.required(R"("operational-hex")") && value.list().empty()) {
    value.fault(R"(name a rule set, as in rules = "operational-hex")");
  }
  std::vector<RuleSource> sources;
  for (const TomlValue& name : at_most(most_rule_sets, value.called("rule set"))) {
    std::optional<RuleSource> source = gather_named_rules(name.called("rules"), find_and_keep);
    if (!sources.empty()) {
      if (source && can_join(name, *source, sources, scenario.rules))
        sources.push_back(std::move(*source));
      continue;
    }
    if (source && source->is_add_on) {
      name.fault(fmt::format(R"({0} is an add-on; name a base first, as in rules = ["{1}", "{0}"])",
                             source->name, printable(source->tested_on)));
    }
    if (!source || source->is_add_on) return {};
    sources.push_back(std::move(*source));
    scenario.rules = read_rule_set(sources);
  }
  if (sources.size() > 1) scenario.rules = read_rule_set(sources);
  return sources;
}

/// A rule set for a table is read a second time, now that its lengths can be converted.
bool fit_rules_to_map(const TomlValue& map, std::span<const RuleSource> sources,
                      Scenario& scenario) {
  if (!is_right_kind_of_map(map, scenario.rules)) return false;
  if (!scenario.rules.table) return true;
  scenario.scale = read_scale(map, scenario.rules);
  if (scenario.scale) scenario.rules = read_rule_set(sources, scenario.scale);
  return scenario.scale.has_value();
}

void add_own_rules(const TomlValue& root, std::vector<RuleSource> sources, Scenario& scenario) {
  std::optional<SourceFile> own = own_rules_of(root, scenario);
  if (!own) return;
  sources.back().layers.push_back(std::move(*own));
  scenario.rules = read_rule_set(sources, scenario.scale);
}

template <class Tag>
void declare_traits(const TomlValue& list, Vocabulary<Tag>& traits) {
  for (const TomlValue& item : list.list()) {
    const auto name = item.keyword();
    if (!name || std::ranges::count(traits.names, folded(*name), folded) > 0) continue;
    if (traits.names.size() < TagSet<Tag>::capacity) {
      traits.names.push_back(*name);
    } else {
      item.fault(fmt::format("{} is one too many; with the rule set's, there are at most {} traits",
                             quote(*name), traits.names.size()));
    }
  }
}

/// A plain list, instead of a table, declares unit traits.
void read_own_traits(const TomlValue& value, Scenario& scenario) {
  RuleSet& rules = scenario.rules;
  const std::size_t known = rules.traits.names.size();
  declare_traits(value.is_table() ? value.table({"unit", "side"})["unit"] : value, rules.traits);
  declare_traits(value["side"], rules.side_traits);
  scenario.public_rules.own_trait_count = rules.traits.names.size() - known;
}

void read_settings(const TomlValue& root, Scenario& scenario) {
  using Limits = std::numeric_limits<std::int64_t>;
  const RuleSet& rules = scenario.rules;
  scenario.title = root["title"].text().value_or("Untitled");
  scenario.description = root["description"].text(20'000).value_or("");
  PublicRules& public_rules = scenario.public_rules;
  public_rules.free_play = root["free_play"].boolean().value_or(false);
  // The rule set's last turn would end someone else's game, and open all its secrets, unasked.
  public_rules.turns = read_count(root["turns"], 1, most_turns)
                           .value_or(public_rules.free_play ? most_turns : rules.turns);
  scenario.seed = root["seed"].integer(Limits::min(), Limits::max());
  const TomlValue victory = root["victory"].table({"losses_per_point"});
  scenario.losses_per_point = read_strength(victory["losses_per_point"]).value_or(0);
  scenario.options = rules.options;
  read_options(root["options"], rules, LengthParser(scenario), scenario.options);
  read_combat_option(root["combat"], scenario.options);
  scenario.sight = sight_under(scenario.options, rules.sight);
}

/// In free play a phase may have any name, since the players know what is done in it.
void add_named_phases(const TomlValue& list, std::vector<Phase>& kinds) {
  for (const TomlValue& item : list.list()) {
    const std::string name = item.is_text() ? folded(item.as_shown()) : "";
    const auto is_it = [&](const Phase& kind) { return folded(kind.name) == name; };
    if (!name.empty() && name != deployment_phase && std::ranges::none_of(kinds, is_it))
      kinds.push_back({name, {}});
  }
}

void read_sequence(const TomlValue& root, Scenario& scenario) {
  PublicRules& public_rules = scenario.public_rules;
  std::vector<Phase> kinds = scenario.rules.phase_kinds;
  read_phase_kinds(root["phase"], kinds);
  for (const Phase& usual : scenario.rules.phases) {
    public_rules.phases.push_back(*std::ranges::find(kinds, usual.name, &Phase::name));
  }
  if (public_rules.free_play) add_named_phases(root["phases"], kinds);
  read_phases(root["phases"], kinds, public_rules.phases);
  const std::array<std::string, 2> ways{"in-turn", "at-once"};
  public_rules.at_once = root["play"].one_of(ways, "way to play") == 1;
  public_rules.review = root["review"].boolean().value_or(false);
  scenario.clock_seconds = read_count(root["clock_seconds"], 0, longest_clock_seconds).value_or(0);
}

void read_condition_dice(const TomlValue& table, Scenario& scenario) {
  std::vector<std::string> names;
  for (const ConditionKind& kind : scenario.rules.conditions) {
    names.push_back(kind.name);
    const TomlValue faces = table[kind.name];
    if (faces && faces.list().empty()) faces.fault("list a value for each face of the die");
    ConditionKind die{kind.name, {}};
    for (const TomlValue& face : faces.list()) {
      die.values.push_back(read_condition(face, kind, LengthParser(scenario)).value_or(""));
    }
    if (!die.values.empty()) scenario.condition_dice.push_back(std::move(die));
  }
  table.table(names);
}

void read_weather(const TomlValue& table, Scenario& scenario) {
  const RuleSet& rules = scenario.rules;
  Conditions defaults;
  for (const ConditionKind& kind : rules.conditions)
    defaults.push_back({kind.name, kind.values[0]});
  scenario.conditions =
      overlaid(defaults, read_conditions(table, rules, LengthParser(scenario), {"change", "dice"}));
  read_condition_dice(table["dice"], scenario);
  std::uint32_t last_turn = 1;
  for (const TomlValue& change : table["change"].list()) {
    const Conditions changed = read_conditions(change, rules, LengthParser(scenario), {"turn"});
    const auto turn = read_count(change["turn"].required("3"), 2, most_turns);
    if (!turn) continue;
    if (*turn <= last_turn) {
      change["turn"].fault(
          fmt::format("turn {} is listed after turn {}; give one change for a turn, in order",
                      *turn, last_turn));
    }
    scenario.schedule[last_turn = *turn] = changed;
  }
}

void read_objectives(const TomlValue& list, Scenario& scenario) {
  for (const TomlValue& item : list.list()) {
    const Board& board = scenario.board();
    const TomlValue table = board.is_table() ? item.table({"name", "at", "points", "radius"})
                                             : item.table({"name", "at", "points"});
    const std::string name = table["name"].text().value_or("");
    const auto points = read_count(table["points"], 1, 1000).value_or(1);
    const auto at = read_spot(table["at"].required(example_spot(board)), board, "an objective");
    const Length radius = board.is_table() ? LengthParser(scenario)
                                                 .length(table["radius"])
                                                 .value_or(scenario.rules.table->objective_radius)
                                           : 0;
    if (!at) continue;
    scenario.objectives.push_back({name.empty() ? board.label(*at) : name, *at, points, radius});
  }
}

void publish_rules(Scenario& scenario) {
  const RuleSet& rules = scenario.rules;
  PublicRules& public_rules = scenario.public_rules;
  public_rules.movement_costs = rules.movement_costs;
  public_rules.never_on_top = rules.traits.names_in(rules.never_on_top);
  public_rules.traits = rules.traits.names;
  public_rules.conditions = rules.conditions;
  public_rules.book = rules.book;
  public_rules.cover = cover_under(rules.sight);
  public_rules.usual_figure = rules.unit.figure;
  public_rules.usual_movement = rules.unit.movement;
  if (rules.combat.needs_line) {
    const auto* tactical = std::get_if<TacticalRules>(&rules.sight);
    public_rules.line_of_fire = tactical != nullptr ? tactical->obstacles : Obstacles();
    if (const auto* lines = std::get_if<LineRules>(&rules.sight))
      public_rules.line_of_fire = {lines->blocking, {}, {}, lines->depths};
  }
  public_rules.combat_dice = rules.combat.dice;
  public_rules.stacking_limit = scenario.options.stacking_limit;
  public_rules.mandatory_combat = scenario.options.mandatory_combat;
  public_rules.referee_combat = scenario.options.referee_combat;
  if (!scenario.options.has_zones_of_control) return;
  Length& range = public_rules.zones_of_control.emplace(scenario.options.zones_of_control).range;
  if (range == 0) range = rules.table ? rules.table->gauge.step : whole_length;
}

void read_board(const TomlValue& root, Attachments& files, PictureFiles& pictures,
                Scenario& scenario) {
  std::optional<Board> board = read_map(root["map"].required("[map]"), scenario);
  if (!board) return;
  scenario.public_rules.board = std::move(*board);
  scenario.public_rules.most_units = most_units_for(scenario);
  scenario.picture = read_picture(root["map"]["picture"], scenario.board(), pictures);
  read_objectives(root["objective"], scenario);
  read_couriers(root["couriers"], scenario);
  read_sides(root, scenario);
  read_forces(root, files, pictures, scenario);
  read_hazards(root["hazard"], scenario);
}

void read_all(const TomlValue& root, Attachments& files, PictureFiles& pictures,
              const FindRules& find_rules, Scenario& scenario) try {
  const auto sources = read_rules(root["rules"], files, find_rules, scenario);
  if (sources.empty()) return;
  const bool map_fits = fit_rules_to_map(root["map"], sources, scenario);
  if (map_fits) add_own_rules(root, sources, scenario);
  read_own_traits(root["traits"], scenario);
  read_settings(root, scenario);
  publish_rules(scenario);
  read_sequence(root, scenario);
  read_weather(root["conditions"], scenario);
  if (map_fits) read_board(root, files, pictures, scenario);
} catch (const InputError& in_a_rule_file) {
  root.relay(in_a_rule_file.what());
}

/// Where a scenario's files are found, and how its `text` is to hold its pictures.
struct Surroundings {
  FindRules find_rules;
  FindFile find_file;
  std::span<const PictureFile> stored_pictures;
  Attachments::Pictures pictures = Attachments::Pictures::left_out;
};

std::shared_ptr<const Scenario> read_whole_file(TomlFile& file, const SourceFile& source,
                                                const Surroundings& around) {
  check_format(file);
  const TomlValue root = file.root().table(
      {"format",        "title",     "description", "rules",   "turns",  "phases",
       "seed",          "options",   "conditions",  "map",     "side",   "unit",
       "objective",     "expect",    "phase",       "play",    "review", "combat",
       "clock_seconds", "victory",   "commander",   "zone",    "traits", "roster",
       "file",          "free_play", "sight",       "terrain", "hazard", "couriers"});
  Attachments files(root["file"], around.find_file);
  PictureFiles pictures(files, around.stored_pictures);
  auto scenario = std::make_shared<Scenario>();
  read_all(root, files, pictures, around.find_rules, *scenario);
  file.throw_if_faulty();
  scenario->pictures = std::move(pictures).take();
  scenario->text = files.packed_into(text_in(source), around.pictures);
  return scenario;
}

}  // namespace

std::shared_ptr<const Scenario> read_scenario(const SourceFile& source, const FindRules& find_rules,
                                              const FindFile& find_file) {
  TomlFile file(source, KeyCase::any);
  return read_whole_file(file, source, {find_rules, find_file, {}});
}

std::shared_ptr<const Scenario> read_stored_scenario(const std::string& text,
                                                     std::span<const std::string> rule_texts,
                                                     std::span<const PictureFile> pictures) {
  const SourceFile source{"scenario", text};
  const auto own_copy = [&](const std::string& name) -> std::optional<SourceFile> {
    if (rule_texts.empty()) return std::nullopt;
    return SourceFile{name, std::exchange(rule_texts, rule_texts.subspan(1)).front()};
  };
  TomlFile file(source, KeyCase::any);
  file.mark_as_stored();
  return read_whole_file(file, source, {own_copy, {}, pictures});
}

std::string pack_scenario(const SourceFile& source, const FindRules& find_rules,
                          const FindFile& find_file) {
  std::map<std::string, std::string> house_rules;
  const FindRules find_and_note = [&](const std::string& name) {
    auto found = find_rules(name);
    if (found && !find_bundled_rules(name)) house_rules[name] = text_in(*found);
    return found;
  };
  TomlFile file(source, KeyCase::any);
  SourceFile packed{
      source.name + " (packed)",
      read_whole_file(file, source, {find_and_note, find_file, {}, Attachments::Pictures::packed})
          ->text};
  for (const auto& [name, rules] : house_rules) packed.text += packed_table(name, rules);
  // Read it again, since packing may have taken it over a limit.
  read_scenario(packed);
  return std::move(packed.text);
}

}  // namespace vedette
