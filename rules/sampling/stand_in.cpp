#include "rules/sampling/stand_in.hpp"

#include <fmt/core.h>

#include "rules/formats/scenario/scenario_file.hpp"
#include "rules/formats/toml/toml_writing.hpp"
#include "rules/seat/wire/wire.hpp"

namespace vedette::sampling {
namespace {

std::string option_line(const v1::Setting& option) {
  const std::string& value = option.value();
  const bool is_bare = value == "true" || value == "false" ||
                       value.find_first_not_of("0123456789") == std::string::npos;
  return fmt::format("{} = {}\n", toml_key(option.name()), is_bare ? value : toml_text(value));
}

/// A minimal scenario file, for `read_scenario` to apply the options and table scale to the rules.
std::string outline_of(const v1::Briefing& briefing) {
  std::string text = "format = 1\nrules = \"briefed.toml\"\n[[side]]\nid = \"any\"\n[options]\n";
  for (const v1::Setting& option : briefing.rules().options()) text += option_line(option);
  if (!briefing.map().has_table()) return text + "[map]\nkind = \"hex\"\ncolumns = 1\nrows = 1\n";
  const v1::TableMap& table = briefing.map().table();
  text += fmt::format("[map]\nkind = \"table\"\nwidth = {}\ndepth = {}\nunit = {}\n", table.width(),
                      table.depth(), toml_text(table.unit()));
  if (table.ground_scale().empty()) return text;
  return text + fmt::format("ground_scale = {}\n", toml_text(table.ground_scale()));
}

void seat_everyone(const v1::Briefing& briefing, Scenario& scenario) {
  std::vector<Seat>& seats = scenario.public_rules.seats = {};
  scenario.sides.clear();
  for (const v1::Side& side : briefing.sides()) {
    scenario.sides.push_back({side.id(), side.name(), "", {}, 0, {scenario.seat_count()}});
    seats.push_back({side.id(), side.id(), {}});
  }
  seats.push_back({std::string(referee_name), "", {}});
  const auto index = scenario.find_side(briefing.seat().side());
  if (!index) throw InputError("the briefing is not that of a player's seat");
  Side& own = scenario.sides[*index];
  const auto listed = std::ranges::find(briefing.seats(), own.id, &v1::Seat::name);
  if (listed != briefing.seats().end()) own.intelligence = listed->intelligence();
  // The seat's own is its side's, then a blank line, and then what its commander alone is told.
  std::string_view alone = briefing.seat().intelligence();
  if (!own.intelligence.empty())
    alone.remove_prefix(std::min(alone.size(), own.intelligence.size() + 2));
  scenario.commanders[briefing.seat().name()].intelligence = alone;
  own.traits = scenario.rules.side_traits.set_of(briefing.seat().traits());
  own.breaks_at = briefing.seat().breaks_at();
  const Strings& headquarters = briefing.seat().headquarters();
  scenario.commanders[briefing.seat().name()].headquarters = {headquarters.begin(),
                                                              headquarters.end()};
  for (const v1::Seat& seat : briefing.seats()) {
    scenario.commanders[seat.name()].name = seat.display_name();
    if (seat.name() == seat.side()) continue;
    const auto side = scenario.find_side(seat.side());
    if (!side) throw InputError("the briefing has a seat of no side");
    scenario.sides[*side].seats.push_back(scenario.seat_count());
    seats.push_back(seat_in(seat));
  }
}

using TraitLists = std::vector<std::vector<std::string>>;

/// For each unit in view that has any, its traits that the rules lack.
TraitLists unknown_traits(const Knowledge& view, const Vocabulary<Trait>& known) {
  TraitLists lists;
  const auto note = [&](const Strings& traits) {
    std::vector<std::string> list;
    std::ranges::copy_if(traits, std::back_inserter(list),
                         [&](const std::string& name) { return !known.find(name); });
    if (!list.empty()) lists.push_back(std::move(list));
  };
  for (const KnownUnit& unit : view.units()) note(unit.traits());
  for (const KnownContact& contact : view.contacts()) {
    for (const v1::SeenUnit& face : contact.units()) note(face.traits());
  }
  return lists;
}

/// The trait that must have been declared first. Each list is in declaration order, so it is one
/// that follows no other in any list.
std::string first_declared(const TraitLists& lists) {
  for (const std::vector<std::string>& list : lists) {
    const auto has_it_later = [&](const std::vector<std::string>& other) {
      return std::find(other.begin() + 1, other.end(), list.front()) != other.end();
    };
    if (std::ranges::none_of(lists, has_it_later)) return list.front();
  }
  return lists.front().front();
}

}  // namespace

std::shared_ptr<const Scenario> stand_in_for(const v1::Briefing& briefing) {
  if (briefing.rules().file().empty()) {
    throw InputError("the snapshot has no briefing; give the first that the seat was sent");
  }
  const auto find_rules = [&](const std::string& /*name*/) {
    return SourceFile{"the briefing's rules", briefing.rules().file()};
  };
  auto scenario = std::make_shared<Scenario>(
      *read_scenario({"the briefing", outline_of(briefing)}, find_rules));
  PublicRules told = read_public_rules(briefing);
  PublicRules& public_rules = scenario->public_rules;
  public_rules.board = std::move(told.board);
  public_rules.phases = std::move(told.phases);
  public_rules.at_once = told.at_once;
  public_rules.review = told.review;
  public_rules.referee_combat = told.referee_combat;
  public_rules.free_play = told.free_play;
  public_rules.couriers = told.couriers;
  public_rules.zones_of_control = std::move(told.zones_of_control);
  public_rules.side_ids = std::move(told.side_ids);
  public_rules.alliances = std::move(told.alliances);
  public_rules.zones = std::move(told.zones);
  seat_everyone(briefing, *scenario);

  scenario->title = briefing.title();
  scenario->description = briefing.description();
  scenario->public_rules.turns = briefing.turns();
  scenario->losses_per_point = briefing.losses_per_point();
  const auto& names = briefing.rules().names();
  if (!names.empty()) scenario->rules.add_ons.assign(names.begin() + 1, names.end());
  scenario->rules.settings.clear();
  for (const v1::Setting& each : briefing.rules().settings())
    scenario->rules.settings.push_back({each.name(), each.value(), each.assumed()});
  for (const v1::Objective& objective : briefing.objectives()) {
    scenario->objectives.push_back({objective.name(),
                                    spot_at(public_rules.board, objective.at()).value(),
                                    objective.points(), length_of(objective.radius())});
  }
  return scenario;
}

std::shared_ptr<const Scenario> with_traits_in(const Knowledge& view,
                                               std::shared_ptr<const Scenario> scenario) {
  TraitLists lists = unknown_traits(view, scenario->rules.traits);
  if (lists.empty()) return scenario;
  auto wider = std::make_shared<Scenario>(*scenario);
  std::vector<std::string>& names = wider->rules.traits.names;
  for (; !lists.empty() && names.size() < TraitSet::capacity;
       ++wider->public_rules.own_trait_count) {
    names.push_back(first_declared(lists));
    for (std::vector<std::string>& list : lists) std::erase(list, names.back());
    std::erase(lists, std::vector<std::string>());
  }
  wider->public_rules.traits = names;
  return wider;
}

}  // namespace vedette::sampling
