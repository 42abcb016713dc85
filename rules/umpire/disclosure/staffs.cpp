#include "rules/umpire/disclosure/staffs.hpp"

#include "rules/seat/wire/place.hpp"

namespace vedette {
namespace {

/// It reads the seat's own knowledge, so no hidden unit has a part in the choice.
const KnownUnit* choose_headquarters(const Scenario& scenario, const Knowledge& known,
                                     const std::string& seat) {
  const auto can_serve = [](const KnownUnit* unit) {
    return unit != nullptr && unit->arrives() == 0 && !unit->dummy();
  };
  if (const auto named = scenario.commanders.find(seat); named != scenario.commanders.end()) {
    for (const std::string& id : named->second.headquarters) {
      if (can_serve(known.unit(id))) return known.unit(id);
    }
  }
  const KnownUnit* chosen = known.unit(known.post().staff_of(seat).headquarters());
  if (can_serve(chosen)) return chosen;
  chosen = nullptr;
  for (const KnownUnit& unit : known.units()) {
    if (!can_serve(&unit)) continue;
    if (std::ranges::count(unit.traits(), "hq") > 0) return &unit;
    if (chosen == nullptr) chosen = &unit;
  }
  return chosen;
}

}  // namespace

void report_staffs(const Truth& truth, EventOutbox& outbox) {
  const Scenario& scenario = truth.scenario();
  if (!scenario.has_couriers()) return;
  std::map<SeatIndex, UnitIndex> posts;
  for (const Viewer seat : truth.viewers()) {
    if (const KnownUnit* unit =
            choose_headquarters(scenario, outbox.known_to(seat), scenario.seat(seat).name))
      posts[seat] = truth.find_unit(truth.true_id(seat, unit->id())).value();
  }
  for (const Viewer seat : truth.viewers()) {
    const v1::Staff& was = staff_of(scenario, outbox, seat);
    v1::Staff staff = was;
    staff.set_seat(scenario.seat(seat).name);
    staff.set_headquarters(posts.contains(seat) ? truth.card(posts[seat]).id : "");
    staff.clear_together();
    // While units can be put anywhere, a headquarters could search its zone for the others.
    if (posts.contains(seat) && truth.moment().turn > 0) {
      const Counter& own = truth.counter(posts[seat]);
      if (!staff.has_first_at()) *staff.mutable_first_at() = place_of(truth.board(), own.at);
      for (const auto& [other, unit] : posts) {
        const Counter& theirs = truth.counter(unit);
        if (other != seat && scenario.are_friends(own.side, theirs.side) &&
            truth.board().are_within(scenario.public_rules.couriers->together, own.stand(),
                                     theirs.stand()))
          staff.add_together(scenario.seat(other).name);
      }
    }
    if (staff.SerializeAsString() != was.SerializeAsString())
      tell_of_staff(outbox, seat, std::move(staff));
  }
}

std::optional<UnitIndex> headquarters_of(const Truth& truth, const EventOutbox& outbox,
                                         SeatIndex seat) {
  return truth.find_unit(staff_of(truth.scenario(), outbox, seat).headquarters());
}

const v1::Staff& staff_of(const Scenario& scenario, const EventOutbox& outbox, SeatIndex seat) {
  return outbox.known_to(referee_seat(scenario)).post().staff_of(scenario.seat(seat).name);
}

void tell_of_staff(EventOutbox& outbox, SeatIndex seat, v1::Staff staff) {
  v1::Event event;
  *event.mutable_staff_changed() = std::move(staff);
  outbox.to_seat_and_referee(seat, event);
}

}  // namespace vedette
