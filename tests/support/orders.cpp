#include "tests/support/orders.hpp"

#include "rules/seat/wire.hpp"
#include "tests/support/sketch.hpp"

namespace vedette::test {

v1::Order move(const std::string& units, const std::string& path, bool off_road) {
  v1::Order order;
  assign(*order.mutable_move()->mutable_units(), words_in(units));
  for (const std::string& hex : words_in(path)) order.mutable_move()->add_path()->set_hex(hex);
  order.mutable_move()->set_off_road(off_road);
  return order;
}

v1::Order end_phase() {
  v1::Order order;
  order.mutable_end_phase();
  return order;
}

v1::Order end_movement(const std::string& units) {
  v1::Order order;
  assign(*order.mutable_end_movement()->mutable_units(), words_in(units));
  return order;
}

v1::Order attack(const std::string& stack, const std::string& target, bool prepared) {
  v1::Order order;
  order.mutable_declare_attack()->mutable_stack()->set_hex(stack);
  order.mutable_declare_attack()->mutable_target()->set_hex(target);
  order.mutable_declare_attack()->set_prepared(prepared);
  return order;
}

v1::Order choose_top(const std::string& unit) {
  v1::Order order;
  order.mutable_choose_top()->set_unit(unit);
  return order;
}

v1::Order destroy(const std::string& units) {
  v1::Order order;
  assign(*order.mutable_destroy()->mutable_units(), words_in(units));
  return order;
}

v1::Order with_id(const std::string& id, v1::Order order) {
  order.set_id(id);
  return order;
}

}  // namespace vedette::test
