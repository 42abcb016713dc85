#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

#include "rules/seat/seat_context.hpp"
#include "rules/seat/wire/wire.hpp"
#include "rules/umpire/disclosure/disclosure.hpp"

namespace vedette {

/// All that resolving one order works with.
struct ResolutionContext {
  Disclosure& disclosure;
  EventOutbox& outbox;
  const std::string& dice_secret;
  std::int64_t now_ms;
  /// The game was stored, and its contacts may have been judged by an earlier version.
  bool& contacts_may_be_stale;

  const Truth& truth() const { return disclosure.truth(); }
  const Scenario& scenario() const { return truth().scenario(); }
  const Rulebook& book() const { return scenario().book(); }
  /// The referee's knowledge, which has all that is not on the board.
  const Knowledge& facts() const { return outbox.known_to(referee_seat(scenario())); }
  SeatContext seat_context(SeatIndex seat) const {
    return {scenario().public_rules, outbox.known_to(seat), scenario().seat(seat)};
  }

  /// The seat that sees what the unit does, or for a patrol its side's own.
  SeatContext seat_context_of(UnitIndex unit) const {
    return seat_context(truth().is_patrol(unit) ? truth().counter(unit).side
                                                : truth().viewer_of(unit));
  }
  /// For a player's seat, here, and for what has passed a check in the next two.
  SideIndex side_of(SeatIndex seat) const { return scenario().side_of(seat); }
  Spot spot_of(const v1::Place& place) const { return spot_at(truth().board(), place).value(); }
  std::vector<UnitIndex> units_named(const Strings& ids) const;

  /// Whether the referee has corrected it in this phase's review, so that play leaves it alone.
  bool is_place_pinned(UnitIndex unit) const;
  bool is_strength_pinned(UnitIndex unit) const;

  /// What a roll made now is for, to which the caller adds the rest.
  std::string purpose_of(std::string_view kind) const;

  /// A place in a draw by lot. It follows from the id, and from nothing else in the draw.
  std::string lot_of(const std::string& id) const;

  void notify(std::optional<SideIndex> side, v1::Notice notice) const;
  /// One die that a row has a unit roll now. Asking again gives the same.
  int roll_for(const Rule& rule, UnitIndex unit, std::uint32_t sides = 6) const;
  /// Tells the unit's commander how that came out.
  void tell_of_roll(const Rule& rule, UnitIndex unit, int face, bool passed) const;

  /// Calls `alter(counter, unit)` on a copy of each unit's counter, and gives those that changed.
  template <class Alter>
  std::vector<Change> altered(std::span<const UnitIndex> units, Alter alter) const {
    std::vector<Change> changes;
    for (const UnitIndex unit : units) {
      changes.push_back({unit, truth().counter(unit)});
      alter(changes.back().counter, unit);
      if (changes.back().counter == truth().counter(unit)) changes.pop_back();
    }
    return changes;
  }

  /// Makes all those changes at once, in play.
  template <class Alter>
  void edit(std::span<const UnitIndex> units, Alter alter) const {
    const std::vector<Change> changes = altered(units, alter);
    if (!changes.empty()) disclosure.change(changes);
  }

  template <class Alter>
  void edit_desk(Alter alter) const {
    v1::Event event;
    alter(*event.mutable_desk_changed() = facts().desk());
    if (event.desk_changed().SerializeAsString() != facts().desk().SerializeAsString()) {
      outbox.to_referee(event);
    }
  }

  /// Takes the rulings and dice of units that have left the game off the desk.
  void tidy_desk() const;
};

struct Round;

/// The same, with who gave the order. It is what the resolvers in the table of order kinds get.
struct SenderContext : ResolutionContext {
  SeatIndex seat;
  const std::string& order_id;
  /// Where an order that makes units act is put, to happen together with any others.
  Round& round;

  const Seat& sender() const { return scenario().seat(seat); }
};

/// Removes from a repeated field the items that match.
template <class Field, class Matches>
void erase_from(Field& field, Matches matches) {
  field.erase(std::remove_if(field.begin(), field.end(), matches), field.end());
}

}  // namespace vedette
