#include "rules/umpire/disclosure/contact.hpp"

#include <set>

#include "rules/invariant.hpp"

namespace vedette {
namespace {

/// Whether the viewer would see this counter's type if it were on top.
bool face_is_in_view(const Truth& truth, Viewer viewer, UnitIndex unit) {
  return truth.observations().perception(viewer, unit).shows_its_face() ||
         (truth.scenario().options.unobserved_stacks == UnobservedStacks::top_counter &&
          !truth.observations().is_forced_hidden(viewer, unit));
}

void write_face(Encoder& out, const Truth& truth, UnitIndex unit) {
  using Message = v1::SeenUnit;
  const UnitCard& card = truth.card(unit);
  const Counter& counter = truth.counter(unit);
  const auto adds_to = [&](int field) {
    return [&out, field](const std::string& name) { out.bytes(field, name); };
  };
  out.text(Message::kNameFieldNumber, card.name);
  out.text(Message::kTypeFieldNumber, card.type);
  out.text(Message::kFormationFieldNumber, card.formation);
  out.number(Message::kStrengthFieldNumber, counter.strength);
  truth.scenario().rules.traits.visit_names(counter.traits, adds_to(Message::kTraitsFieldNumber));
  // The other markers record what the unit did earlier, perhaps unseen.
  marker_names().visit_names(counter.markers & stack_markers,
                             adds_to(Message::kMarkersFieldNumber));
  out.number(Message::kDummyFieldNumber, counter.dummy ? 1 : 0);
  out.real(Message::kBaseFieldNumber, units_in(counter.figure.base));
  out.real(Message::kHeightFieldNumber, units_in(counter.figure.height));
  out.real(Message::kFacingFieldNumber, units_in(counter.figure.facing));
  if (!card.faces.empty()) {
    out.text(Message::kFactorsFieldNumber, card.faces.at(card.face).factors);
    out.text(Message::kPictureFieldNumber, card.faces.at(card.face).picture);
  }
  std::ranges::for_each(card.shown_markers, adds_to(Message::kShownMarkersFieldNumber));
}

void write_contents(Encoder& out, const Truth& truth, std::span<const UnitIndex> units) {
  if (units.empty()) return;
  out.text(v1::Contents::kSideFieldNumber, truth.scenario().sides[truth.counter(units[0]).side].id);
  if (units.size() == 1) {
    out.message(v1::Contents::kUnitsFieldNumber, [&] { write_face(out, truth, units[0]); });
    return;
  }
  std::vector<std::pair<std::string_view, std::string>> faces;
  faces.reserve(units.size());
  for (const UnitIndex unit : units) {
    Encoder face(faces.emplace_back(truth.card(unit).name, "").second);
    write_face(face, truth, unit);
  }
  // Sorted, since scenario order would reveal something about units that are not here.
  std::ranges::sort(faces);
  for (const auto& [name, face] : faces) out.bytes(v1::Contents::kUnitsFieldNumber, face);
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

/// Builds a look from the units that are shown in one place.
class LookWriter {
 public:
  LookWriter(const Truth& truth, Viewer viewer, std::span<const UnitIndex> shown)
      : truth_(truth), sight_(truth.observations()), viewer_(viewer), shown_(shown) {}

  ContactLook write() && {
    constexpr std::size_t usual_size = 31;
    look_.encoded.reserve(usual_size);
    std::optional<UnitIndex> top;
    for (const UnitIndex unit : shown_) {
      const Perception perception = sight_.perception(viewer_, unit);
      const auto grade = static_cast<std::uint8_t>(perception.grade);
      look_.observed = look_.observed || perception.observed;
      if (grade != 0 && (look_.grade == 0 || grade < look_.grade)) look_.grade = grade;
      if (perception.examined) examined_.push_back(unit);
      if (face_is_in_view(truth_, viewer_, unit) && (!top || truth_.is_above(unit, *top)))
        top = unit;
    }
    out_.number(v1::Contact::kObservedFieldNumber, look_.observed ? 1 : 0);
    out_.number(v1::Contact::kGradeFieldNumber, look_.grade);
    if (!top) {
      write_sign();
    } else if (examined_.empty()) {
      write_top_or_estimate(*top);
    } else {
      write_examined(*top);
    }
    if (truth_.scenario().book().shares_by_formation) write_observers();
    return std::move(look_);
  }

 private:
  template <class Write>
  void write_detail(v1::Contact::DetailCase detail, Write write) {
    look_.detail = static_cast<std::uint8_t>(detail);
    out_.message(detail, write);
  }

  void write_sign() {
    const std::string* first = nullptr;
    for (const UnitIndex unit : shown_) {
      const Appearance& appearance = sight_.appearance(viewer_, unit);
      if (appearance.perception.located && (first == nullptr || *appearance.guise < *first))
        first = appearance.guise;
    }
    write_detail(v1::Contact::kPositionOnly, [&] {
      if (first != nullptr) out_.text(v1::PositionOnly::kSignFieldNumber, *first);
    });
  }

  std::string_view side_shown_by(UnitIndex top) const {
    const Appearance& appearance = sight_.appearance(viewer_, top);
    if (!appearance.shows_side && appearance.perception.observed) return {};
    return truth_.scenario().sides[truth_.counter(top).side].id;
  }

  void write_top(UnitIndex top) {
    const std::string* guise = sight_.appearance(viewer_, top).guise;
    const bool is_disguised = guise != nullptr && sight_.perception(viewer_, top).observed;
    out_.text(v1::TopUnit::kSideFieldNumber, side_shown_by(top));
    out_.text(v1::TopUnit::kTypeFieldNumber, is_disguised ? *guise : truth_.card(top).type);
  }

  void write_top_or_estimate(UnitIndex top) {
    const std::optional<std::uint64_t> strength = strength_reported(truth_, viewer_, shown_);
    if (!strength) {
      write_detail(v1::Contact::kTop, [&] { write_top(top); });
      return;
    }
    look_.strength = *strength;
    write_detail(v1::Contact::kEstimate, [&] {
      out_.text(v1::Estimate::kSideFieldNumber, side_shown_by(top));
      out_.number(v1::Estimate::kStrengthFieldNumber, *strength);
    });
  }

  void write_examined(UnitIndex top) {
    write_detail(v1::Contact::kContents, [&] {
      write_contents(out_, truth_, examined_);
      if (!sight_.perception(viewer_, top).examined)
        out_.message(v1::Contents::kTopFieldNumber, [&] { write_top(top); });
    });
    for (const UnitIndex unit : examined_) {
      const Counter& counter = truth_.counter(unit);
      look_.add_unit(counter.strength, counter.stand(), !counter.traits.empty());
    }
  }

  void write_observers() {
    std::set<std::string> observers;
    for (const UnitIndex unit : shown_) {
      // What the referee reveals, every formation may fire on.
      if (sight_.is_overruled(viewer_, unit) && !sight_.is_forced_hidden(viewer_, unit)) return;
      const std::vector<std::string>& names = sight_.appearance(viewer_, unit).observed_by;
      observers.insert(names.begin(), names.end());
    }
    for (const std::string& name : observers) out_.bytes(v1::Contact::kObservedByFieldNumber, name);
  }

  const Truth& truth_;
  Observations sight_;
  Viewer viewer_;
  std::span<const UnitIndex> shown_;
  std::vector<UnitIndex> examined_;
  ContactLook look_;
  Encoder out_{look_.encoded};
};

}  // namespace

v1::Contents contents_of(const Truth& truth, std::span<const UnitIndex> units) {
  std::string encoded;
  Encoder out(encoded);
  write_contents(out, truth, units);
  v1::Contents contents;
  ensure(contents.ParseFromString(encoded), "contents can be read back");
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

std::optional<ContactLook> contact_in(const Truth& truth, Viewer viewer, Spot spot) {
  std::vector<UnitIndex> shown = truth.observations().units_apparently_at(viewer, spot);
  std::erase_if(shown, [&](UnitIndex unit) { return !is_shown(truth, viewer, unit); });
  const auto is_a_friend = [&](UnitIndex unit) {
    return truth.counter(unit).side == truth.scenario().side_of(viewer);
  };
  // An enemy whose range is misjudged can seem to be just where a friend is.
  if (shown.size() > 1 && !std::ranges::all_of(shown, is_a_friend))
    std::erase_if(shown, is_a_friend);
  if (shown.empty()) return std::nullopt;
  return LookWriter(truth, viewer, shown).write();
}

}  // namespace vedette
