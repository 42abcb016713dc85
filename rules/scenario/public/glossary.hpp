#pragma once

// Markers and actions in words for players. Where a rule file has none of its own, they are made
// from what it does say.

#include <string>

#include "rules/scenario/public/public_rules.hpp"

namespace vedette {

/// A name from a file, as it is read aloud: "dug in" for "dug-in".
std::string spoken(std::string name);
/// As in "a, b or c".
std::string listed(std::vector<std::string> items, std::string_view conjunction);

std::string meaning_of(const PublicRules& public_rules, const Action& action);
std::string meaning_of(const PublicRules& public_rules, Marker marker);
/// When the marker comes off, as a sentence.
std::string end_of(const Rulebook& book, Marker marker);

}  // namespace vedette
