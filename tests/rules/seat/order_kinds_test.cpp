#include "rules/seat/order_kinds.hpp"

#include "rules/seat/checks/order_check.hpp"
#include "tests/support/table.hpp"

namespace vedette::test {
namespace {

/// The kinds of order that the seat is refused with this code, when each is sent with no fields.
Lines kinds_refused(const Table& table, SeatIndex seat, v1::RejectionCode code) {
  const auto* kinds = v1::Order::descriptor()->FindOneofByName("kind");
  Lines refused;
  for (int index = 0; index < kinds->field_count(); ++index) {
    const std::string& name = kinds->field(index)->name();
    const auto rejection = check_order(table.game().seat_context(seat), order_of(name + " {}"));
    if (rejection && rejection->code() == code) refused.push_back(name);
  }
  return refused;
}

Sketch two_apart() {
  return Sketch().blue("a", "0101").red("x", "1212");
}

TEST_CASE("a player cannot give the referee's orders, nor the referee a player's") {
  const Table table(two_apart());
  CHECK(kinds_refused(table, blue, v1::REJECTION_CODE_WRONG_SEAT) ==
        words_in(
            "letter show declare_fire bring_on split merge undo step_turn destroy remove add_unit "
            "edit_unit set_conditions rule_on_sight report enter_dice "
            "adjudicate pause rewind replace_link release handle_letter"));
  CHECK(kinds_refused(table, referee, v1::REJECTION_CODE_WRONG_SEAT) ==
        words_in("move end_movement declare_attack choose_top deploy dig_in fire barrage assault "
                 "set_standing_orders concede act march wait letter invite_spectators open_table "
                 "show declare_fire "
                 "bring_on split merge undo"));
}

TEST_CASE("a pause stops play, but not talk, a concession or the referee") {
  Table table(two_apart());
  table.play(referee, order_of("pause { paused: true }"));
  CHECK(kinds_refused(table, blue, v1::REJECTION_CODE_PAUSED) ==
        words_in(
            "move end_phase end_movement declare_attack choose_top deploy dig_in fire "
            "barrage assault set_standing_orders withdraw act march place_hazard remove_hazard"));
  CHECK(kinds_refused(table, referee, v1::REJECTION_CODE_PAUSED).empty());
}

TEST_CASE("after the game, only talk and links are left") {
  Table table(two_apart());
  table.play(blue, order_of("concede {}"));
  const Lines refused = kinds_refused(table, referee, v1::REJECTION_CODE_GAME_OVER);
  CHECK(std::ssize(refused) == v1::Order::descriptor()->FindOneofByName("kind")->field_count() - 7);
  for (const std::string& kind :
       words_in("chat roll point_at set_webhook invite_spectators open_table replace_link")) {
    CHECK(std::ranges::count(refused, kind) == 0);
  }
}

TEST_CASE("an order of an unknown kind is refused, and names no units") {
  v1::Order order;
  // An empty message in field 1000.
  REQUIRE(order.ParseFromString(std::string("\xc2\x3e\0", 3)));
  CHECK(Table(two_apart()).refusal(blue, order) ==
        "the order is of no kind that this server knows");
  CHECK(units_named_by(order).empty());
}

}  // namespace
}  // namespace vedette::test
