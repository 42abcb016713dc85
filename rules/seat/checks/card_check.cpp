#include "rules/seat/checks/card_check.hpp"

#include "rules/scenario/public/face.hpp"
#include "rules/text/plain_text.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

constexpr int most_free_markers = 16;
constexpr Length largest_base_in_usual_bases = 3;

/// Bases do not overlap, so a huge one would search the table for hidden models.
CheckResult check_base(const SeatContext& context, double base) {
  if (context.seat.is_referee() || base == 0) return {};
  Length largest = largest_base_in_usual_bases * context.public_rules.usual_figure.base;
  for (const KnownUnit& unit : context.knowledge.units())
    largest = std::max(largest, length_of(unit.base()));
  if (length_of(base) <= largest) return {};
  return fault(v1::REJECTION_CODE_UNABLE,
               "a player's base can be at most {}; a larger model must be in the scenario",
               context.public_rules.board.text_of(largest));
}

/// For a Unit or an EditUnit.
template <class Card>
CheckResult check_figure(const PublicRules& public_rules, const Card& card) {
  const bool has_any = card.base() != 0 || card.height() != 0 || card.awareness() != 0 ||
                       (card.facing() != 0 && !public_rules.book.faces_travel);
  if (has_any && !public_rules.board.is_table()) {
    return fault(v1::REJECTION_CODE_MALFORMED,
                 "only a model on a table has a base, height, awareness or facing");
  }
  if (auto found = check_range("base", card.base(), longest_measure)) return found;
  if (auto found = check_range("height", card.height(), longest_measure)) return found;
  if (auto found = check_range("awareness", card.awareness(), longest_measure)) return found;
  return check_facing(card.facing());
}

template <class Card>
CheckResult check_values(const PublicRules& public_rules, const Card& card) {
  const std::uint32_t longest =
      public_rules.board.is_table() ? longest_measure : longest_range_in_hexes;
  if (auto found = check_figure(public_rules, card)) return found;
  if (auto found = check_length("a name", card.name(), 0, 200)) return found;
  if (auto found = check_length("a formation", card.formation(), 0, 200)) return found;
  if (auto found = check_range("strength", card.strength(), most_strength)) return found;
  if (auto found = check_range("movement", card.movement(), most_movement)) return found;
  if (auto found = check_range("movementLeft", card.movement_left(), most_movement)) return found;
  if (auto found = check_range("fireRange", card.fire_range(), longest)) return found;
  return check_range("barrageRange", card.barrage_range(), longest);
}

/// The scenario's own traits would hint at the enemy's forces, so a player has only its own units'.
CheckResult check_traits(const SeatContext& context, const Strings& traits) {
  if (context.seat.is_referee() || traits.empty()) return check_tags(context, traits, {});
  const std::vector<std::string>& all = context.public_rules.traits;
  TraitSet held;
  for (const KnownUnit& unit : context.knowledge.units()) held = held | context.traits_of(unit);
  std::vector<std::string> known;
  for (std::size_t index = 0; index < all.size(); ++index) {
    if (index + context.public_rules.own_trait_count < all.size() ||
        held.has(static_cast<Trait>(index)))
      known.push_back(all[index]);
  }
  for (const std::string& name : traits) {
    if (auto found = check_one_of("trait", name, known)) return found;
  }
  return {};
}

CheckResult check_free_text(const Strings& markers, std::ptrdiff_t count) {
  for (const std::string& text : markers) {
    if (auto found = check_word("a marker", text)) return found;
  }
  if (count <= most_free_markers) return {};
  return fault(v1::REJECTION_CODE_MALFORMED, "a unit has at most {} markers of free text",
               most_free_markers);
}

