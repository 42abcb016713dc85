#include "rules/umpire/contact.hpp"

#include "rules/seat/wire.hpp"

namespace vedette {
namespace {

/// Whether the viewer would see this counter's type if it were on top.
bool face_is_in_view(const Truth& truth, SideIndex viewer, UnitIndex unit) {
  return truth.perception(viewer, unit).shows_its_face() ||
         (truth.scenario().options.unobserved_stacks == UnobservedStacks::top_counter &&
          !truth.is_veiled(viewer, unit));
}

v1::SeenUnit face_of(const Truth& truth, UnitIndex unit) {
  const UnitCard& card = truth.card(unit);
  const Counter& counter = truth.counter(unit);
  v1::SeenUnit face;
  face.set_name(card.name);
  face.set_type(card.type);
  face.set_formation(card.formation);
  face.set_strength(counter.strength);
  face.set_dummy(counter.dummy);
  face.set_base(units_in(counter.figure.base));
  face.set_height(units_in(counter.figure.height));
  face.set_facing(units_in(counter.figure.facing));
  assign(*face.mutable_traits(), truth.scenario().rules.traits.names_in(counter.traits));
  // The other markers record what the unit did earlier, perhaps unseen.
  assign(*face.mutable_markers(), marker_names().names_in(counter.markers & stack_markers));
  return face;
}

void write_detail(const Truth& truth, SideIndex viewer, UnitIndex top,
                  std::span<const UnitIndex> examined, v1::Contact& contact) {
  v1::TopUnit top_unit;
  top_unit.set_side(truth.scenario().sides[truth.counter(top).side].id);
  top_unit.set_type(truth.card(top).type);
  if (examined.empty()) {
    *contact.mutable_top() = std::move(top_unit);
    return;
  }
  v1::Contents& contents = *contact.mutable_contents() = contents_of(truth, examined);
  if (!truth.perception(viewer, top).examined) *contents.mutable_top() = std::move(top_unit);
}

}  // namespace

v1::Contents contents_of(const Truth& truth, std::span<const UnitIndex> units) {
  std::vector<v1::SeenUnit> faces;
  faces.reserve(units.size());
  for (const UnitIndex unit : units) faces.push_back(face_of(truth, unit));
  // The scenario's order would say something about units that are not here.
  std::ranges::sort(faces, [](const v1::SeenUnit& a, const v1::SeenUnit& b) {
    return a.name() != b.name() ? a.name() < b.name()
                                : a.SerializeAsString() < b.SerializeAsString();
  });
  v1::Contents contents;
  if (!units.empty()) contents.set_side(truth.scenario().sides[truth.counter(units[0]).side].id);
  for (v1::SeenUnit& face : faces) *contents.add_units() = std::move(face);
  return contents;
}

bool is_shown(const Truth& truth, SideIndex viewer, UnitIndex unit) {
  const Counter& counter = truth.counter(unit);
  if (!counter.on_board || counter.side == viewer) return false;
  if (truth.perception(viewer, unit).is_disclosed() || truth.is_touching(unit, viewer)) return true;
  return truth.scenario().options.unobserved_stacks != UnobservedStacks::absent &&
         !truth.is_veiled(viewer, unit);
}

std::optional<v1::Contact> contact_in(const Truth& truth, SideIndex viewer, Spot spot) {
  std::optional<v1::Contact> contact;
  std::optional<UnitIndex> top;
  std::vector<UnitIndex> examined;
  for (const UnitIndex unit : truth.sight().units_at(spot)) {
    if (!is_shown(truth, viewer, unit)) continue;
    if (!contact) *contact.emplace().mutable_at() = place_of(truth.board(), spot);
    const Perception perception = truth.perception(viewer, unit);
    if (perception.observed) contact->set_observed(true);
    const auto grade = static_cast<v1::Grade>(perception.grade);
    const bool is_the_best = contact->grade() == v1::GRADE_UNSPECIFIED || grade < contact->grade();
    if (perception.grade != Grade::none && is_the_best) contact->set_grade(grade);
    if (perception.examined) examined.push_back(unit);
    if (!face_is_in_view(truth, viewer, unit)) continue;
    if (!top || truth.is_above(unit, *top)) top = unit;
  }
  if (top) {
    write_detail(truth, viewer, *top, examined, *contact);
  } else if (contact) {
    contact->mutable_position_only();
  }
  return contact;
}

bool look_alike(const v1::Contact& first, const v1::Contact& second) {
  const auto looks = [](v1::Contact contact) {
    contact.clear_id();
    contact.clear_at();
    return contact.SerializeAsString();
  };
  return looks(first) == looks(second);
}

}  // namespace vedette
