#include "rules/seat/knowledge.hpp"

namespace vedette {

bool Knowledge::is_ready(const std::string& seat) const {
  return std::ranges::find(ready_, seat) != ready_.end();
}

bool Knowledge::has_resigned(const std::string& side) const {
  return std::ranges::count(turn_.resigned(), side) > 0;
}

bool Knowledge::has_retired(const std::string& seat) const {
  return std::ranges::count(turn_.retired(), seat) > 0;
}

std::uint32_t Knowledge::waits_until(const std::string& seat) const {
  const auto found = std::ranges::find(waiting_, seat, &v1::Waiting::seat);
  return found == waiting_.end() ? 0 : found->until();
}

const v1::Edit* Knowledge::last_edit_by(const std::string& seat) const {
  const auto last = std::ranges::find(edits_.rbegin(), edits_.rend(), seat, &v1::Edit::seat);
  return last == edits_.rend() ? nullptr : &*last;
}

std::uint64_t Knowledge::losses_of(const std::string& side) const {
  const auto found = std::ranges::find(losses_, side, &v1::Losses::side);
  return found == losses_.end() ? 0 : found->strength();
}

std::uint32_t Knowledge::looks_of(const std::string& side) const {
  const auto found = std::ranges::find(looks_, side, &v1::Looks::side);
  return found == looks_.end() ? 0 : found->left();
}

bool Knowledge::has_sealed_order(const std::string& unit) const {
  return !sealed_.all().empty() &&
         !std::ranges::all_of(sealed_.naming(unit), &v1::SealedOrder::free);
}

}  // namespace vedette
