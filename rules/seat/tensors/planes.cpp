#include "rules/seat/tensors/planes.hpp"

#include <array>
#include <cmath>
#include <cstring>
#include <numbers>

#include "rules/seat/hazards.hpp"
#include "rules/seat/tensors/ground_planes.hpp"
#include "rules/seat/wire/board_wire.hpp"
#include "rules/seat/wire/place.hpp"

namespace vedette::tensors {
namespace {

enum class Plane : std::uint8_t {
  turn,
  phase,
  deploying,
  zone,
  units,
  strength,
  movement_left,
  fire_range,
  can_fire,
  barrage,
  dummy,
  dug_in,
  attacking,
  target,
  sealed,
  marching,
  arriving,
  holding_fire,
  opportunity_fire,
  halting,
  facing_east,
  facing_north,
  friends,
  contacts,
  observed,
  enemy_units,
  enemy_strength,
  last_known,
  hazard,
  smoke,
  light,
  chosen,
  chosen_strength,
  chosen_movement
};
constexpr std::array plane_names{"turn",
                                 "phase",
                                 "deploying",
                                 "zone",
                                 "units",
                                 "strength",
                                 "movement_left",
                                 "fire_range",
                                 "can_fire",
                                 "barrage",
                                 "dummy",
                                 "dug_in",
                                 "attacking",
                                 "target",
                                 "sealed",
                                 "marching",
                                 "arriving",
                                 "holding_fire",
                                 "opportunity_fire",
                                 "halting",
                                 "facing_east",
                                 "facing_north",
                                 "friends",
                                 "contacts",
                                 "observed",
                                 "enemy_units",
                                 "enemy_strength",
                                 "last_known",
                                 "hazard",
                                 "smoke",
                                 "light",
                                 "chosen",
                                 "chosen_strength",
                                 "chosen_movement"};
static_assert(plane_names.size() == static_cast<std::size_t>(Plane::chosen_movement) + 1);

/// By doubling, which is several times as quick as the loop that GCC makes at -O2.
void flood(std::span<float> values, float value) {
  values.front() = value;
  for (std::size_t done = 1; done < values.size(); done *= 2)
    std::copy_n(values.data(), std::min(done, values.size() - done), &values[done]);
}

class Canvas {
 public:
  Canvas(const Cells& cells, const SeatContext& context, std::span<float> values)
      : cells_(cells), context_(context), values_(values) {}

  void draw_turn() {
    const v1::Turn& turn = context_.knowledge.turn();
    const PublicRules& public_rules = context_.public_rules;
    flood(plane(Plane::turn), share(turn.number(), public_rules.turns));
    flood(plane(Plane::phase), share(turn.phase_index(), public_rules.phases.size()));
    if (context_.is_deploying()) flood(plane(Plane::deploying), 1);
  }

  void draw_unit(const KnownUnit& unit) {
    if (unit.in_tray()) return;
    const Cell cell = cell_of(unit.at());
    if (unit.arrives() > 0) {
      count(Plane::arriving, cell, 1);
      return;
    }
    if (!context_.commands(unit)) {
      mark(Plane::friends, cell);
      return;
    }
    count(Plane::units, cell, 1);
    count(Plane::strength, cell, unit.strength() / usual_strength);
    mark(Plane::movement_left, cell, movement_of(unit));
    mark(Plane::fire_range, cell, bounded(in_cells(unit.fire_range()) / 4));
    mark_if(Plane::can_fire, cell,
            unit.fire_range() > 0 && !has_marker(unit, {Marker::fired, Marker::faltered}));
    mark_if(Plane::barrage, cell, unit.barrage_range() > 0);
    mark_if(Plane::dummy, cell, unit.dummy());
    mark_if(Plane::dug_in, cell, has_marker(unit, {Marker::fieldwork, Marker::digging}));
    mark_if(Plane::attacking, cell, has_marker(unit, attack_markers));
    mark_if(Plane::sealed, cell, context_.knowledge.has_sealed_order(unit.id()));
    mark_if(Plane::marching, cell, unit.has_march());
    const v1::FireDiscipline fire = unit.standing_orders().fire();
    mark_if(Plane::holding_fire, cell, fire == v1::FIRE_DISCIPLINE_HOLD);
    mark_if(Plane::opportunity_fire, cell, fire == v1::FIRE_DISCIPLINE_OPPORTUNITY);
    mark_if(Plane::halting, cell, unit.standing_orders().halt_on_contact());
    if (unit.has_target()) mark(Plane::target, cell_of(unit.target()));
    if (!context_.board().is_table()) return;
    const double angle = unit.facing() * std::numbers::pi / 180;
    plane(Plane::facing_east)[cell] = share(1 + std::sin(angle), 2);
    plane(Plane::facing_north)[cell] = share(1 + std::cos(angle), 2);
  }

  void draw_contact(const KnownContact& contact) {
    const Cell cell = cell_of(contact.at());
    if (context_.is_friend(contact)) {
      mark(Plane::friends, cell);
      return;
    }
    mark(Plane::contacts, cell);
    mark_if(Plane::observed, cell, contact.observed());
    count(Plane::enemy_units, cell, contact.look().units);
    count(Plane::enemy_strength, cell,
          static_cast<double>(contact.look().strength) / usual_strength);
  }

