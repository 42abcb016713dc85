#include "rules/seat/sealed_orders.hpp"

#include <stdexcept>

#include "rules/seat/order_kinds.hpp"

namespace vedette {

template <class Visit>
void SealedOrders::visit_keys(const v1::Order& order, Visit visit) {
  visit(by_id_, order.id());
  for (const std::string& unit : units_named_by(order)) visit(by_unit_, unit);
  if (order.has_act() && order.act().units().empty()) visit(by_unit_, "");
  if (order.has_declare_attack()) visit(by_stack_, order.declare_attack().stack());
  if (!order.move().path().empty()) visit(by_goal_, *order.move().path().rbegin());
}

void SealedOrders::add(const v1::SealedOrder& sealed) {
  const std::uint32_t serial = serials_.empty() ? 0 : serials_.back() + 1;
  orders_.push_back(sealed);
  serials_.push_back(serial);
  visit_keys(sealed.order(), [&](auto& index, const auto& key) { index.add(key, serial); });
}

void SealedOrders::remove(const std::string& seat, const std::string& order_id) {
  const auto found = std::ranges::find(orders_, find(seat, order_id),
                                       [](const v1::SealedOrder& each) { return &each; });
  if (found == orders_.end()) throw std::out_of_range("there is no such sealed order");
  const auto serial = serials_.begin() + (found - orders_.begin());
  visit_keys(found->order(), [&](auto& index, const auto& key) { index.remove(key, *serial); });
  orders_.erase(found);
  serials_.erase(serial);
}

const v1::SealedOrder* SealedOrders::find(const std::string& seat,
                                          const std::string& order_id) const {
  for (const v1::SealedOrder* each : under(by_id_, order_id)) {
    if (each->seat() == seat && each->order().id() == order_id) return each;
  }
  return nullptr;
}

SealedOrders::List SealedOrders::naming(const std::string& unit) const {
  List orders = under(by_unit_, unit);
  std::erase_if(orders, [&](const v1::SealedOrder* each) {
    return std::ranges::count(units_named_by(each->order()), unit) == 0;
  });
  return orders;
}

SealedOrders::List SealedOrders::acts_of_the_side() const {
  List orders = under(by_unit_, "");
  std::erase_if(orders,
                [](const v1::SealedOrder* each) { return !units_named_by(each->order()).empty(); });
  return orders;
}

SealedOrders::List SealedOrders::attacks_from(Place stack) const {
  std::vector<std::uint32_t> serials;
  by_stack_.visit_at(stack, [&](std::uint32_t serial) { serials.push_back(serial); });
  List orders = listed(std::move(serials));
  std::erase_if(orders, [&](const v1::SealedOrder* each) {
    return Place(each->order().declare_attack().stack()) != stack;
  });
  return orders;
}

SealedOrders::List SealedOrders::moves_ending_near(const Board& board, Spot spot,
                                                   Length range) const {
  return orders_.empty() ? List() : listed(by_goal_.near(board, spot, range));
}

SealedOrders::List SealedOrders::listed(std::vector<std::uint32_t> serials) const {
  std::ranges::sort(serials);
  serials.erase(std::ranges::unique(serials).begin(), serials.end());
  List orders;
  orders.reserve(serials.size());
  for (const std::uint32_t serial : serials) {
    const auto position = std::ranges::lower_bound(serials_, serial) - serials_.begin();
    orders.push_back(&orders_[static_cast<std::size_t>(position)]);
  }
  return orders;
}

SealedOrders::List SealedOrders::under(const LabelIndex& index, const std::string& label) const {
  std::vector<std::uint32_t> serials;
  index.visit_candidates(label, [&](std::uint32_t serial) { serials.push_back(serial); });
  return listed(std::move(serials));
}

}  // namespace vedette
