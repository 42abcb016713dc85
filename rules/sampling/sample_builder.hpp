#pragma once

#include <memory>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "rules/sampling/evidence.hpp"
#include "rules/sampling/seeded_random.hpp"
#include "rules/umpire/game.hpp"

namespace vedette::sampling {

/// Another side's unit, as guessed in one sample.
struct SampledUnit {
  /// The sample builder assigns its id.
  UnitCard card;
  Counter counter;
  /// The seat's memory of it, held by the `remembered_by` formations, or by all if that is empty.
  Memory memory;
  std::vector<std::string> remembered_by;
  /// The seat's nearest unit has run into it.
  bool is_touched = false;
  Ruling ruling = Ruling::none;
};

/// An expected unit, with the rule set's defaults for what it leaves out, and no markers.
SampledUnit sampled_unit_of(const Scenario& scenario, const v1::Unit& expected);
/// A unit from its examined details. The rest is copied from `like`, with movement and ranges reset
/// to the defaults if the type differs.
SampledUnit sampled_unit_of(const Scenario& scenario, const v1::SeenUnit& face, SampledUnit like);

/// Holds everything that the seat knows to be on the board, and tests sampled units against it with
/// the umpire's own sight rules, so that sampling needs no rules of its own.
class SampleBuilder {
 public:
  SampleBuilder(const Evidence& evidence, std::string dice_secret, SeededRandom& random);

  const Evidence& evidence() const { return evidence_; }
  const Scenario& scenario() const { return *scenario_; }
  const Board& board() const { return scenario_->board(); }
  Viewer viewer() const { return scenario_->viewer_at(evidence_.seat()); }
  /// The unit index of the sampled unit at this position in its list.
  UnitIndex unit_of(std::size_t sampled) const {
    return static_cast<UnitIndex>(own_.size() + sampled);
  }

  /// The nearest on-board unit whose sight the seat shares. Nothing if there is none.
  std::optional<UnitIndex> nearest_own_unit(const Stand& stand) const;
  Stand stand_of(UnitIndex own_unit) const { return own_[own_unit].stand(); }
  /// How many friendly units `counter` would overlap. Nothing if it cannot be there at all.
  std::optional<std::size_t> crowd_under(const Counter& counter,
                                         std::span<const SampledUnit> others) const;

  Truth truth_with(std::span<const SampledUnit> sampled_units) const;
  /// Whether `truth` gives the seat this contact, and would keep doing so while nothing changed.
  bool shows(const Truth& truth, const KnownContact& contact) const;
  /// A game in which the seat has the evidence's view. Other seats remember no earlier turns.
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
  /// The units, and then the groups, whose sight the seat shares.
  std::vector<UnitIndex> observers_;
  std::set<Group> groups_;
  std::vector<Plume> plumes_;
  /// The prefix for sampled units' ids. None of the seat's own ids starts with it.
  std::string id_prefix_ = "?";
};

}  // namespace vedette::sampling
