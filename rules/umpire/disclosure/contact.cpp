#include "rules/umpire/disclosure/contact.hpp"

#include "rules/seat/wire/wire.hpp"

namespace vedette {
namespace {

/// Whether the viewer would see this counter's type if it were on top.
bool face_is_in_view(const Truth& truth, Viewer viewer, UnitIndex unit) {
  return truth.observations().perception(viewer, unit).shows_its_face() ||
         (truth.scenario().options.unobserved_stacks == UnobservedStacks::top_counter &&
          !truth.observations().is_forced_hidden(viewer, unit));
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
  if (!card.faces.empty()) {
    face.set_factors(card.faces.at(card.face).factors);
    face.set_picture(card.faces.at(card.face).picture);
  }
  assign(*face.mutable_shown_markers(), card.shown_markers);
  // The other markers record what the unit did earlier, perhaps unseen.
  assign(*face.mutable_markers(), marker_names().names_in(counter.markers & stack_markers));
  return face;
}

/// The false strength reported for these shown units. Nothing if none of them is misreported.
std::optional<std::uint64_t> strength_reported(const Truth& truth, Viewer viewer,
                                               std::span<const UnitIndex> units) {
  std::optional<std::uint64_t> hundredths;
  for (const UnitIndex unit : units) {
    const auto error = truth.observations().appearance(viewer, unit).strength_error;
    if (!error) continue;
    const auto share = static_cast<std::uint64_t>(std::max(100 + *error, 0));
    hundredths = hundredths.value_or(0) + truth.counter(unit).strength * share;
  }
  // At least 1, since a reported strength of 0 would reveal a dummy.
  return hundredths ? std::optional(std::max<std::uint64_t>((*hundredths + 50) / 100, 1))
                    : std::nullopt;
}

/// Adds what only rules give a contact: observing formations, signs and estimates.
void write_spotting_details(const Truth& truth, Viewer viewer, std::span<const UnitIndex> shown,
                            v1::Contact& contact) {
  std::set<std::string> observers;
  std::set<std::string> signs;
  bool is_revealed = false;
  for (const UnitIndex unit : shown) {
    const Appearance& appearance = truth.observations().appearance(viewer, unit);
    observers.insert(appearance.observed_by.begin(), appearance.observed_by.end());
    if (appearance.perception.located) signs.insert(*appearance.guise);
    is_revealed = is_revealed || (truth.observations().is_overruled(viewer, unit) &&
                                  !truth.observations().is_forced_hidden(viewer, unit));
  }
  if (!is_revealed) contact.mutable_observed_by()->Assign(observers.begin(), observers.end());
  if (contact.has_position_only() && !signs.empty())
    contact.mutable_position_only()->set_sign(*signs.begin());

  const auto strength = contact.has_top() ? strength_reported(truth, viewer, shown) : std::nullopt;
  if (!strength) return;
  const std::string side = contact.top().side();
  contact.mutable_estimate()->set_side(side);
  contact.mutable_estimate()->set_strength(*strength);
}

void write_detail(const Truth& truth, Viewer viewer, UnitIndex top,
                  std::span<const UnitIndex> examined, v1::Contact& contact) {
  v1::TopUnit top_unit;
  const Appearance& appearance = truth.observations().appearance(viewer, top);
  if (appearance.shows_side || !appearance.perception.observed)
    top_unit.set_side(truth.scenario().sides[truth.counter(top).side].id);
  const std::string* guise = appearance.guise;
  top_unit.set_type(guise != nullptr && truth.observations().perception(viewer, top).observed
                        ? *guise
                        : truth.card(top).type);
  if (examined.empty()) {
    *contact.mutable_top() = std::move(top_unit);
    return;
  }
  v1::Contents& contents = *contact.mutable_contents() = contents_of(truth, examined);
  if (!truth.observations().perception(viewer, top).examined)
    *contents.mutable_top() = std::move(top_unit);
}

std::string bytes_of_detail(const v1::Contact& contact) {
  switch (contact.detail_case()) {
    case v1::Contact::kPositionOnly: return contact.position_only().SerializeAsString();
    case v1::Contact::kTop: return contact.top().SerializeAsString();
    case v1::Contact::kEstimate: return contact.estimate().SerializeAsString();
    case v1::Contact::kContents: return contact.contents().SerializeAsString();
    case v1::Contact::DETAIL_NOT_SET: break;
  }
  return "";
}

}  // namespace

v1::Contents contents_of(const Truth& truth, std::span<const UnitIndex> units) {
  std::vector<v1::SeenUnit> faces;
  faces.reserve(units.size());
  for (const UnitIndex unit : units) faces.push_back(face_of(truth, unit));
  // Sorted, since scenario order would reveal something about units that are not here.
  std::ranges::sort(faces, [](const v1::SeenUnit& a, const v1::SeenUnit& b) {
    return a.name() != b.name() ? a.name() < b.name()
                                : a.SerializeAsString() < b.SerializeAsString();
  });
  v1::Contents contents;
  if (!units.empty()) contents.set_side(truth.scenario().sides[truth.counter(units[0]).side].id);
  for (v1::SeenUnit& face : faces) *contents.add_units() = std::move(face);
  return contents;
}

bool is_shown(const Truth& truth, Viewer viewer, UnitIndex unit) {
  const Counter& counter = truth.counter(unit);
  if (!counter.on_board) return false;
  if (counter.side == truth.scenario().side_of(viewer))
    return truth.scenario().has_couriers() &&
           truth.observations().perception(viewer, unit).observed;
  if (truth.observations().perception(viewer, unit).is_disclosed() ||
      truth.is_touching(unit, viewer))
    return true;
  return truth.scenario().options.unobserved_stacks != UnobservedStacks::absent &&
         !truth.observations().is_forced_hidden(viewer, unit);
}

std::optional<v1::Contact> contact_in(const Truth& truth, Viewer viewer, Spot spot) {
  std::optional<v1::Contact> contact;
  std::optional<UnitIndex> top;
  std::vector<UnitIndex> examined;
  std::vector<UnitIndex> shown = truth.observations().units_apparently_at(viewer, spot);
  std::erase_if(shown, [&](UnitIndex unit) { return !is_shown(truth, viewer, unit); });
  const auto is_a_friend = [&](UnitIndex unit) {
    return truth.counter(unit).side == truth.scenario().side_of(viewer);
  };
  // An enemy whose range is misjudged can seem to be just where a friend is.
  if (shown.size() > 1 && !std::ranges::all_of(shown, is_a_friend))
    std::erase_if(shown, is_a_friend);
  for (const UnitIndex unit : shown) {
    if (!contact) *contact.emplace().mutable_at() = place_of(truth.board(), spot);
    const Perception perception = truth.observations().perception(viewer, unit);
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
  if (contact) write_spotting_details(truth, viewer, shown, *contact);
  return contact;
}

bool look_alike(const v1::Contact& first, const v1::Contact& second) {
  return first.observed() == second.observed() && first.grade() == second.grade() &&
         first.detail_case() == second.detail_case() &&
         std::ranges::equal(first.observed_by(), second.observed_by()) &&
         bytes_of_detail(first) == bytes_of_detail(second);
}

}  // namespace vedette
