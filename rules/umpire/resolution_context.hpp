#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

#include "rules/seat/seat_context.hpp"
#include "rules/seat/wire/wire.hpp"
#include "rules/umpire/disclosure/disclosure.hpp"

namespace vedette {

/// Everything needed to resolve one order.
struct ResolutionContext {
  Disclosure& disclosure;
  EventOutbox& outbox;
  const std::string& dice_secret;
  std::int64_t now_ms;
  /// True for a restored game, whose contacts may have been computed by an earlier version.
  bool& contacts_may_be_stale;

  const Truth& truth() const { return disclosure.truth(); }
  const Scenario& scenario() const { return truth().scenario(); }
  const Rulebook& book() const { return scenario().book(); }
  /// The referee's knowledge, which holds all the state that is not on the board.
  const Knowledge& facts() const { return outbox.known_to(referee_seat(scenario())); }
  SeatContext seat_context(SeatIndex seat) const {
    return {scenario().public_rules, outbox.known_to(seat), scenario().seat(seat)};
  }

  /// The context of the seat that shares the unit's sight. For a patrol, its side's own seat.
  SeatContext seat_context_of(UnitIndex unit) const {
    return seat_context(truth().is_patrol(unit) ? SideIndex{truth().counter(unit).side}
                                                : truth().viewer_of(unit));
  }
  /// `seat` must be a player's. The arguments of the next two must have passed an order check.
  SideIndex side_of(SeatIndex seat) const { return scenario().side_of(seat); }
  Spot spot_of(Place place) const { return spot_at(truth().board(), place).value(); }
  std::vector<UnitIndex> units_named(const Strings& ids) const;

  /// Whether the referee corrected this value in this phase's review, so play must not change it.
  bool is_place_pinned(UnitIndex unit) const;
  bool is_strength_pinned(UnitIndex unit) const;

  /// The start of a `roll_dice` purpose for a roll made now. The caller appends the details.
  std::string purpose_of(std::string_view kind) const;

  /// A random sort key for drawing lots. It depends on `id`, not on what else is in the draw.
  std::string lot_of(const std::string& id) const;

  /// Dated with this turn.
  v1::Event event_of(v1::Notice notice) const;
  /// Tells the seat's command and the referee, or with no seat everyone.
  void notify(std::optional<SeatIndex> seat, v1::Notice notice) const;
  /// Rolls one die for a rule and a unit. Repeating the call in the same phase gives the same face.
  int roll_for(const Rule& rule, UnitIndex unit, std::uint32_t sides = 6) const;
  /// Tells the unit's commander the result of such a roll.
  void tell_of_roll(const Rule& rule, UnitIndex unit, int face, bool passed) const;

  /// Calls `alter(counter, unit)` on a copy of each unit's counter, and returns those that changed.
  template <class Alter>
  std::vector<Change> altered(std::span<const UnitIndex> units, Alter alter) const {
    std::vector<Change> changes;
    for (const UnitIndex unit : units) {
      Counter counter = truth().counter(unit);
      alter(counter, unit);
      if (counter == truth().counter(unit)) continue;
      if (changes.empty()) changes.reserve(std::min<std::size_t>(units.size(), 16));
      changes.push_back({unit, counter});
    }
    return changes;
  }

  /// Applies the changes from `altered` all at once, through `Disclosure::change`.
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

  void stop_showing(std::span<const UnitIndex> units) const;

  /// Removes from the referee's desk the rulings and dice for units that have left the game.
  void tidy_desk() const;
};

struct Corrections;
struct Round;

/// A resolution context plus the order's sender. The resolvers in order_kinds.hpp receive this.
struct SenderContext : ResolutionContext {
  SeatIndex seat;
  const std::string& order_id;
  /// Collects what units do at the same instant. Null unless the kind of order can be sealed.
  Round* round = nullptr;
  /// The same for changes by hand. Null unless the order is a correction.
  Corrections* corrections = nullptr;

  const Seat& sender() const { return scenario().seat(seat); }
  /// What the truth is to call a unit that the sender adds.
  std::string id_for_new_unit(const std::string& own_id) const;
  /// Tells everyone what the sender did.
  void announce(v1::Announcement what, v1::Announced details = {}) const;
};

/// Removes from a repeated field the items that match.
template <class Field, class Matches>
void erase_from(Field& field, Matches matches) {
  field.erase(std::remove_if(field.begin(), field.end(), matches), field.end());
}

}  // namespace vedette
