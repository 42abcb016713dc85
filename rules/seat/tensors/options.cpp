#include "rules/seat/tensors/options.hpp"

#include "rules/seat/checks/order_check.hpp"
#include "rules/seat/queries/legal_orders.hpp"
#include "rules/seat/queries/route.hpp"
#include "rules/seat/tensors/drafts.hpp"
#include "rules/seat/wire/place.hpp"

namespace vedette::tensors {
namespace {

/// Whether the order would be refused wherever it were aimed.
bool rules_out_every_aim(const v1::Rejection& rejection) {
  switch (rejection.code()) {
    case v1::REJECTION_CODE_WRONG_SEAT:
    case v1::REJECTION_CODE_NOT_YOUR_TURN:
    case v1::REJECTION_CODE_WRONG_PHASE:
    case v1::REJECTION_CODE_COMMITTED:
    case v1::REJECTION_CODE_ALREADY_MOVED:
    case v1::REJECTION_CODE_UNABLE: return true;
    default: return false;
  }
}

/// Tries a draft at the places where it might be legal. Each member that gives a bool gives
/// whether to go on.
class AimSearch {
 public:
  /// `found(cell)` is called with the draft aimed there, if `only` is set.
  AimSearch(const Options& options, v1::Order& draft, std::optional<Cell> only,
            std::function<bool(Cell)> found)
      : options_(options),
        context_(options.context),
        board_(context_.board()),
        cells_(options.cells),
        draft_(draft),
        only_(only),
        found_(std::move(found)) {
    if (options.unit != nullptr) stand_ = stand_of(board_, *options.unit);
  }

  bool run() {
    using enum Verb::Kind;
    switch (options_.verb.kind) {
      case move: return board_.is_table() ? try_moves_over_table() : try_moves_over_hexes();
      case march: return board_.is_table() ? try_marches_over_table() : try_marches_over_hexes();
      case face:
        return cells_.visit_near(stand_.at, cells_.side(), [&](Cell cell) {
          return cell == cells_.of(stand_.at) || try_middle(cell, true);
        });
      case assault:
        return std::ranges::all_of(context_.knowledge.attackers(), [&](auto* each) {
          return try_spot(context_.spot_of(each->target()));
        });
      case attack:
      case prepared_attack: return try_each(context_.neighbours_of(options_.unit->at()));
      case fire: return try_contacts(fire_range());
      case barrage: return try_contacts(barrage_range()) && try_within(barrage_range());
      case deploy: return try_zone();
      case act: return try_action(options_.action());
      default: return try_everywhere();
    }
  }

 private:
  static constexpr Length any_distance = 4 * static_cast<Length>(longest_measure) * whole_length;
  /// Few enough that no march is refused as too long.
  static constexpr std::size_t most_march_goals = longest_path;

  /// With `is_like_the_rest`, it needs no check of its own once another has passed.
  template <class Aim>
  bool try_with(Cell cell, bool is_like_the_rest, Aim aim) {
    if (only_ && cell != *only_) return true;
    if (!is_like_the_rest || !has_passed_) {
      aim();
      if (const auto rejection = check_order(context_, draft_))
        return !rules_out_every_aim(*rejection);
      has_passed_ = true;
    }
    return found_(cell);
  }

  bool try_at(Cell cell, Spot spot, bool is_like_the_rest = false) {
    return try_with(cell, is_like_the_rest, [&] { aim_at(draft_, options_, spot); });
  }
  bool try_spot(Spot spot) { return try_at(cells_.of(spot), spot); }
  bool try_middle(Cell cell, bool is_like_the_rest = false) {
    return try_with(cell, is_like_the_rest,
                    [&] { aim_at(draft_, options_, cells_.middle_of(cell)); });
  }

  bool try_each(const std::vector<Place>& places) {
    return std::ranges::all_of(places,
                               [&](Place place) { return try_spot(context_.spot_of(place)); });
  }

  bool try_everywhere() {
    if (only_) return try_middle(*only_);
    return cells_.visit_near(stand_.at, any_distance,
                             [&](Cell cell) { return try_middle(cell, true); });
  }

  bool try_within(Length range) {
    return cells_.visit_near(stand_.at, range + stand_.base, [&](Cell cell) {
      return !board_.are_within(range, stand_, {cells_.middle_of(cell)}) || try_middle(cell);
    });
  }

  bool try_contacts(Length range) {
    return std::ranges::all_of(context_.contacts_within(range, stand_), [&](const auto* contact) {
      return try_spot(context_.spot_of(contact->at()));
    });
  }

  Length barrage_range() const { return length_of(options_.unit->barrage_range()); }
  Length fire_range() const {
    return context_.public_rules.book.has<effect::MeasuresAfter>()
               ? any_distance
               : length_of(options_.unit->fire_range());
  }

  bool try_zone() {
    const Zone* zone = context_.public_rules.find_zone(options_.unit->zone());
    if (zone == nullptr || zone->setup == ZoneSetup::random) return true;
    if (!zone->box) return std::ranges::all_of(zone->hexes, [&](Hex hex) { return try_spot(hex); });
    // A zone may be too narrow to hold the middle of any cell.
    const Box room = zone->box->grown(-(stand_.base + 1) / 2);
    return cells_.visit_near(stand_.at, any_distance, [&](Cell cell) {
      const Point middle = cells_.middle_of(cell).point();
      const Point nearest{std::min(std::max(middle.x, room.least.x), room.most.x),
                          std::min(std::max(middle.y, room.least.y), room.most.y)};
      return !board_.contains(nearest) || cells_.of(nearest) != cell || try_at(cell, nearest);
    });
  }

