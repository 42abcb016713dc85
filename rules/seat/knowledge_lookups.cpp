#include "rules/seat/knowledge.hpp"
#include "rules/seat/wire/place.hpp"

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

std::optional<std::uint32_t> Knowledge::find_index(const std::string& id) const {
  std::optional<std::uint32_t> found;
  unit_by_id_.visit_candidates(id, [&](std::uint32_t index) {
    if (units_[index].id() == id) found = index;
  });
  return found;
}

const v1::Unit* Knowledge::unit(const std::string& id) const {
  const auto index = find_index(id);
  return index ? &units_[*index] : nullptr;
}

bool Knowledge::has_sealed_order(const std::string& unit) const {
  return !std::ranges::all_of(sealed_.naming(unit), &v1::SealedOrder::free);
}

const v1::Contact* Knowledge::contact_at(const v1::Place& place) const {
  const v1::Contact* found = nullptr;
  contact_by_place_.visit_at(place, [&](ContactId id) {
    const v1::Contact& contact = contacts_.at(id);
    if (same_place(contact.at(), place)) found = &contact;
  });
  return found;
}

std::vector<const v1::Unit*> Knowledge::units_at(const v1::Place& place) const {
  std::vector<const v1::Unit*> stack;
  unit_by_place_.visit_at(place, [&](std::uint32_t index) {
    if (same_place(units_[index].at(), place)) stack.push_back(&units_[index]);
  });
  std::ranges::sort(stack);
  return stack;
}

std::vector<const v1::Unit*> Knowledge::units_near(const Board& board, Spot spot,
                                                   Length range) const {
  std::vector<const v1::Unit*> found;
  for (const std::uint32_t index : unit_by_place_.near(board, spot, range))
    found.push_back(&units_[index]);
  return found;
}

std::vector<const v1::Unit*> Knowledge::attackers() const {
  std::vector<const v1::Unit*> found;
  found.reserve(attackers_.size());
  for (const std::uint32_t index : attackers_) found.push_back(&units_[index]);
  return found;
}

std::vector<const v1::Contact*> Knowledge::contacts_near(const Board& board, Spot spot,
                                                         Length range) const {
  std::vector<const v1::Contact*> found;
  for (const ContactId id : contact_by_place_.near(board, spot, range))
    found.push_back(&contacts_.at(id));
  return found;
}

std::vector<ContactId> Knowledge::last_known_at(const v1::Place& place) const {
  std::vector<ContactId> ids;
  last_known_by_place_.visit_at(place, [&](ContactId id) {
    if (same_place(last_known_.at(id).contact().at(), place)) ids.push_back(id);
  });
  std::ranges::sort(ids);
  return ids;
}

}  // namespace vedette
