#pragma once

// A seat's view of its own situation: what it commands, and what the game expects of it.

#include <string>
#include <vector>

#include "rules/scenario/public/public_rules.hpp"
#include "rules/seat/knowledge.hpp"

namespace vedette {

/// A seat, with the public rules and its own knowledge.
struct SeatContext {
  const PublicRules& public_rules;
  const Knowledge& knowledge;
  const Seat& seat;

  const Board& board() const { return public_rules.board; }
  /// `place` must be on the board.
  Spot spot_of(Place place) const { return place.spot_on(board()).value(); }
  /// What people call it.
  std::string label(const v1::Place& place) const;
  std::string label(Place place) const { return label(place.message()); }
  /// A stand at the first unit's spot, large enough for any of the units. They must be known.
  Stand stand_of(const google::protobuf::RepeatedPtrField<std::string>& ids) const;
  /// The units must be known.
  Mobility mobility_of(const google::protobuf::RepeatedPtrField<std::string>& ids,
                       bool off_road = false) const;
  TraitSet traits_of(const KnownUnit& unit) const;
  /// The clouds that the seat sees.
  CloudCover clouds() const;
  /// Whether it is another command of the seat's own side, which is in nobody's way.
  bool is_colleague(const KnownContact& contact) const;
  /// A colleague or an ally.
  bool is_friend(const KnownContact& contact) const;
  /// The contact there, unless it is a colleague. Null if there is none.
  const KnownContact* stranger_at(Place place) const;
  /// The contacts, other than colleagues, whose gap from `stand` is at most `range`, by id.
  std::vector<const KnownContact*> contacts_within(Length range, const Stand& stand) const;
  /// Whether a step from `from` to `to` would run into a known contact.
  bool is_barred(const Stand& from, Spot to) const;
  /// The places that one of the side's stacks could assault: the adjacent hexes, or on a table the
  /// observed contacts in base contact with it.
  std::vector<Place> neighbours_of(Place stack) const;

  /// One of the side's units as a counter, with only the fields that sight and rules read.
  Counter counter_of(const KnownUnit& unit) const;

  bool is_deploying() const { return knowledge.turn().number() == 0; }
  bool phase_allows(Activity activity) const;
  /// Whether marches go on in this phase.
  bool is_time_to_march() const;
  bool plays_this_phase() const;
  /// Whether the game waits for this seat: a player to end its phase, or the referee to rule.
  bool is_awaited() const;

  bool commands(const KnownUnit& unit) const;
  /// See `PublicRules::command_of`.
  const std::string& command() const { return public_rules.command_of(seat); }
  const Seat& commander_of(const std::string& side, const std::string& formation) const {
    return public_rules.commander_of(side, formation, knowledge.retired());
  }
  /// Whether the side's own units or a known ally's are there.
  bool holds_friends(Place place) const;
  /// How many of the side's other units would be in the way of `ids` at `place`, once its sealed
  /// moves are made.
  std::size_t crowd_at(Place place,
                       const google::protobuf::RepeatedPtrField<std::string>& ids) const;

  /// The units that an attack declared from `stack` would commit.
  std::vector<const KnownUnit*> attackers_at(Place stack) const;
  bool has_sealed_attack_from(Place stack) const;
  /// The adjacent enemies of which mandatory combat requires `stack` to attack one.
  std::vector<Place> mandatory_targets(Place stack) const;
  /// Whether this phase cannot end until all mandatory attacks are declared.
  bool owes_attacks_now() const;
  bool owes_an_attack_from(Place stack) const;
  /// For each stack that still owes a mandatory attack, one attack that would satisfy it.
  std::vector<v1::DeclareAttack> mandatory_attacks() const;
  /// The end of the phase, or else an attack that must be declared first.
  v1::Order finishing_order() const;
};

/// Whether it is an action that spends nothing, and so commits no unit.
bool is_free_action(const Rulebook& book, const v1::Order& order);
bool has_marker(const KnownUnit& unit, MarkerSet markers);
/// Empty if the contact does not show it.
inline std::string_view side_of(const KnownContact& contact) {
  return contact.look().side();
}
const std::string& side_of(const v1::Contact& contact);

}  // namespace vedette
