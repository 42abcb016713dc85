#pragma once

#include <string>
#include <vector>

#include "rules/seat/place_index.hpp"
#include "vedette/v1/order.pb.h"

namespace vedette {

/// The sealed orders that a seat knows of, indexed so that no check has to read them all. Lists are
/// in the order of sealing, and are valid until the next change.
class SealedOrders {
 public:
  using List = std::vector<const v1::SealedOrder*>;

  void add(const v1::SealedOrder& sealed);
  /// Throws std::out_of_range if there is no such order.
  void remove(const std::string& seat, const std::string& order_id);

  const std::vector<v1::SealedOrder>& all() const { return orders_; }
  /// Null if there is none.
  const v1::SealedOrder* find(const std::string& seat, const std::string& order_id) const;
  List naming(const std::string& unit) const;
  /// The actions that name no unit.
  List acts_of_the_side() const;
  List attacks_from(Place stack) const;
  /// The moves that end within `range` of `spot`, and perhaps some that end farther off.
  List moves_ending_near(const Board& board, Spot spot, Length range) const;

 private:
  /// Calls `visit(index, key)` for each index that lists the order.
  template <class Visit>
  void visit_keys(const v1::Order& order, Visit visit);
  List listed(std::vector<std::uint32_t> serials) const;
  List under(const LabelIndex& index, const std::string& label) const;

  std::vector<v1::SealedOrder> orders_;
  /// For each order, in ascending order: the number by which the indexes know it.
  std::vector<std::uint32_t> serials_;
  LabelIndex by_id_;
  LabelIndex by_unit_;
  PlaceIndex by_stack_;
  PlaceIndex by_goal_;
};

}  // namespace vedette