  void draw_mark(const KnownContact& last) {
    if (context_.is_friend(last)) return;
    const std::uint32_t now = context_.knowledge.turn().number();
    mark(Plane::last_known, cell_of(last.at()), share(1, 1 + now - std::min(last.turn(), now)));
  }

  void draw_hazard(const v1::Hazard& hazard) {
    if (hazard.has_at()) mark(Plane::hazard, cell_of(hazard.at()));
  }

  void draw_cloud(const Cloud& cloud) {
    const Point middle = middle_of(cloud.outline);
    const Tabletop& table = context_.board().table();
    const Point start{std::clamp<Length>(middle.x, 0, table.width),
                      std::clamp<Length>(middle.y, 0, table.depth)};
    Length reach = 0;
    for (const Point corner : cloud.outline) reach = std::max(reach, distance(start, corner));
    cells_.visit_near(start, reach, [&](Cell cell) {
      mark_if(cloud.kind == CloudKind::smoke ? Plane::smoke : Plane::light, cell,
              cell == cells_.of(start) || encloses(cloud.outline, cells_.middle_of(cell).point()));
      return true;
    });
  }

  void draw_chosen(const KnownUnit& unit) {
    const Cell cell = cell_of(unit.at());
    mark(Plane::chosen, cell);
    count(Plane::chosen_strength, cell, unit.strength() / usual_strength);
    mark(Plane::chosen_movement, cell, movement_of(unit));
    const Zone* zone = context_.public_rules.find_zone(unit.zone());
    if (zone == nullptr || (!context_.is_deploying() && unit.arrives() == 0)) return;
    for (const Hex hex : zone->hexes) mark(Plane::zone, cells_.of(hex));
    for (Cell each = 0; zone->box && each < cells_.size(); ++each)
      mark_if(Plane::zone, each, zone->holds({cells_.middle_of(each)}));
  }

 private:
  static constexpr double usual_strength = 8;

  static float share(auto part, auto whole) {
    return whole > 0 ? std::clamp(static_cast<float>(part) / static_cast<float>(whole), 0.F, 1.F)
                     : 0;
  }
  /// A half for 1, and never more than 1.
  static float bounded(double amount) { return static_cast<float>(amount / (amount + 1)); }
  static float movement_of(const KnownUnit& unit) {
    return share(unit.movement_left(), unit.movement());
  }

  double in_cells(double length) const { return length / units_in(cells_.side()); }
  Cell cell_of(Place place) const { return cells_.of(context_.spot_of(place)); }
  std::span<float> plane(Plane which) const {
    return values_.subspan(static_cast<std::size_t>(which) * cells_.size(), cells_.size());
  }

  void mark(Plane which, Cell cell, float value = 1) {
    plane(which)[cell] = std::max(plane(which)[cell], value);
  }
  void mark_if(Plane which, Cell cell, bool holds) {
    if (holds) mark(which, cell);
  }
  /// Adds to an amount that is kept `bounded`.
  void count(Plane which, Cell cell, double amount) {
    float& value = plane(which)[cell];
    if (value < 1) value = bounded(value / (1.0 - value) + amount);
  }

  const Cells& cells_;
  const SeatContext& context_;
  std::span<float> values_;
};

}  // namespace

Planes::Planes(const v1::Briefing& briefing, const PublicRules& public_rules,
               const ActionSpace& space) {
  for (const auto& [name, values] : ground_planes(briefing, public_rules, space.cells)) {
    names_.push_back(name);
    ground_.insert(ground_.end(), values.begin(), values.end());
  }
  names_.insert(names_.end(), plane_names.begin(), plane_names.end());
  for (const Verb& verb : space.verbs) {
    if (verb.is_aimed) names_.push_back("aiming:" + verb.name);
  }
}

void Planes::draw(const ActionSpace& space, const SeatContext& context, const Choice& choice,
                  std::span<float> values) const {
  std::copy_n(ground_.data(), ground_.size(), values.data());
  values = values.subspan(ground_.size());
  std::memset(values.data(), 0, values.size_bytes());

  const Knowledge& knowledge = context.knowledge;
  Canvas canvas(space.cells, context, values);
  canvas.draw_turn();
  for (const KnownUnit& unit : knowledge.units()) canvas.draw_unit(unit);
  for (const KnownContact& contact : knowledge.contacts()) canvas.draw_contact(contact);
  for (const KnownContact& mark : knowledge.last_known()) canvas.draw_mark(mark);
  for (const v1::Hazard& hazard : knowledge.hazards()) canvas.draw_hazard(hazard);
  for (const v1::Cloud& cloud : knowledge.clouds().clouds()) canvas.draw_cloud(cloud_in(cloud));
  if (choice.unit) canvas.draw_chosen(knowledge.units()[*choice.unit]);
  if (!choice.verb) return;
  const auto earlier = static_cast<std::size_t>(
      std::ranges::count_if(std::span(space.verbs).first(*choice.verb), &Verb::is_aimed));
  const std::size_t cells = space.cells.size();
  flood(values.subspan((plane_names.size() + earlier) * cells, cells), 1.F);
}

}  // namespace vedette::tensors
