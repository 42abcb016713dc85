#include "rules/seat/checks/table_talk_check.hpp"

#include "rules/seat/checks/order_check.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

constexpr std::uint32_t most_dice = 100;
constexpr std::uint32_t most_faces = 1000;

CheckResult check_speaks_for_side(const Seat& seat) {
  if (seat.name == seat.side) return {};
  return fault(v1::REJECTION_CODE_WRONG_SEAT, "only a side's own seat decides on its spectators");
}

CheckResult check_listeners(const SeatContext& context, const std::string& side) {
  if (side.empty() || side == context.seat.side) return {};
  if (context.seat.is_referee()) return check_side(context, side);
  if (!check_side(context, side) && context.public_rules.are_friends(context.seat.side, side))
    return {};
  return fault(v1::REJECTION_CODE_WRONG_SEAT, "you can talk to {}, its allies, or the table",
               quote(context.seat.side));
}

}  // namespace

CheckResult check_chat(const SeatContext& context, const v1::Chat& chat) {
  if (auto found = check_length("a line of chat", chat.text(), 1, longest_message)) return found;
  return check_listeners(context, chat.side());
}

CheckResult check_point_at(const SeatContext& context, const v1::PointAt& order) {
  if (auto found = check_place(context, order.at())) return found;
  if (auto found = check_length("a note", order.text(), 0, 200)) return found;
  return check_listeners(context, order.side());
}

CheckResult check_roll(const SeatContext& context, const v1::Roll& roll) {
  if (auto found = check_length("a label", roll.label(), 0, 200)) return found;
  if (roll.sides() == 1 || roll.sides() > most_faces) {
    return fault(v1::REJECTION_CODE_MALFORMED, "a die has 2 to {} sides, not {}", most_faces,
                 roll.sides());
  }
  if (roll.count() > most_dice || std::cmp_greater(roll.faces_size(), most_dice)) {
    return fault(v1::REJECTION_CODE_MALFORMED, "a roll has at most {} dice", most_dice);
  }
  if (!roll.faces().empty() && roll.secret()) {
    return fault(v1::REJECTION_CODE_MALFORMED, "real dice cannot be proved, so cannot be secret");
  }
  if (!roll.faces().empty() && !context.seat.is_referee()) {
    return fault(v1::REJECTION_CODE_WRONG_SEAT, "only the referee may enter real dice");
  }
  return check_faces(roll.faces(), roll.sides() == 0 ? 6 : roll.sides());
}

CheckResult check_invite_spectators(const SeatContext& context,
                                    const v1::InviteSpectators& /*order*/) {
  return check_speaks_for_side(context.seat);
}

CheckResult check_open_table(const SeatContext& context, const v1::OpenTable& terms) {
  if (terms.delay_turns() <= most_turns) return check_speaks_for_side(context.seat);
  return fault(v1::REJECTION_CODE_MALFORMED, "a delay is at most {} turns", most_turns);
}

}  // namespace vedette