CheckResult check_markers(const SeatContext& context, const Strings& markers,
                          const Strings& shown) {
  const Rulebook& book = context.public_rules.book;
  if (!context.public_rules.free_play) {
    return shown.empty() ? check_tags(context, {}, markers) : needs_free_play("shownMarkers");
  }
  std::ptrdiff_t free_ones = 0;
  for (const std::string& text : markers) {
    const std::optional<Marker> marker = book.markers.find(marker_meant_by(book, text));
    if (!marker) ++free_ones;
    const MarkerSet the_umpires{Marker::moving, Marker::retreating, Marker::engaged};
    if (marker && the_umpires.has(*marker) && !context.seat.is_referee()) {
      return fault(v1::REJECTION_CODE_MALFORMED,
                   "the umpire keeps the marker {} for itself; word yours differently",
                   quote(text));
    }
  }
  if (auto found = check_free_text(markers, free_ones)) return found;
  return check_free_text(shown, shown.size());
}

CheckResult check_factors(const std::string& factors) {
  if (auto found = check_length("a face's factors", factors, 0, longest_factors)) return found;
  return factors.empty() ? CheckResult() : check_word("a face's factors", factors);
}

CheckResult check_face_number(std::uint32_t face, int faces) {
  if (std::cmp_less(face, std::max(faces, 1))) return {};
  return fault(v1::REJECTION_CODE_UNABLE, "the counter has {} {}, counted from 0, and no face {}",
               std::max(faces, 1), faces > 1 ? "faces" : "face", face);
}

/// A picture that the seat does not already have gets the answer of one that does not exist.
CheckResult check_face(const SeatContext& context, const v1::Face& face) {
  if (auto found = check_factors(face.factors())) return found;
  if (auto found = check_range("strength", face.strength(), most_strength)) return found;
  if (auto found = check_range("movement", face.movement(), most_movement)) return found;
  const auto has_it = [&](const KnownUnit& unit) {
    return std::ranges::count(unit.faces(), face.picture(), &v1::Face::picture) > 0;
  };
  if (face.picture().empty() || std::ranges::any_of(context.knowledge.units(), has_it)) return {};
  return fault(v1::REJECTION_CODE_NOT_FOUND, "none of your units has the picture {}",
               quote(face.picture()));
}

}  // namespace

CheckResult check_card(const SeatContext& context, const v1::Unit& unit) {
  if (auto found = check_values(context.public_rules, unit)) return found;
  if (auto found = check_base(context, unit.base())) return found;
  if (auto found = check_traits(context, unit.traits())) return found;
  if (auto found = check_markers(context, unit.markers(), unit.shown_markers())) return found;
  if (std::cmp_greater(unit.faces_size(), most_faces_of_a_counter)) {
    return fault(v1::REJECTION_CODE_MALFORMED, "a counter has at most {} faces",
                 most_faces_of_a_counter);
  }
  for (const v1::Face& face : unit.faces()) {
    if (auto found = check_face(context, face)) return found;
  }
  if (auto found = check_face_number(unit.face(), unit.faces_size())) return found;
  return unit.type().empty() ? CheckResult() : check_word("a type", unit.type());
}

CheckResult check_card(const SeatContext& context, const v1::EditUnit& edit) {
  if (auto found = check_values(context.public_rules, edit)) return found;
  if (auto found = check_base(context, edit.base())) return found;
  if (auto found = check_traits(context, edit.traits().names())) return found;
  if (auto found = check_markers(context, edit.markers().names(), edit.shown_markers().names()))
    return found;
  if (auto found = check_factors(edit.factors())) return found;
  if (auto found =
          check_face_number(edit.face(), context.knowledge.unit(edit.id())->faces().size()))
    return found;
  return edit.has_type() ? check_word("a type", edit.type()) : CheckResult();
}

std::string marker_meant_by(const Rulebook& book, const std::string& text) {
  const std::string name = folded(text);
  if (!book.markers.find(name))
    return name == "dug-in" ? marker_names().name(Marker::fieldwork) : text;
  // A note such as "Attack" or "Road" must not become a marker that gives the unit away.
  const std::optional<Marker> built_in = marker_names().find(name);
  const bool is_a_note = built_in && *built_in != Marker::fired && *built_in != Marker::fieldwork;
  return is_a_note ? text : name;
}

}  // namespace vedette
