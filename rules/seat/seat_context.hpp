#pragma once

// What a seat can tell of its own situation: what it commands, and what the game expects of it.

#include <string>
#include <vector>

#include "rules/scenario/public/public_rules.hpp"
#include "rules/seat/knowledge.hpp"

namespace vedette {

/// A seat, with all that it has to go on.
struct SeatContext {
  const PublicRules& public_rules;
  const Knowledge& knowledge;
  const Seat& seat;

  const Board& board() const { return public_rules.board; }
  /// For a place that is known to be on the board.
  Spot spot_of(const v1::Place& place) const;
  /// Where the first of these known units is, and as large as any.
  Stand stand_of(const google::protobuf::RepeatedPtrField<std::string>& ids) const;
  /// Whether a step from there would be known to run into another side.
  bool is_barred(const Stand& from, Spot to) const;
  /// What a stack of the side's could assault: the hexes next to it, or on a table the observed
  /// contacts that it is in contact with.
  std::vector<v1::Place> neighbours_of(const v1::Place& stack) const;

  /// One of the side's units, as far as sight and the rows can ask about it.
  Counter counter_of(const v1::Unit& unit) const;

  bool is_deploying() const { return knowledge.turn().number() == 0; }
  bool phase_allows(Activity activity) const;
  bool plays_this_phase() const;
  /// Whether the game waits for this seat: a player to end its phase, or the referee to rule.
  bool is_awaited() const;

  bool commands(const v1::Unit& unit) const;
  /// Whether the side's own units or a known ally's are there.
  bool holds_friends(const v1::Place& place) const;
  /// How many others of the side's units these would find in their way there, once its sealed moves
  /// are made.
  std::size_t crowd_at(const v1::Place& place,
                       const google::protobuf::RepeatedPtrField<std::string>& ids) const;

  /// The units that an attack declared from there would commit.
  std::vector<const v1::Unit*> attackers_at(const v1::Place& stack) const;
  bool has_sealed_attack_from(const v1::Place& stack) const;
  /// The neighbours that mandatory combat has a stack there choose its target from.
  std::vector<v1::Place> mandatory_targets(const v1::Place& stack) const;
  /// Whether this is a phase that cannot end while mandatory combat binds a stack.
  bool owes_attacks_now() const;
  /// For each stack that mandatory combat still binds, one attack that would satisfy it.
  std::vector<v1::DeclareAttack> mandatory_attacks() const;
};

bool has_marker(const v1::Unit& unit, MarkerSet markers);
/// Empty if the contact does not show it.
const std::string& side_of(const v1::Contact& contact);

}  // namespace vedette
