#include "rules/seat/correspondence.hpp"

#include <algorithm>
#include <functional>
#include <stdexcept>

namespace vedette {
namespace {

constexpr std::size_t most_letters_kept = 200;

template <class Item, class Key>
void replace_or_add(std::vector<Item>& items, const Item& item, Key key) {
  const auto found = std::ranges::find(items, std::invoke(key, item), key);
  (found == items.end() ? items.emplace_back() : *found) = item;
}

template <class Item, class Key>
const Item& named_or_empty(const std::vector<Item>& items, const std::string& name, Key key) {
  const auto found = std::ranges::find(items, name, key);
  return found == items.end() ? Item::default_instance() : *found;
}

}  // namespace

Correspondence::Correspondence(const v1::Snapshot& snapshot)
    : staffs_(snapshot.staffs().begin(), snapshot.staffs().end()),
      letters_(snapshot.letters().begin(), snapshot.letters().end()),
      enclosures_(snapshot.enclosures().begin(), snapshot.enclosures().end()),
      couriers_(snapshot.couriers().begin(), snapshot.couriers().end()) {}

void Correspondence::write(v1::Snapshot& snapshot) const {
  snapshot.mutable_staffs()->Assign(staffs_.begin(), staffs_.end());
  snapshot.mutable_letters()->Assign(letters_.begin(), letters_.end());
  snapshot.mutable_enclosures()->Assign(enclosures_.begin(), enclosures_.end());
  snapshot.mutable_couriers()->Assign(couriers_.begin(), couriers_.end());
}

void Correspondence::on(const v1::Letter& letter) {
  letters_.push_back(letter);
  if (letters_.size() > most_letters_kept) letters_.erase(letters_.begin());
}

void Correspondence::on(const v1::Enclosure& enclosure) {
  replace_or_add(enclosures_, enclosure, &v1::Enclosure::from);
}

void Correspondence::on(const v1::Staff& staff) {
  replace_or_add(staffs_, staff, &v1::Staff::seat);
}

void Correspondence::on(const v1::Courier& courier) {
  replace_or_add(couriers_, courier, &v1::Courier::id);
}

void Correspondence::on(const v1::CourierRode& ride) {
  *courier_at(ride.id())->mutable_progress() = ride.progress();
}

void Correspondence::on(const v1::CourierGone& gone) {
  couriers_.erase(courier_at(gone.id()));
}

const v1::Staff& Correspondence::staff_of(const std::string& seat) const {
  return named_or_empty(staffs_, seat, &v1::Staff::seat);
}

const v1::Enclosure& Correspondence::enclosure_from(const std::string& seat) const {
  return named_or_empty(enclosures_, seat, &v1::Enclosure::from);
}

const v1::Courier* Correspondence::find_courier(std::uint32_t id) const {
  const auto found = std::ranges::find(couriers_, id, &v1::Courier::id);
  return found == couriers_.end() ? nullptr : &*found;
}

std::vector<v1::Courier>::iterator Correspondence::courier_at(std::uint32_t id) {
  const auto found = std::ranges::find(couriers_, id, &v1::Courier::id);
  if (found == couriers_.end()) throw std::out_of_range("there is no such courier");
  return found;
}

}  // namespace vedette
