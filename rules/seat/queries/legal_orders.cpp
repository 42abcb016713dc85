#include "rules/seat/queries/legal_orders.hpp"

#include <set>

#include "rules/board/table/cloud.hpp"
#include "rules/seat/checks/march_check.hpp"
#include "rules/seat/checks/order_check.hpp"
#include "rules/seat/order_kinds.hpp"
#include "rules/seat/wire/wire.hpp"

namespace vedette {
namespace {

constexpr std::size_t most_units_in_brief = 2000;
constexpr int most_orders_listed = 1000;

/// The middle of the area, or else a point just inside one of its corners.
std::optional<Point> point_within(const Tabletop& table, const Outline& outline) {
  std::vector<Point> points{middle_of(outline)};
  for (std::size_t index = 0; index < outline.size(); ++index) {
    const Point corner = outline[(index + 1) % outline.size()];
    const Point inwards = outline[index] + outline[(index + 2) % outline.size()] - corner - corner;
    points.push_back(corner + scaled(inwards, 1, 100));
  }
  const auto found = std::ranges::find_if(
      points, [&](Point point) { return encloses(outline, point) && table.contains(point); });
  return found == points.end() ? std::nullopt : std::optional(*found);
}

/// A place in each of the nearest pieces of that terrain, the nearest first.
std::vector<Spot> pieces_of(const Board& board, TerrainSet terrain, Spot near) {
  constexpr int hexes_searched = 8;
  constexpr std::size_t most_pieces = 20;
  std::vector<Spot> spots;
  if (board.is_table()) {
    for (const Area& area : board.table().areas()) {
      if (!terrain.has(area.terrain)) continue;
      if (const auto point = point_within(board.table(), area.outline)) spots.emplace_back(*point);
    }
  } else {
    for (const Hex offset : offsets_within(hexes_searched)) {
      if (board.terrain_at(near.hex() + offset).any_of(terrain))
        spots.emplace_back(near.hex() + offset);
    }
  }
  std::ranges::sort(spots, {},
                    [&](Spot spot) { return std::pair(board.gap({near}, {spot}), spot); });
  spots.resize(std::min(spots.size(), most_pieces));
  return spots;
}

class LegalOrderLister {
 public:
  LegalOrderLister(const SeatContext& context, const v1::AskLegalOrders& question)
      : context_(context), question_(question) {}

  v1::LegalOrders list() && {
    if (question_.units().empty() && question_.skip() == 0) list_for_seat();
    const std::vector<const KnownUnit*> units =
        question_.units().empty() ? units_commanded() : units_named(question_.units());
    const std::size_t first = std::min<std::size_t>(question_.skip(), units.size());
    const std::size_t end = std::min(
        first + (question_.brief() ? most_units_in_brief : most_units_listed), units.size());
    for (const KnownUnit* unit : std::span(units).subspan(first, end - first)) list_for(*unit);
    if (end < units.size()) {
      legal_.set_truncated(true);
      legal_.set_next(static_cast<std::uint32_t>(end));
    }
    return std::move(legal_);
  }

 private:
  void list_for(const KnownUnit& unit) {
    list_moves(unit);
    if (!question_.brief()) list_ways_to_stay(unit);
    list_attacks(unit);
    list_shots(unit);
    if (question_.brief()) return;
    list_settings(unit);
    for (const Action& action : context_.public_rules.book.actions) {
      if (action.does != ActionKind::examine) list_act(action, &unit);
    }
  }

  std::vector<const KnownUnit*> units_commanded() const {
    std::vector<const KnownUnit*> units;
    for (const KnownUnit& unit : context_.knowledge.units()) {
      if (context_.commands(unit)) units.push_back(&unit);
    }
    return units;
  }

  std::vector<const KnownUnit*> units_named(const Strings& ids) const {
    std::set<const KnownUnit*> units;
    for (const std::string& id : ids) {
      const KnownUnit* unit = context_.knowledge.unit(id);
      if (unit != nullptr && context_.commands(*unit)) units.insert(unit);
    }
    return {units.begin(), units.end()};
  }

  bool is_legal(const v1::Order& order) const { return !check_order(context_, order); }

  v1::OrderTemplate& add_template(const v1::Order& example, const std::string& unit) {
    v1::OrderTemplate& added = *legal_.add_templates();
    added.set_kind(name_of_kind(example));
    added.set_unit(unit);
    added.set_action(example.act().action());
    return added;
  }

  void add_order(const v1::Order& order) {
    if (question_.brief() || legal_.truncated() || !seen_.insert(order.SerializeAsString()).second)
      return;
    if (legal_.orders_size() < most_orders_listed) {
      *legal_.add_orders() = order;
    } else {
      legal_.set_truncated(true);
    }
  }

  void offer(const v1::Order& order, const std::string& unit) {
    if (!is_legal(order)) return;
    add_template(order, unit);
    add_order(order);
  }

