#include "rules/seat/checks/site_check.hpp"

#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

std::vector<const KnownUnit*> own_units_within(const SeatContext& context, Length range,
                                               const Stand& stand) {
  const Board& board = context.board();
  std::vector<const KnownUnit*> units = context.knowledge.units_near(
      board, stand.at, range + (stand.base + context.knowledge.largest_base()) / 2);
  std::erase_if(units, [&](const KnownUnit* unit) {
    return !board.are_within(range, stand, stand_of(board, *unit));
  });
  return units;
}

/// Nobody could be warned off another side's place yet, so only the side's own are safe.
bool is_safe_in_deployment(const SeatContext& context, const Stand& stand) {
  const auto is_reserved_for_it = [&](const Zone& zone) {
    return zone.side == context.seat.side && zone.is_reserved() && zone.holds(stand);
  };
  const auto covers_it = [&](const KnownUnit* unit) {
    return length_of(unit->base()) >= stand.base;
  };
  return std::ranges::any_of(context.public_rules.zones, is_reserved_for_it) ||
         std::ranges::any_of(context.knowledge.units_at(place_of(context.board(), stand.at)),
                             covers_it);
}

}  // namespace

bool is_beside_own_units(const SeatContext& context, const Stand& stand) {
  return !own_units_within(context, context.board().beside(), stand).empty();
}

bool is_in_own_zone(const SeatContext& context, const Stand& stand) {
  return std::ranges::any_of(context.public_rules.zones, [&](const Zone& zone) {
    return zone.side == context.seat.side && zone.holds(stand);
  });
}

CheckResult check_referees_site(const SeatContext& context, const KnownUnit& unit,
                                const v1::Place& place, Length base) {
  if (auto found = check_place(context, place)) return found;
  if (unit.arrives() > 0) return {};
  const Stand stand{context.spot_of(place), base};
  for (const KnownUnit& other : context.knowledge.units()) {
    if (other.side() == unit.side() || other.arrives() > 0) continue;
    if (!context.board().overlap(stand, stand_of(context.board(), other))) continue;
    return fault(v1::REJECTION_CODE_OCCUPIED, "{} holds {}", quote(other.side()),
                 context.label(place));
  }
  // There is no sight during deployment, so the zone's owner could not be warned off this spot.
  const auto reserves_it = [&](const Zone& zone) {
    return zone.side != unit.side() && zone.setup == ZoneSetup::secret && zone.meets(stand);
  };
  if (!context.is_deploying() || std::ranges::none_of(context.public_rules.zones, reserves_it))
    return {};
  return fault(v1::REJECTION_CODE_WRONG_ZONE, "another side may still deploy at {}",
               context.label(place));
}

CheckResult check_players_site(const SeatContext& context, const v1::Place& place, Length base,
                               std::size_t count) {
  if (auto found = check_place(context, place)) return found;
  const Board& board = context.board();
  const Stand stand{context.spot_of(place), base};
  if (context.is_deploying() && !is_safe_in_deployment(context, stand)) {
    return fault(v1::REJECTION_CODE_WRONG_ZONE,
                 "{} is not in a zone where you set up, and deployment is not over",
                 context.label(place));
  }
  if (!is_in_own_zone(context, stand) && !is_beside_own_units(context, stand)) {
    return fault(v1::REJECTION_CODE_WRONG_ZONE,
                 "{} is neither in one of your zones nor beside one of your units",
                 context.label(place));
  }
  for (const KnownContact* contact : context.contacts_within(0, stand)) {
    if (!board.overlap(stand, stand_of(board, *contact))) continue;
    return fault(v1::REJECTION_CODE_OCCUPIED, "another side holds {}", context.label(place));
  }
  for (const KnownUnit* unit : own_units_within(context, 0, stand)) {
    if (board.overlap(stand, stand_of(board, *unit))) ++count;
  }
  return check_crowd(context, place, count);
}

}  // namespace vedette
