#include "rules/sampling/sample_builder.hpp"

#include "rules/sampling/stand_in.hpp"
#include "rules/seat/wire/board_wire.hpp"
#include "rules/seat/wire/wire.hpp"
#include "rules/umpire/disclosure/contact.hpp"
#include "rules/umpire/disclosure/disclosure.hpp"
#include "rules/umpire/state/notes.hpp"
#include "rules/umpire/state/own_view.hpp"
#include "rules/umpire/turn/sequence.hpp"

namespace vedette::sampling {
namespace {

Length length_or(double given, Length usual) {
  return given > 0 ? length_of(given) : usual;
}

/// Copies to the referee's view what only it keeps of the seat: its marches, its wait and its
/// staff.
void add_standing_business(const v1::Snapshot& own, v1::Snapshot& facts) {
  // The seat's units come first in a sample.
  for (int index = 0; index < own.units_size(); ++index) {
    if (own.units(index).has_march())
      *facts.mutable_units(index)->mutable_march() = own.units(index).march();
  }
  *facts.mutable_waiting() = own.waiting();
  for (v1::Staff& staff : *facts.mutable_staffs()) {
    if (!own.staffs().empty() && staff.seat() == own.staffs(0).seat()) staff = own.staffs(0);
  }
}

}  // namespace

SampledUnit sampled_unit_of(const Scenario& scenario, const v1::Unit& expected) {
  const UnitDefaults& usual = scenario.rules.unit;
  Counter counter;
  counter.at = spot_at(scenario.board(), expected.at()).value();
  counter.side = scenario.find_side(expected.side()).value();
  counter.traits = scenario.rules.traits.set_of(expected.traits());
  counter.dummy = expected.dummy();
  counter.strength =
      expected.strength() > 0 || counter.dummy ? expected.strength() : usual.strength;
  counter.arrives = expected.arrives();
  counter.movement_left = {length_or(expected.movement(), usual.movement.worth)};
  counter.figure = {length_or(expected.base(), usual.figure.base),
                    length_or(expected.height(), usual.figure.height),
                    length_or(expected.awareness(), usual.figure.awareness),
                    facing_of(expected.facing())};
  UnitCard card;
  card.name = expected.name();
  card.type = expected.type().empty() ? scenario.rules.type_for(counter.traits) : expected.type();
  card.formation = expected.formation();
  card.movement = counter.movement_left;
  card.fire_range = length_or(expected.fire_range(), usual.fire_range.range_for(counter.traits));
  card.barrage_range =
      length_or(expected.barrage_range(), usual.barrage_range.range_for(counter.traits));
  return {std::move(card), counter, {}, {}};
}

SampledUnit sampled_unit_of(const Scenario& scenario, const v1::SeenUnit& face, SampledUnit like) {
  auto& [card, counter, memory, remembered_by, is_touched, ruling] = like;
  const UnitDefaults& usual = scenario.rules.unit;
  counter.traits = scenario.rules.traits.set_of(face.traits());
  if (card.type != face.type()) {
    counter.movement_left = card.movement = usual.movement;
    card.fire_range = usual.fire_range.range_for(counter.traits);
    card.barrage_range = usual.barrage_range.range_for(counter.traits);
  }
  card.name = face.name();
  card.type = face.type();
  card.formation = face.formation();
  card.faces = {{face.factors(), face.picture(), {}, {}}};
  card.face = 0;
  card.shown_markers.assign(face.shown_markers().begin(), face.shown_markers().end());
  counter.strength = face.strength();
  counter.dummy = face.dummy();
  counter.markers = marker_names().set_of(face.markers());
  counter.figure = {length_of(face.base()), length_of(face.height()), counter.figure.awareness,
                    length_of(face.facing())};
  return like;
}

SampleBuilder::SampleBuilder(const Evidence& evidence, std::string dice_secret,
                             SeededRandom& random)
    : evidence_(evidence),
      scenario_(with_traits_in(evidence.view(), evidence.scenario())),
      dice_secret_(std::move(dice_secret)) {
  const std::vector<std::string> retired = evidence.view().retired();
  for (const KnownUnit& own : evidence.view().units()) {
    const v1::Unit unit = own.message();
    const UnitIndex index = unit_of(0);
    roster_.put(index, card_in(*scenario_, unit));
    const Counter& counter = own_.emplace_back(counter_in(*scenario_, unit));
    while (unit.id().starts_with(id_prefix_)) id_prefix_ += '?';
    if (!counter.on_board ||
        scenario_->viewer_of(counter.side, unit.formation(), retired) != viewer()) {
      continue;
    }
    observers_.push_back(index);
    groups_.insert(scenario_->group_of(counter.side, unit.formation(), retired));
  }
  const std::uint32_t turn = evidence.view().turn().number();
  for (const v1::Cloud& cloud : evidence.view().clouds().clouds()) {
    plumes_.push_back({cloud_in(cloud), turn, turn + (random.one_in(2) ? 1 : 0), ""});
  }
}

std::optional<UnitIndex> SampleBuilder::nearest_own_unit(const Stand& stand) const {
  if (observers_.empty()) return std::nullopt;
  return std::ranges::min(observers_, {},
                          [&](UnitIndex unit) { return board().gap(stand_of(unit), stand); });
}

std::optional<std::size_t> SampleBuilder::crowd_under(const Counter& counter,
                                                      std::span<const SampledUnit> others) const {
  const auto is_in_the_way = [&](const Counter& other) {
    return other.on_board && board().overlap(other.stand(), counter.stand());
  };
  const bool is_a_friend = counter.side == scenario_->side_of(evidence_.seat());
  if (!board().contains(counter.at) || (!is_a_friend && std::ranges::any_of(own_, is_in_the_way)))
    return {};
  std::size_t crowd = 0;
  for (const SampledUnit& other : others) {
    if (&other.counter == &counter || !is_in_the_way(other.counter)) continue;
    if (other.counter.side != counter.side) return std::nullopt;
    ++crowd;
  }
  return crowd;
}

Truth::Position SampleBuilder::position_with(std::span<const SampledUnit> sampled_units) const {
  auto roster = std::make_shared<Roster>(roster_);
  std::vector<Counter> counters = own_;
  std::vector<Note> notes;
  for (std::size_t index = 0; index < sampled_units.size(); ++index) {
    const SampledUnit& sampled = sampled_units[index];
    UnitCard card = sampled.card;
    card.id = id_prefix_ + std::to_string(index + 1);
    roster->put(unit_of(index), std::move(card));
    counters.push_back(sampled.counter);
    for (const Group& group : groups_) {
      const bool remembers = sampled.remembered_by.empty() ||
                             std::ranges::count(sampled.remembered_by, group.formation) > 0;
      if (remembers && sampled.memory != Memory() && sampled.counter.side != group.side) {
        notes.push_back({group, unit_of(index), sampled.memory});
      }
    }
  }
  const v1::Turn& turn = evidence_.view().turn();
  return {std::move(roster),
          std::move(counters),
          moment_in(*scenario_, turn),
          conditions_in(turn.conditions()),
          dice_secret_,
          0,
          plumes_,
          std::move(notes),
          evidence_.view().retired()};
}

Truth SampleBuilder::finished(Truth::Position position,
                              std::span<const SampledUnit> sampled_units) const {
  Truth truth(scenario_, std::move(position));
  for (std::size_t index = 0; index < sampled_units.size(); ++index) {
    const SampledUnit& sampled = sampled_units[index];
    if (!sampled.counter.on_board || sampled.counter.side == scenario_->side_of(evidence_.seat()))
      continue;
    const auto own = sampled.is_touched ? nearest_own_unit(sampled.counter.stand()) : std::nullopt;
    if (own) truth.touch(*own, unit_of(index));
    if (sampled.ruling != Ruling::none) {
      truth.rule(scenario_->side_of(evidence_.seat()), unit_of(index), sampled.ruling);
    }
  }
  return truth;
}

Truth SampleBuilder::truth_with(std::span<const SampledUnit> sampled_units) const {
  return finished(position_with(sampled_units), sampled_units);
}

bool SampleBuilder::shows(const Truth& truth, const KnownContact& contact) const {
  const Spot spot = spot_at(board(), contact.at()).value();
  if (contact_in(truth, viewer(), spot) != contact.look()) return false;
  // A misjudged range is corrected as soon as anyone sees the unit without a beam.
  return std::ranges::all_of(truth.observations().units_apparently_at(viewer(), spot),
                             [&](UnitIndex unit) {
                               return truth.counter(unit).at == spot ||
                                      std::ranges::none_of(observers_, [&](UnitIndex own) {
                                        const Verdict seen = truth.sight().verdict(own, unit);
                                        return seen.perception.observed && !seen.in_beam;
                                      });
                             });
}

Game SampleBuilder::game_with(std::span<const SampledUnit> sampled_units) const {
  Truth::Position position = position_with(sampled_units);
  if (scenario_->book().shapes_sight) {
    // The other groups' spotting is rolled afresh.
    Truth::Position unrolled = position;
    unrolled.notes.reset();
    const Truth rolled(scenario_, std::move(unrolled));
    for (const auto& [unit, index, memory] : rolled.sight().memories().all()) {
      const Group& group = rolled.sight().groups()[index];
      if (!groups_.contains(group)) position.notes->push_back({group, unit, memory});
    }
  }
  Truth truth = finished(std::move(position), sampled_units);
  record::Checkpoint checkpoint;
  *checkpoint.mutable_touches() = record_of_touches(truth);
  const std::vector<Knowledge> fresh = opening_knowledge(truth, 0, false);
  for (SeatIndex seat = 0; seat < fresh.size(); ++seat) {
    v1::Snapshot& view = *checkpoint.add_seats()->mutable_view() = view_for(seat, fresh[seat]);
    if (scenario_->seat(seat).is_referee()) fill_desk(truth, sampled_units, view);
  }
  return Game::restore(scenario_, {dice_secret_, evidence_.is_refereed()}, checkpoint, {});
}

v1::Snapshot SampleBuilder::view_for(SeatIndex seat, const Knowledge& fresh) const {
  const Seat& holder = scenario_->seat(seat);
  v1::Snapshot own = evidence_.view().snapshot();
  if (!holder.is_referee() && scenario_->viewer_at(seat) == viewer()) {
    if (seat != evidence_.seat()) own.clear_waiting();
    return own;
  }

  v1::Snapshot view = fresh.snapshot();
  view.clear_log();
  *view.mutable_turn() = own.turn();
  *view.mutable_consents() = own.consents();
  for (const v1::Hazard& hazard : own.hazards()) {
    if (holder.is_referee() || hazard.side() == holder.side) *view.add_hazards() = hazard;
  }
  if (own.has_result()) *view.mutable_result() = own.result();
  if (holder.is_referee()) add_standing_business(own, view);
  if (holder.is_referee() ||
      scenario_->command_at(seat) == scenario_->command_at(evidence_.seat())) {
    *view.mutable_ready() = own.ready();
    *view.mutable_sealed() = own.sealed();
    *view.mutable_losses() = own.losses();
    *view.mutable_looks() = own.looks();
  }
  for (const auto& [side, strength] : evidence_.losses()) {
    const bool is_told =
        holder.is_referee() ? scenario_->find_side(side).has_value() : side == holder.side;
    if (!is_told || strength == 0 || side == scenario_->seat(evidence_.seat()).side) continue;
    v1::Losses& added = *view.add_losses();
    added.set_side(side);
    added.set_strength(strength);
  }
  return view;
}

void SampleBuilder::fill_desk(const Truth& truth, std::span<const SampledUnit> sampled_units,
                              v1::Snapshot& facts) const {
  // If every player has finished, the phase must be waiting for the referee. Whatever the real
  // cause, model it as a review, so that a Release continues the game.
  const bool is_held_up =
      !facts.has_result() && has_everyone_finished(*scenario_, Knowledge(facts));
  v1::Desk& desk = *facts.mutable_desk();
  if (is_held_up) desk.set_review(v1::REVIEW_WAITING);
  write_notes(truth, desk);
  *facts.mutable_clouds() = message_of(truth.sight().clouds().all()).clouds();
  for (std::size_t index = 0; index < sampled_units.size(); ++index) {
    if (truth.ruling_on(viewer(), unit_of(index)) == Ruling::none) continue;
    v1::RuleOnSight& added = *desk.add_rulings();
    added.set_side(scenario_->seat(evidence_.seat()).side);
    added.set_unit(truth.card(unit_of(index)).id);
    added.set_ruling(static_cast<v1::SightRuling>(sampled_units[index].ruling));
  }
}

}  // namespace vedette::sampling
