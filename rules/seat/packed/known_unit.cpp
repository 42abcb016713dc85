#include "rules/seat/packed/known_unit.hpp"

namespace vedette {

std::vector<std::string> KnownUnit::markers() const {
  std::vector<std::string> names = marker_names().names_in(leading_markers());
  names.insert(names.end(), card_->markers().begin(), card_->markers().end());
  return names;
}

v1::Unit KnownUnit::message() const {
  v1::Unit unit = *card_;
  if (at_.is_set()) *unit.mutable_at() = at_.message();
  if (target_.is_set()) *unit.mutable_target() = target_.message();
  unit.set_movement_left(movement_left());
  unit.set_facing(facing());
  unit.set_strength(strength_);
  unit.set_attempts(attempts_);
  unit.set_stirred(stirred_);
  if (leading_markers().empty()) return unit;
  const std::vector<std::string> names = markers();
  unit.mutable_markers()->Assign(names.begin(), names.end());
  return unit;
}

}  // namespace vedette
