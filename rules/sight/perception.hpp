#pragma once

#include <cstdint>

#include "rules/board/tags.hpp"

namespace vedette {

/// How visible a target is, from most to least. `none` in rule sets that have no grades.
enum class Grade : std::uint8_t { none, exposed, visible, obscured, concealed, hidden };

inline const Vocabulary<Grade>& grade_names() {
  static const Vocabulary<Grade> vocabulary{
      {"", "exposed", "visible", "obscured", "concealed", "hidden"}};
  return vocabulary;
}

/// How much one unit, or one side, perceives of an enemy unit.
struct Perception {
  bool observed = false;
  bool examined = false;
  /// `none` unless the unit is disclosed. A `hidden` unit is disclosed as a position only.
  Grade grade = Grade::none;
  /// Some sign of it, such as its smoke, gives away where it is.
  bool located = false;

  bool shows_its_face() const { return observed || examined; }
  /// Examination by reconnaissance or aircraft is not a sighting, but being located is.
  bool is_sighted() const { return observed || grade != Grade::none || located; }
  bool is_disclosed() const { return examined || is_sighted(); }

  friend bool operator==(Perception, Perception) = default;
};

inline Perception best_of(Perception first, Perception second) {
  const bool has_a_better_grade =
      first.grade == Grade::none || (second.grade != Grade::none && second.grade < first.grade);
  Perception best{first.observed || second.observed, first.examined || second.examined,
                  has_a_better_grade ? second.grade : first.grade};
  best.located = (first.located || second.located) && !best.shows_its_face();
  return best;
}

}  // namespace vedette
