#include "rules/umpire/state/truth.hpp"

#include <tuple>

#include "rules/seat/unit_ids.hpp"
#include "rules/umpire/state/home_zones.hpp"
#include "rules/umpire/state/opening.hpp"
#include "rules/umpire/state/spotting_dice.hpp"

namespace vedette {
namespace {

/// A new memory changes verdicts, which can change memories. Sensible rules converge much sooner.
constexpr int most_rounds_to_settle = 4;

Group group_of(const Scenario& scenario, SideIndex side, const UnitCard& card,
               std::span<const std::string> retired) {
  if (card.patrol.empty()) return scenario.group_of(side, card.formation, retired);
  return {side, scenario.book().shares_by_formation ? card.formation : "", card.id};
}

Viewer viewer_for(const Scenario& scenario, const Group& group) {
  if (!group.patrol.empty()) return no_viewer;
  if (scenario.has_couriers()) return group.commander == 0 ? group.side : group.commander;
  return scenario.viewer_of(group.side, group.formation, {});
}

SightState sight_state_of(const Scenario& scenario, const Roster& roster,
                          const Conditions& conditions, std::vector<Counter> counters,
                          const std::optional<std::vector<Note>>& notes,
                          std::span<const std::string> retired) {
  std::vector<SightOfSide> sides;
  sides.reserve(scenario.sides.size());
  for (const Side& side : scenario.sides) sides.push_back({side.traits, {}});
  for (const Viewer viewer : scenario.viewers())
    sides[scenario.side_of(viewer)].viewers.push_back(viewer);

  Groups groups(static_cast<SideIndex>(sides.size()));
  const auto index_of = [&](const Group& group) {
    return groups.index_of(group, viewer_for(scenario, group));
  };
  for (UnitIndex unit = 0; unit < counters.size(); ++unit)
    groups.put(unit,
               index_of(group_of(scenario, counters[unit].side, roster.cards[unit], retired)));
  std::vector<Memories::Entry> entries;
  for (const Note& note : notes ? std::span(*notes) : std::span<const Note>())
    entries.push_back({note.unit, index_of(note.group), note.memory});
  Memories memories(std::move(entries), groups);
  return {RuleJudge(scenario.book(), scenario.sight, scenario.board(), conditions),
          std::move(sides),
          home_relations_in(scenario),
          Positions(scenario.board(), std::move(counters)),
          std::move(groups),
          std::move(memories),
          scenario.has_couriers()};
}

bool is_an_opportunist(const Counter& counter) {
  return counter.standing.fire == FireDiscipline::opportunity;
}

}  // namespace

Truth::Truth(const std::shared_ptr<const Scenario>& scenario, const std::string& secret)
    : Truth(scenario, opening_position(scenario, secret)) {}

Truth::Truth(std::shared_ptr<const Scenario> scenario, Position position)
    : scenario_(std::move(scenario)),
      roster_(std::move(position.roster)),
      moment_(position.moment),
      conditions_(std::move(position.conditions)),
      secret_(std::move(position.secret)),
      rewinds_(position.rewinds),
      viewers_(scenario_->viewers()),
      retired_(std::move(position.retired)),
      sight_(sight_state_of(*scenario_, *roster_, conditions_, std::move(position.counters),
                            position.notes, retired_),
             scenario_->public_rules.usual_figure.height),
      plumes_(std::move(position.plumes)),
      opportunists_(std::ranges::count_if(sight_.counters(), is_an_opportunist)) {
  lay_clouds();
  position.notes ? recall() : settle();
  sight_.take_visibility_changes();
}

Situation Truth::situation(UnitIndex unit, std::optional<UnitIndex> target) const {
  const auto aspect = [&](UnitIndex each) {
    return rule_subject_of(board(), counter(each), scenario_->sides[counter(each).side].traits);
  };
  Situation told{board(), conditions_, aspect(unit)};
  if (target) told.target = aspect(*target);
  if (target) told.relations = sight_.relations_between(unit, *target);
  return told;
}

std::optional<UnitIndex> Truth::find_unit(const std::string& id) const {
  const auto found = roster_->by_id.find(id);
  if (found == roster_->by_id.end() || !counter(found->second).is_in_the_game()) return {};
  return found->second;
}

std::string Truth::true_id(SeatIndex seat, const std::string& own_id) const {
  if (!scenario_->public_rules.free_play) return own_id;
  const std::string qualified = qualified_id(own_id, scenario_->command_at(seat));
  return find_unit(qualified) ? qualified : own_id;
}

SeatIndex Truth::commander_of(UnitIndex unit) const {
  if (scenario_->has_couriers() && !is_patrol(unit)) return viewer_of(unit);
  return scenario_->index_of(scenario_->public_rules.commander_of(
      scenario_->sides[counter(unit).side].id, card(unit).formation, retired_));
}

bool Truth::is_touching(UnitIndex unit, Viewer viewer) const {
  return !touches_.empty() && std::ranges::any_of(touches_.of(unit), [&](const auto& pair) {
    return viewer_of(pair.second) == viewer;
  });
}

bool Truth::is_above(UnitIndex unit, UnitIndex other) const {
  const auto claim = [&](UnitIndex each) {
    // Ranks count each commander's choices, so comparing two commanders' would show those.
    const SeatIndex commander = scenario_->has_couriers() ? commander_of(each) : 0;
    return std::tuple(!counter(each).traits.any_of(scenario_->rules.never_on_top), ~commander,
                      counter(each).top_rank, ~each);
  };
  return claim(unit) > claim(other);
}

MoverFacts Truth::mover_facts(UnitIndex unit) const {
  return {scenario_->public_rules, conditions_, scenario_->sides[counter(unit).side].traits,
          card(unit).movement};
}

Stand Truth::stand_of(std::span<const UnitIndex> units) const {
  Stand stand{counter(units.front()).at};
  for (const UnitIndex unit : units) stand.include(counter(unit).stand());
  return stand;
}

void Truth::apply(std::span<const Change> changes) {
  std::vector<UnitIndex> displaced;
  if (!touches_.empty()) {
    for (const auto& [unit, changed] : changes) {
      if (!changed.on_board || changed.at != counter(unit).at ||
          changed.figure.base != counter(unit).figure.base)
        displaced.push_back(unit);
    }
  }
  for (const auto& [unit, changed] : changes) {
    if (is_an_opportunist(counter(unit))) --opportunists_;
    if (is_an_opportunist(changed)) ++opportunists_;
  }
  sight_.apply(changes);
  for (const UnitIndex unit : displaced) part(unit);
  settle();
}

UnitIndex Truth::enlist(SideIndex side, UnitCard card) {
  const UnitIndex unit = sight_.add(side);
  replace_card(unit, std::move(card));
  return unit;
}

void Truth::replace_card(UnitIndex unit, UnitCard card) {
  const Group group = group_of(*scenario_, counter(unit).side, card, retired_);
  const Viewer viewer = viewer_for(*scenario_, group);
  // A change of formation may move the unit's touches to another viewer.
  for (const auto& [same, other] : touches_.of(unit)) {
    if (viewer == viewer_of(unit)) break;
    other_visibility_changes_.push_back({viewer_of(unit), other});
    other_visibility_changes_.push_back({viewer, other});
  }
  sight_.set_group(unit, group, viewer);
  if (unit < roster_->cards.size() && card == roster_->cards[unit]) return;
  if (!unshared_roster_) roster_ = unshared_roster_ = std::make_shared<Roster>(*roster_);
  unshared_roster_->put(unit, std::move(card));
}

void Truth::touch(UnitIndex first, UnitIndex second) {
  touches_.add(first, second);
  note_touch(first, second);
}

void Truth::end_nonadjacent_touches() {
  for (const auto& [unit, other] : Touches::Pairs(touches_.pairs())) part(unit);
}

void Truth::rule(SideIndex side, UnitIndex unit, Ruling ruling) {
  rulings_.erase({side, unit});
  if (ruling != Ruling::none) rulings_[{side, unit}] = ruling;
  for (const Viewer viewer : viewers_) {
    if (scenario_->side_of(viewer) == side)
      other_visibility_changes_.push_back(
          {viewer, unit, scenario_->book().has<effect::RangeErrors>()});
  }
}

void Truth::add_plumes(std::span<const Plume> plumes) {
  plumes_.insert(plumes_.end(), plumes.begin(), plumes.end());
  std::ranges::copy(plumes, std::back_inserter(note_changes_.new_plumes));
  lay_clouds();
  settle();
}

void Truth::discover(UnitIndex observer, UnitIndex target, bool examines) {
  const GroupIndex group = sight_.groups().of(observer);
  Memory memory = sight_.memories().of(group, target);
  (examines ? memory.examined : memory.spotted) = true;
  memory.known = memory.known || memory.spotted;
  sight_.remember(group, target, memory);
  settle();
}

void Truth::learn_strength(SideIndex side, std::optional<UnitIndex> witness, UnitIndex target) {
  if (!scenario_->book().has<effect::Misreports>() || !counter(target).on_board) return;
  std::vector<GroupIndex> groups;
  if (witness) groups.push_back(sight_.groups().of(*witness));
  for (UnitIndex unit = 0; !witness && unit < unit_count(); ++unit) {
    if (counter(unit).side == side && counter(unit).is_in_the_game())
      groups.push_back(sight_.groups().of(unit));
  }
  sight_.groups().sort(groups);
  for (const GroupIndex group : groups) {
    Memory memory = sight_.memories().of(group, target);
    if (std::exchange(memory.strength_error, 0) != 0) sight_.remember(group, target, memory);
  }
  settle();
}

NoteChanges Truth::take_note_changes() {
  note_changes_.memories = sight_.take_memory_splices();
  return std::exchange(note_changes_, {});
}

void Truth::settle() {
  if (is_between_instants_) return;
  sight_.rejudge();
  if (scenario_->book().shapes_sight) {
    SpottingDice dice(*scenario_, *roster_, conditions_, secret_, rewinds_, moment_.turn, sight_);
    int round = 0;
    for (; round < most_rounds_to_settle && dice.update_memories(); ++round) sight_.rejudge();
    // Rules that undo their own spotting leave rolls untried, which a stored game would not have.
    if (round == most_rounds_to_settle) count_attempts_as_made();
  }
  sight_.publish();
}

/// Takes the place of `settle` for a stored game, whose dice were rolled before it was stored.
void Truth::recall() {
  sight_.rejudge();
  if (scenario_->book().shapes_sight) count_attempts_as_made();
  sight_.publish();
}

void Truth::count_attempts_as_made() {
  if (moment_.turn == 0) return;
  for (const UnitIndex target : sight_.affected()) sight_.take_attempts(target, moment_.turn);
}

void Truth::lay_clouds() {
  std::vector<Cloud> clouds;
  for (const Plume& plume : plumes_) {
    if (plume.first_turn <= moment_.turn) clouds.push_back(plume.cloud);
  }
  std::ranges::sort(clouds);
  clouds.erase(std::ranges::unique(clouds).begin(), clouds.end());
  if (sight_.set_clouds(std::move(clouds))) has_cloud_news_ = true;
}

bool Truth::set_turn_and_conditions(Moment moment, Conditions conditions) {
  const Rulebook& book = scenario_->book();
  const bool is_a_new_turn = moment.turn != moment_.turn;
  // Scouts count by the conditions as they are, and not as sight takes them to be.
  if (book.shapes_sight && (is_a_new_turn || conditions != conditions_)) sight_.affect_everyone();
  moment_ = moment;
  conditions_ = std::move(conditions);
  const bool changes_verdicts = sight_.set_conditions(conditions_);
  if (is_a_new_turn) {
    const auto is_spent = [&](const Plume& plume) { return plume.last_turn < moment.turn; };
    if (std::erase_if(plumes_, is_spent) > 0) note_changes_.has_spent_plumes = true;
    lay_clouds();
  }
  settle();
  // Under rules, the exact answer could depend on a cloud that nobody sees.
  return changes_verdicts || book.shapes_sight;
}

std::vector<VisibilityChange> Truth::take_visibility_changes() {
  std::vector<VisibilityChange> visibility_changes = sight_.take_visibility_changes();
  std::erase_if(visibility_changes, [&](VisibilityChange changed) {
    // With couriers, whom a shown unit is revealed to follows from who detects it.
    if (scenario_->has_couriers() && counter(changed.unit).shown_to != 0) return false;
    return ruling_on(changed.viewer, changed.unit) != Ruling::none;
  });
  visibility_changes.insert(visibility_changes.end(), other_visibility_changes_.begin(),
                            other_visibility_changes_.end());
  other_visibility_changes_.clear();
  return visibility_changes;
}

Ruling Truth::find_ruling(Viewer viewer, UnitIndex unit) const {
  const SideIndex side = scenario_->side_of(viewer);
  if (counter(unit).side == side) return Ruling::none;
  if (counter(unit).is_shown_to(side) &&
      (!scenario_->has_couriers() || sight_.perception(viewer, unit).is_disclosed() ||
       is_touching(unit, viewer)))
    return Ruling::reveal;
  const auto found = rulings_.find({side, unit});
  return found == rulings_.end() ? Ruling::none : found->second;
}

/// Ends a unit's touches, except those with adjacent units.
void Truth::part(UnitIndex unit) {
  const auto pairs = touches_.of(unit);
  for (const auto& [same, other] : std::vector(pairs.begin(), pairs.end())) {
    if (counter(unit).on_board &&
        board().are_adjacent(counter(unit).stand(), counter(other).stand())) {
      continue;
    }
    note_touch(unit, other);
    touches_.remove(unit, other);
  }
}

void Truth::note_touch(UnitIndex first, UnitIndex second) {
  other_visibility_changes_.push_back({viewer_of(first), second});
  other_visibility_changes_.push_back({viewer_of(second), first});
}

}  // namespace vedette
