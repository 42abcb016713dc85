#include "tests/support/worlds/orders.hpp"

#include <fmt/core.h>
#include <google/protobuf/text_format.h>

#include "rules/seat/wire/wire.hpp"
#include "tests/support/worlds/sketch.hpp"

namespace vedette::test {

v1::Place place_named(const std::string& word) {
  v1::Place place;
  const std::size_t comma = word.find(',');
  if (comma == std::string::npos) {
    place.set_hex(word);
  } else {
    place.mutable_point()->set_x(std::stod(word));
    place.mutable_point()->set_y(std::stod(word.substr(comma + 1)));
  }
  return place;
}

std::string word_for(const Board& board, Spot spot) {
  if (!board.is_table()) return board.label(spot);
  return fmt::format("{},{}", units_in(spot.point().x), units_in(spot.point().y));
}

v1::Order move(const std::string& units, const std::string& path, bool off_road) {
  v1::Order order;
  assign(*order.mutable_move()->mutable_units(), words_in(units));
  for (const std::string& word : words_in(path))
    *order.mutable_move()->add_path() = place_named(word);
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
  *order.mutable_declare_attack()->mutable_stack() = place_named(stack);
  *order.mutable_declare_attack()->mutable_target() = place_named(target);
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

v1::Order deploy(const std::string& units, const std::string& at) {
  v1::Order order;
  assign(*order.mutable_deploy()->mutable_units(), words_in(units));
  *order.mutable_deploy()->mutable_at() = place_named(at);
  return order;
}

v1::Order dig_in(const std::string& units) {
  v1::Order order;
  assign(*order.mutable_dig_in()->mutable_units(), words_in(units));
  return order;
}

v1::Order fire(const std::string& units, const std::string& target) {
  v1::Order order;
  assign(*order.mutable_fire()->mutable_units(), words_in(units));
  *order.mutable_fire()->mutable_target() = place_named(target);
  return order;
}

v1::Order barrage(const std::string& units, const std::string& target) {
  v1::Order order;
  assign(*order.mutable_barrage()->mutable_units(), words_in(units));
  *order.mutable_barrage()->mutable_target() = place_named(target);
  return order;
}

v1::Order assault(const std::string& target) {
  v1::Order order;
  *order.mutable_assault()->mutable_target() = place_named(target);
  return order;
}

v1::Order act(const std::string& action, const std::string& units, const std::string& target) {
  v1::Order order;
  order.mutable_act()->set_action(action);
  assign(*order.mutable_act()->mutable_units(), words_in(units));
  if (!target.empty()) *order.mutable_act()->mutable_target() = place_named(target);
  return order;
}

v1::Order enter_die(const std::string& unit, std::uint32_t face) {
  v1::Order order;
  order.mutable_enter_dice()->set_unit(unit);
  order.mutable_enter_dice()->add_faces(face);
  return order;
}

v1::Order rewind_to(std::uint64_t sequence) {
  v1::Order order;
  order.mutable_rewind()->set_sequence(sequence);
  return order;
}

void parse_text(const std::string& text, google::protobuf::Message& message) {
  if (google::protobuf::TextFormat::ParseFromString(text, &message)) return;
  throw std::logic_error("not a " + message.GetTypeName() + ": " + text);
}

v1::Order order_of(const std::string& text) {
  v1::Order order;
  parse_text(text, order);
  return order;
}

v1::Order standing(const std::string& units, const std::string& orders) {
  v1::Order order;
  assign(*order.mutable_set_standing_orders()->mutable_units(), words_in(units));
  parse_text(orders, *order.mutable_set_standing_orders()->mutable_orders());
  return order;
}

v1::Order with_id(const std::string& id, v1::Order order) {
  order.set_id(id);
  return order;
}

}  // namespace vedette::test