  /// Tries `order` with each of `places` in `aim`, which is a field of it. Null if none is legal.
  v1::OrderTemplate* offer_each(const v1::Order& order, v1::Place& aim,
                                const std::vector<Place>& places, const std::string& unit) {
    v1::OrderTemplate* added = nullptr;
    for (const Place place : places) {
      aim = place.message();
      if (!is_legal(order)) continue;
      if (added == nullptr) added = &add_template(order, unit);
      *added->add_places() = aim;
      add_order(order);
      if (question_.brief() && !unit.empty()) break;
    }
    return added;
  }

  std::vector<Place> around(const KnownUnit& unit) const {
    std::vector<Place> places;
    for (const Spot spot : context_.board().steps_from(context_.spot_of(unit.at()))) {
      places.emplace_back(context_.board(), spot);
    }
    return places;
  }

  void list_for_seat() {
    v1::Order order;
    order.mutable_end_phase();
    offer(order, "");
    // Concede gets only a template, so that a client that picks orders at random does not resign.
    order.mutable_concede();
    if (is_legal(order)) add_template(order, "");
    if (!question_.brief()) list_for_later_turns();

    std::set<Spot> listed;
    std::vector<Place> targets;
    for (const KnownUnit* unit : context_.knowledge.attackers()) {
      if (listed.insert(context_.spot_of(unit->target())).second) targets.push_back(unit->target());
    }
    offer_each(order, *order.mutable_assault()->mutable_target(), targets, "");

    for (const Action& action : context_.public_rules.book.actions) {
      if (action.does == ActionKind::examine) list_act(action, nullptr);
    }

    bool can_withdraw = false;
    for (const v1::SealedOrder& sealed : context_.knowledge.sealed().all()) {
      if (can_withdraw && (question_.brief() || legal_.truncated())) break;
      order.mutable_withdraw()->set_order_id(sealed.order().id());
      if (sealed.seat() != context_.seat.name || !is_legal(order)) continue;
      if (!std::exchange(can_withdraw, true)) add_template(order, "");
      add_order(order);
    }
  }

  void list_for_later_turns() {
    v1::Order order;
    order.mutable_wait();
    if (context_.is_awaited() && is_legal(order)) add_template(order, "");
    order.mutable_letter()->set_enclose_map(true);
    const bool can_write = std::ranges::any_of(context_.public_rules.seats, [&](const Seat& seat) {
      order.mutable_letter()->set_to(seat.name);
      return is_legal(order);
    });
    if (can_write) add_template(order, "");
  }

  void list_moves(const KnownUnit& unit) {
    v1::Order order;
    order.mutable_move()->add_units(unit.id());
    v1::OrderTemplate* added =
        offer_each(order, *order.mutable_move()->add_path(), around(unit), unit.id());
    if (context_.board().is_table() && unit.movement_left() > 0) {
      // The unit may lack the movement for a whole step, but can still move part of one.
      *order.mutable_move()->mutable_path(0) = unit.at().message();
      if (added == nullptr && is_legal(order)) added = &add_template(order, unit.id());
      if (added != nullptr) added->set_range(unit.movement_left());
    } else if (added == nullptr && unit.movement_left() > 0 &&
               can_pass_through_friends(order, unit)) {
      add_template(order, unit.id());
    }
  }

  /// A unit that has no room to stop next to where it is may find some farther on.
  bool can_pass_through_friends(v1::Order move, const KnownUnit& unit) const {
    return std::ranges::any_of(around(unit), [&](Place step) {
      *move.mutable_move()->mutable_path(0) = step.message();
      const auto found = check_order(context_, move);
      return found && found->code() == v1::REJECTION_CODE_OVERSTACKED;
    });
  }

  void list_ways_to_stay(const KnownUnit& unit) {
    v1::Order order;
    order.mutable_end_movement()->add_units(unit.id());
    if (unit.movement_left() > 0) offer(order, unit.id());
    order.mutable_dig_in()->add_units(unit.id());
    offer(order, unit.id());
  }

  void list_attacks(const KnownUnit& unit) {
    if (!context_.phase_allows(Activity::declare_attack)) return;
    const auto attackers = context_.attackers_at(unit.at());
    if (std::ranges::find(attackers, &unit) == attackers.end()) return;
    v1::Order order;
    v1::DeclareAttack& attack = *order.mutable_declare_attack();
    *attack.mutable_stack() = unit.at().message();
    v1::OrderTemplate* added =
        offer_each(order, *attack.mutable_target(), context_.neighbours_of(unit.at()), unit.id());
    if (added == nullptr) return;
    added->set_required(context_.owes_an_attack_from(unit.at()));
    attack.set_prepared(true);
    for (const v1::Place& target : added->places()) {
      *attack.mutable_target() = target;
      if (is_legal(order)) add_order(order);
    }
  }

