#pragma once

// Judges sight from a seat's knowledge, for its previews and explanations.

#include <ranges>

#include "rules/seat/queries/preview.hpp"
#include "rules/sight/sight.hpp"

namespace vedette {

/// An enemy, as the seat knows or imagines it.
struct Quarry {
  Counter counter;
  /// What the seat's own looking has made of it, such as `spotted`.
  Relations given;
};

/// Runs the same `Sight` as play does, on the posts, the clouds and the screening troops that the
/// seat knows of.
class Surveyor {
 public:
  /// `posts` are the observers that it can be asked about. The other arguments must outlive it.
  Surveyor(const SeatContext& context, const PreviewRules& preview_rules,
           std::span<const Counter> posts);

  const Sight& sight() const { return sight_; }
  /// Their indexes in `sight`.
  std::ranges::iota_view<UnitIndex, UnitIndex> posts() const {
    return {first_post(), static_cast<UnitIndex>(sight_.counters().size())};
  }
  /// Those whose gap from `stand` is at most `range`.
  std::vector<UnitIndex> posts_within(Length range, const Stand& stand) const;

  Verdict judge(UnitIndex post, const Quarry& quarry) const;
  /// What the posts together perceive.
  Perception best_look_at(const Quarry& quarry) const;
  /// Whether the quarry would be in view, or is out of it only because of its cover.
  bool has_line(UnitIndex post, const Quarry& quarry) const;
  Explanation explain(UnitIndex post, const Quarry& quarry) const;

 private:
  UnitIndex first_post() const { return static_cast<UnitIndex>(names_of_troops_.size()); }

  const Vocabulary<Terrain>& terrain_;
  /// The troops come before the posts in `sight_`.
  std::vector<std::string> names_of_troops_;
  Sight sight_;
};

/// A unit of the usual size, with no traits or markers.
Counter imagined_at(const SeatContext& context, Spot spot);
/// The seat's units that can see. With `origin`, only those there, or else an imagined one.
std::vector<Counter> onlookers(const SeatContext& context, std::optional<Spot> origin);
/// As much of each unit as the contact shows. At least one.
std::vector<Counter> units_shown_by(const SeatContext& context, const KnownContact& contact);

}  // namespace vedette