  bool try_action(const Action& action) {
    if (!try_each(likely_targets(context_, action, options_.unit))) return false;
    if (options_.unit == nullptr || action.does == ActionKind::search) return true;
    return action.range == 0 && action.terrain.empty()
               ? try_everywhere()
               : try_within(action.range == 0 ? any_distance : action.range);
  }

  Movement movement_left() const { return Movement::from_points(options_.unit->movement_left()); }
  Mobility mobility() const { return {{context_.traits_of(*options_.unit)}}; }

  bool try_moves_over_hexes() {
    const PublicRules& public_rules = context_.public_rules;
    const bool has_a_free_course = !public_rules.book.has<effect::HoldsCourse>();
    auto& path = *draft_.mutable_move()->mutable_path();
    return visit_reach(context_, stand_, mobility(), movement_left(), [&](const Reached& reached) {
      // Only a place that holds other units can lack room.
      const bool is_plain = has_a_free_course && reached.steps <= longest_path &&
                            (public_rules.stacking_limit == 0 ||
                             context_.crowd_at({board_, reached.spot}, draft_.move().units()) == 0);
      return try_with(cells_.of(reached.spot), is_plain, [&] {
        path.Clear();
        for (const Spot spot : reached.path()) *path.Add() = place_of(board_, spot);
      });
    });
  }

  /// A cell that holds a contact stands for base contact with it.
  bool try_moves_over_table() {
    const Point from = stand_.at.point();
    const Length farthest = farthest_for(context_.public_rules.movement_costs, movement_left());
    for (const auto* contact : context_.contacts_within(farthest, stand_)) {
      const Stand other = stand_of(board_, *contact);
      const Length gap = board_.gap(stand_, other);
      if (gap <= board_.table().gauge.contact) continue;
      const Point way = other.at.point() - from;
      if (!try_at(cells_.of(other.at), from + scaled(way, gap, distance({}, way)))) return false;
    }
    // A slow unit goes part of the way to the cells around it.
    const auto try_towards = [&](Cell cell) {
      const Point way = cells_.middle_of(cell).point() - from;
      const Length whole = distance({}, way);
      const Length part = std::min(whole, movement_left().worth);
      return cell == cells_.of(from) || (try_at(cell, from + scaled(way, part, whole)) &&
                                         try_at(cell, from + scaled(way, part / 2, whole)));
    };
    return cells_.visit_near(from, cells_.side(), try_towards) &&
           cells_.visit_near(from, farthest, [&](Cell cell) {
             const Point to = cells_.middle_of(cell).point();
             return to == from || distance(from, to) > farthest || try_middle(cell);
           });
  }

  bool try_marches_over_hexes() {
    const Mobility marcher = mobility();
    const Movement dearest_step = Movement::from_points(options_.unit->movement());
    // On a larger map, the search for the way may give up.
    const bool is_always_found = cells_.size() <= longest_route_search;
    std::vector<Spot> reached{stand_.at};
    std::vector<bool> is_reached(cells_.size());
    is_reached[cells_.of(stand_.at)] = true;
    for (std::size_t next = 0; next < reached.size() && reached.size() < most_march_goals; ++next) {
      const Hex from = reached[next].hex();
      for (const Hex way : hex_directions) {
        const Hex to = from + way;
        if (!board_.contains(to) || is_reached[cells_.of(to)] || context_.is_barred({from}, to))
          continue;
        const Leg leg = context_.public_rules.leg(from, to, marcher);
        if (leg.barrier != nullptr || leg.cost > dearest_step) continue;
        is_reached[cells_.of(to)] = true;
        reached.emplace_back(to);
        if (!try_at(cells_.of(to), to, is_always_found)) return false;
      }
    }
    return true;
  }

  /// Only in straight lines, since finding a way round takes a long search.
  bool try_marches_over_table() {
    const Mobility marcher = mobility();
    const MovementCosts& costs = context_.public_rules.movement_costs;
    const auto bars = [&](Terrain terrain) {
      return !costs.move_costs[static_cast<std::size_t>(terrain)].for_unit(marcher.traits.front());
    };
    const bool is_open =
        !bars(bare_ground) && std::ranges::none_of(board_.table().areas(), bars, &Area::terrain);
    return cells_.visit_near(stand_.at, any_distance, [&](Cell cell) {
      if (cell == cells_.of(stand_.at) || (only_ && cell != *only_)) return true;
      if (!is_open &&
          context_.public_rules.leg(stand_.at, cells_.middle_of(cell), marcher).barrier != nullptr)
        return true;
      return try_middle(cell, true);
    });
  }

  const Options& options_;
  const SeatContext& context_;
  const Board& board_;
  const Cells& cells_;
  v1::Order& draft_;
  std::optional<Cell> only_;
  std::function<bool(Cell)> found_;
  Stand stand_;
  bool has_passed_ = false;
};

std::optional<v1::Order> first_legal(const Options& options, std::optional<Cell> only) {
  std::optional<v1::Order> draft = draft_for(options);
  if (!draft) return draft;
  bool is_legal = false;
  if (options.verb.is_aimed) {
    AimSearch(options, *draft, only, [&](Cell) {
      is_legal = true;
      return false;
    }).run();
  } else {
    is_legal = !check_order(options.context, *draft);
  }
  if (!is_legal) draft.reset();
  return draft;
}

}  // namespace

bool Options::any() const {
  return first_legal(*this, std::nullopt).has_value();
}

void Options::visit_aims(const std::function<void(Cell)>& found) const {
  std::optional<v1::Order> draft = draft_for(*this);
  if (!draft) return;
  AimSearch(*this, *draft, std::nullopt, [&](Cell cell) {
    found(cell);
    return true;
  }).run();
}

std::optional<v1::Order> Options::order(Cell aim) const {
  return first_legal(*this, aim);
}

}  // namespace vedette::tensors
