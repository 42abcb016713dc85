#pragma once

// What a seat may suppose of a contact, beyond what it is shown.

#include "rules/seat/queries/surveyor.hpp"

namespace vedette {

struct Supposition {
  Quarry quarry;
  /// Finishes "as would be so ...". Empty if nothing is supposed.
  std::string words;
  /// False if the side would not observe such an enemy as it does the contact.
  bool fits = true;
};

/// The simplest under which the whole side would see what it does, or else would at least observe
/// as it does.
Supposition likeliest_supposition(const SeatContext& context, const PreviewRules& preview_rules,
                                  const KnownContact& contact);

/// The contact in that hex, or the nearest whose base covers that point. Null if there is none.
const KnownContact* contact_under(const SeatContext& context, const v1::Place& place);

}  // namespace vedette