  std::vector<Place> contacts_within(double range, const KnownUnit& unit) const {
    std::vector<Place> places;
    for (const KnownContact* contact :
         context_.contacts_within(length_of(range), stand_of(context_.board(), unit)))
      places.push_back(contact->at());
    return places;
  }

  std::vector<Place> all_contacts() const {
    std::vector<Place> places;
    for (const KnownContact& contact : context_.knowledge.contacts())
      places.push_back(contact.at());
    return places;
  }

  void list_shots(const KnownUnit& unit) {
    v1::Order order;
    order.mutable_fire()->add_units(unit.id());
    if (context_.phase_allows(Activity::fire)) {
      const bool may_fall_short =
          !question_.brief() && context_.public_rules.book.has<effect::MeasuresAfter>();
      offer_each(order, *order.mutable_fire()->mutable_target(),
                 may_fall_short ? all_contacts() : contacts_within(unit.fire_range(), unit),
                 unit.id());
    }
    if (unit.barrage_range() == 0) return;

    // Probe with the unit's own place. It is always in range and OCCUPIED is the last check, so
    // that rejection means that the unit can fire.
    order.mutable_barrage()->add_units(unit.id());
    *order.mutable_barrage()->mutable_target() = unit.at().message();
    if (check_order(context_, order).value().code() != v1::REJECTION_CODE_OCCUPIED) return;
    add_template(order, unit.id()).set_range(unit.barrage_range());
    if (question_.brief()) return;
    for (const Place target : contacts_within(unit.barrage_range(), unit)) {
      *order.mutable_barrage()->mutable_target() = target.message();
      if (is_legal(order)) add_order(order);
    }
  }

  /// `unit` is null for an action of the whole side.
  void list_act(const Action& action, const KnownUnit* unit) {
    const std::string id = unit == nullptr ? "" : unit->id();
    v1::Order order;
    order.mutable_act()->set_action(action.name);
    if (unit != nullptr) order.mutable_act()->add_units(id);
    if (!action.aimed) {
      offer(order, id);
      return;
    }
    v1::OrderTemplate* added = offer_each(order, *order.mutable_act()->mutable_target(),
                                          likely_targets(context_, action, unit), id);
    if (added != nullptr) added->set_range(units_in(action.range));
  }

  void list_settings(const KnownUnit& unit) {
    v1::Order order;
    order.mutable_deploy()->add_units(unit.id());
    if (const Zone* zone = context_.public_rules.find_zone(unit.zone())) {
      const Spot first = zone->at_first_spot(stand_of(context_.board(), unit)).at;
      *order.mutable_deploy()->mutable_at() = place_of(context_.board(), first);
      const auto refused = check_order(context_, order);
      // These refusals are of the place that was tried, and not of deploying.
      const bool may_deploy = !refused || refused->code() == v1::REJECTION_CODE_OVERSTACKED ||
                              refused->code() == v1::REJECTION_CODE_IMPASSABLE;
      if (may_deploy) add_template(order, unit.id()).set_zone(zone->id);
    }
    order.mutable_choose_top()->set_unit(unit.id());
    if (context_.knowledge.units_at(unit.at()).size() > 1) offer(order, unit.id());
    order.mutable_set_standing_orders()->add_units(unit.id());
    if (is_legal(order)) add_template(order, unit.id());
    order.mutable_march()->add_units(unit.id());
    if (!check_marchers({context_}, order.march().units())) add_template(order, unit.id());
  }

  const SeatContext& context_;
  const v1::AskLegalOrders& question_;
  /// Orders already listed. Otherwise each unit of a stack would repeat the stack's attacks.
  std::set<std::string> seen_;
  v1::LegalOrders legal_;
};

}  // namespace

std::vector<Place> likely_targets(const SeatContext& context, const Action& action,
                                  const KnownUnit* unit) {
  const Board& board = context.board();
  std::vector<Spot> spots;
  if (action.does == ActionKind::search) {
    spots = pieces_of(board, action.terrain, context.spot_of(unit->at()));
  } else {
    for (const KnownContact& contact : context.knowledge.contacts()) {
      if (!context.is_colleague(contact)) spots.push_back(context.spot_of(contact.at()));
    }
    if (unit != nullptr) spots.push_back(context.spot_of(unit->at()));
  }
  std::vector<Place> places;
  places.reserve(spots.size());
  for (const Spot spot : spots) places.emplace_back(board, spot);
  return places;
}

v1::LegalOrders legal_orders(const SeatContext& context, const v1::AskLegalOrders& question) {
  return LegalOrderLister(context, question).list();
}

v1::LegalOrders legal_orders_of_all(const SeatContext& context, v1::AskLegalOrders question) {
  v1::LegalOrders all;
  do {
    v1::LegalOrders page = legal_orders(context, question);
    question.set_skip(page.next());
    page.set_truncated(page.truncated() && page.orders_size() == most_orders_listed);
    page.clear_next();
    all.MergeFrom(page);
  } while (question.skip() != 0);
  return all;
}

}  // namespace vedette
