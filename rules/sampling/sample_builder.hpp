#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "rules/sampling/evidence.hpp"
#include "rules/sampling/seeded_random.hpp"
#include "rules/umpire/game.hpp"

namespace vedette::sampling {

/// Another side's unit, as one sample has it.
struct SampledUnit {
  /// The stage gives it an id.
  UnitCard card;
  Counter counter;
  /// What the seat's units remember of it: those of these formations, or if there are none, all.
  Memory memory;
  std::vector<std::string> remembered_by;
  /// The seat's nearest unit has run into it.
  bool is_touched = false;
  Ruling ruling = Ruling::none;
};

/// An expected unit, with the rule set's defaults for what it leaves out, and no markers.
SampledUnit sampled_unit_of(const Scenario& scenario, const v1::Unit& expected);
/// What a face does not show is taken from `like`, if that is of its type.
SampledUnit sampled_unit_of(const Scenario& scenario, const v1::SeenUnit& face, SampledUnit like);

/// All that the seat knows to be on the board. Phantoms are tried out on it by the umpire's own
/// rules of sight, so a sample needs no rules of its own.
class SampleBuilder {
 public:
  SampleBuilder(const Evidence& evidence, std::string dice_secret, SeededRandom& random);

  const Evidence& evidence() const { return evidence_; }
  const Scenario& scenario() const { return *scenario_; }
  const Board& board() const { return scenario_->board(); }
  Viewer viewer() const { return scenario_->viewer_at(evidence_.seat()); }
  /// Of the phantom with this place in a list.
  UnitIndex unit_of(std::size_t sampled) const {
    return static_cast<UnitIndex>(own_.size() + sampled);
  }

  /// Of those on the board whose sight the seat has. Nothing if there are none.
  std::optional<UnitIndex> nearest_own_unit(const Stand& stand) const;
  Stand stand_of(UnitIndex own_unit) const { return own_[own_unit].stand(); }
  /// How many of its friends it would overlap. Nothing if it may not be there at all.
  std::optional<std::size_t> crowd_under(const Counter& counter,
                                         std::span<const SampledUnit> others) const;

  Truth truth_with(std::span<const SampledUnit> sampled_units) const;
  /// Whether the truth gives the seat this contact, and would go on doing so while nothing changed.
  bool shows(const Truth& truth, const v1::Contact& contact) const;
  /// The seat's view in it is the dossier's. The others have no memory of earlier turns.
  Game game_with(std::span<const SampledUnit> sampled_units) const;

 private:
  Truth::Position position_with(std::span<const SampledUnit> sampled_units) const;
  Truth finished(Truth::Position position, std::span<const SampledUnit> sampled_units) const;
  v1::Snapshot view_for(SeatIndex seat, const Knowledge& fresh) const;
  void fill_desk(const Truth& truth, std::span<const SampledUnit> sampled_units,
                 v1::Snapshot& facts) const;

  const Evidence& evidence_;
  std::shared_ptr<const Scenario> scenario_;
  std::string dice_secret_;
  Roster roster_;
  std::vector<Counter> own_;
  /// Those whose sight the seat has, here and in the next.
  std::vector<UnitIndex> lookouts_;
  std::set<Group> groups_;
  std::vector<Plume> plumes_;
  /// No id of the seat's own starts with it.
  std::string id_prefix_ = "?";
};

}  // namespace vedette::sampling
