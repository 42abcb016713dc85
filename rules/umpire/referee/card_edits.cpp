#include "rules/umpire/referee/card_edits.hpp"

#include "rules/seat/checks/card_check.hpp"
#include "rules/umpire/state/own_view.hpp"

namespace vedette {
namespace {

void set_factors(v1::Face& face, const std::string& factors) {
  Face printed = face_with(factors);
  printed.picture = face.picture();
  face = message_of(printed);
}

void turn_face_up(const v1::EditUnit& edit, v1::Unit& unit) {
  if (edit.has_face()) unit.set_face(edit.face());
  if (edit.has_factors() && unit.faces().empty()) unit.add_faces();
  if (unit.faces().empty() || (!edit.has_face() && !edit.has_factors())) return;
  v1::Face& face = *unit.mutable_faces(static_cast<int>(unit.face()));
  if (edit.has_factors()) {
    // A scenario that gave the unit a strength or a movement has set that apart from its factors.
    const Face was = face_with(face.factors());
    const bool is_strength_apart = was.strength && !face.has_strength();
    const bool is_movement_apart = was.movement && !face.has_movement();
    set_factors(face, edit.factors());
    if (is_strength_apart) face.clear_strength();
    if (is_movement_apart) face.clear_movement();
  }
  if (face.has_strength()) unit.set_strength(face.strength());
  if (!face.has_movement()) return;
  unit.set_movement(face.movement());
  unit.set_movement_left(std::min(unit.movement_left(), face.movement()));
}

/// A player gets none of the scenario's own traits by a type, which would confirm a guess at one.
TraitSet traits_for(const Scenario& scenario, const Seat& sender, const v1::Unit& unit) {
  const RuleSet& rules = scenario.rules;
  const TraitSet given = rules.traits.set_of(unit.traits());
  const TraitSet with_type = rules.with_type(given, unit.type());
  const std::size_t count = rules.traits.names.size();
  for (auto own = count - scenario.public_rules.own_trait_count; own < count; ++own) {
    if ((with_type - given).has(static_cast<Trait>(own)) && !sender.is_referee()) return given;
  }
  return with_type;
}

}  // namespace

void fill_in_defaults(const Scenario& scenario, const Seat& sender, v1::Unit& unit) {
  const RuleSet& rules = scenario.rules;
  const UnitDefaults& usual = rules.unit;
  const TraitSet traits = traits_for(scenario, sender, unit);
  assign(*unit.mutable_traits(), rules.traits.names_in(traits));
  if (unit.type().empty()) unit.set_type(rules.type_for(traits));
  for (v1::Face& face : *unit.mutable_faces()) {
    if (!face.has_strength() && !face.has_movement()) set_factors(face, face.factors());
  }
  const v1::Face up = unit.faces().empty() ? v1::Face() : unit.faces(static_cast<int>(unit.face()));
  if (unit.strength() == 0) unit.set_strength(up.has_strength() ? up.strength() : usual.strength);
  if (unit.movement() == 0)
    unit.set_movement(up.has_movement() ? up.movement() : usual.movement.points());
  if (unit.fire_range() == 0) unit.set_fire_range(units_in(usual.fire_range.range_for(traits)));
  if (unit.barrage_range() == 0) {
    unit.set_barrage_range(units_in(usual.barrage_range.range_for(traits)));
  }
  if (unit.base() == 0) unit.set_base(units_in(usual.figure.base));
  if (unit.height() == 0) unit.set_height(units_in(usual.figure.height));
  if (unit.awareness() == 0) unit.set_awareness(units_in(usual.figure.awareness));
}

void spell_markers(const Scenario& scenario, Strings& markers) {
  if (!scenario.public_rules.free_play) return;
  for (std::string& text : markers) text = marker_meant_by(scenario.book(), text);
}

void overwrite(const v1::EditUnit& edit, v1::Unit& unit) {
  turn_face_up(edit, unit);
  if (edit.has_shown_markers()) *unit.mutable_shown_markers() = edit.shown_markers().names();
  if (edit.has_at()) *unit.mutable_at() = edit.at();
  if (edit.has_name()) unit.set_name(edit.name());
  if (edit.has_type()) unit.set_type(edit.type());
  if (edit.has_formation()) unit.set_formation(edit.formation());
  if (edit.has_strength()) unit.set_strength(edit.strength());
  if (edit.has_movement()) unit.set_movement(edit.movement());
  if (edit.has_movement_left()) unit.set_movement_left(edit.movement_left());
  if (edit.has_traits()) *unit.mutable_traits() = edit.traits().names();
  if (edit.has_markers()) *unit.mutable_markers() = edit.markers().names();
  if (edit.has_dummy()) unit.set_dummy(edit.dummy());
  if (edit.has_fire_range()) unit.set_fire_range(edit.fire_range());
  if (edit.has_barrage_range()) unit.set_barrage_range(edit.barrage_range());
  if (edit.has_base()) unit.set_base(edit.base());
  if (edit.has_height()) unit.set_height(edit.height());
  if (edit.has_facing()) unit.set_facing(edit.facing());
  if (edit.has_awareness()) unit.set_awareness(edit.awareness());
  if (unit.dummy()) unit.clear_strength();
}

}  // namespace vedette
