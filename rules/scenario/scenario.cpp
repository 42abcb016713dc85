#include "rules/scenario/scenario.hpp"

#include <fmt/format.h>
#include <sodium/crypto_generichash.h>

#include "rules/text/plain_text.hpp"

namespace vedette {

const Vocabulary<UnobservedStacks>& unobserved_stacks_names() {
  static const Vocabulary<UnobservedStacks> vocabulary{{"absent", "top-counter", "blank-counter"}};
  return vocabulary;
}

std::string picture_id_of(std::string_view bytes) {
  std::array<unsigned char, crypto_generichash_BYTES_MIN> hash{};
  crypto_generichash(hash.data(), hash.size(), reinterpret_cast<const unsigned char*>(bytes.data()),
                     bytes.size(), nullptr, 0);
  return fmt::format("{:02x}", fmt::join(hash, ""));
}

void Roster::put(UnitIndex unit, UnitCard card) {
  by_id[card.id] = unit;
  fire_reach = std::max(fire_reach, card.fire_range);
  (unit == cards.size() ? cards.emplace_back() : cards[unit]) = std::move(card);
}

Length RangeByTrait::range_for(TraitSet traits) const {
  std::optional<Length> longest;
  for (const auto& [trait, range] : by_trait) {
    if (traits.has(trait)) longest = std::max(longest.value_or(0), range);
  }
  return longest.value_or(ordinary);
}

std::string RuleSet::type_for(TraitSet unit_traits) const {
  for (const std::string& each : unit.type_from_traits) {
    if (unit_traits.has(traits.find(each).value())) return each;
  }
  return unit.type;
}

TraitSet RuleSet::with_type(TraitSet unit_traits, std::string_view type) const {
  if (unit_traits.any_of(traits.set_of(unit.type_from_traits))) return unit_traits;
  const auto named = std::ranges::find(traits.names, folded(type), folded);
  if (named != traits.names.end()) unit_traits.add(traits.find(*named).value());
  return unit_traits;
}

std::vector<std::string> RuleSet::names() const {
  std::vector<std::string> all{name};
  all.insert(all.end(), add_ons.begin(), add_ons.end());
  return all;
}

Viewer Scenario::viewer_of(SideIndex side, const std::string& formation,
                           std::span<const std::string> retired) const {
  return sees_by_seat() ? index_of(public_rules.commander_of(sides[side].id, formation, retired))
                        : side;
}

Group Scenario::group_of(SideIndex side, const std::string& formation,
                         std::span<const std::string> retired) const {
  const Viewer commander = has_couriers() ? viewer_of(side, formation, retired) : side;
  return {side, book().shares_by_formation ? formation : "", "", commander == side ? 0 : commander};
}

std::vector<Viewer> Scenario::viewers() const {
  std::vector<Viewer> all;
  for (SeatIndex index = 0; index < seat_count(); ++index) {
    if (!seat(index).is_referee() && viewer_at(index) == index) all.push_back(index);
  }
  return all;
}

std::string Scenario::dice_name(const std::string& unit_id, SideIndex side) const {
  if (!public_rules.free_play) return unit_id;
  const std::string suffix = "@" + sides[side].id;
  if (has_couriers()) return unit_id.substr(0, unit_id.find('@')) + suffix;
  return unit_id.ends_with(suffix) ? unit_id : unit_id + suffix;
}

std::optional<SideIndex> Scenario::find_side(std::string_view id) const {
  const auto found = std::ranges::find(sides, id, &Side::id);
  if (found == sides.end()) return std::nullopt;
  return static_cast<SideIndex>(found - sides.begin());
}

std::optional<SeatIndex> Scenario::find_seat(std::string_view name) const {
  const Seat* found = public_rules.find_seat(name);
  if (found == nullptr) return std::nullopt;
  return index_of(*found);
}

const PictureFile* Scenario::find_picture(const std::string& id) const {
  const auto found = std::ranges::lower_bound(pictures, id, {}, &PictureFile::id);
  return found == pictures.end() || found->id != id ? nullptr : &*found;
}

bool Scenario::are_friends(SideIndex first, SideIndex second) const {
  return public_rules.are_friends(sides[first].id, sides[second].id);
}

}  // namespace vedette
