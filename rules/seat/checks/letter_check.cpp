#include "rules/seat/checks/letter_check.hpp"

#include <fmt/ranges.h>

#include "rules/seat/checks/actor_check.hpp"
#include "rules/seat/checks/order_check.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

constexpr int most_places_by_the_way = 8;

CheckResult check_reader(const SeatContext& context, const std::string& name) {
  std::vector<std::string> readers;
  for (const Seat& seat : context.public_rules.seats) {
    if (seat.name != context.seat.name && !context.knowledge.has_retired(seat.name) &&
        !context.knowledge.has_resigned(seat.side) &&
        context.public_rules.are_friends(context.seat.side, seat.side))
      readers.push_back(seat.name);
  }
  if (std::ranges::count(readers, name) > 0) return {};
  if (readers.empty()) return fault(v1::REJECTION_CODE_NOT_FOUND, "you have nobody to write to");
  return fault(v1::REJECTION_CODE_NOT_FOUND, "you cannot write to {}; write to one of {}",
               quote(name), fmt::to_string(fmt::join(readers, ", ")));
}

CheckResult check_players_letter(const SeatContext& context, const v1::SendLetter& letter) {
  if (!letter.from().empty() && letter.from() != context.seat.name)
    return fault(v1::REJECTION_CODE_WRONG_SEAT, "only the referee may write in another's name");
  if (auto found = check_reader(context, letter.to())) return found;
  const v1::Staff& staff = context.knowledge.post().staff_of(context.seat.name);
  if (staff.headquarters().empty())
    return fault(v1::REJECTION_CODE_UNABLE, "you have no unit on the board to write from");
  if (staff.written() < context.public_rules.couriers->letters) return {};
  return fault(v1::REJECTION_CODE_UNABLE, "you can write no more this turn; the limit is {}",
               staff.written());
}

CheckResult check_forgery(const SeatContext& context, const v1::SendLetter& letter) {
  if (letter.from().empty())
    return fault(v1::REJECTION_CODE_MALFORMED, "say whom the letter is from, or send a report");
  if (auto found = check_players_seat(context, letter.from())) return found;
  if (auto found = check_players_seat(context, letter.to())) return found;
  if (letter.from() != letter.to()) return {};
  return fault(v1::REJECTION_CODE_MALFORMED, "a letter is from one seat to another");
}

}  // namespace

CheckResult check_letter(const SeatContext& context, const v1::SendLetter& letter) {
  if (!context.public_rules.couriers)
    return fault(v1::REJECTION_CODE_WRONG_SEAT, "letters are for games with [couriers]; use chat");
  if (auto found = check_deployment_is_over(context)) return found;
  if (auto found =
          check_length("a letter", letter.text(), letter.enclose_map() ? 0 : 1, longest_message))
    return found;
  if (letter.via_size() > most_places_by_the_way) {
    return fault(v1::REJECTION_CODE_MALFORMED, "a courier goes by at most {} places",
                 most_places_by_the_way);
  }
  for (const v1::Place& place : letter.via()) {
    if (auto found = check_place(context, place)) return found;
  }
  return context.seat.is_referee() ? check_forgery(context, letter)
                                   : check_players_letter(context, letter);
}

CheckResult check_handle_letter(const SeatContext& context, const v1::HandleLetter& order) {
  if (context.knowledge.post().find_courier(order.courier()) == nullptr)
    return fault(v1::REJECTION_CODE_NOT_FOUND, "no courier {} is on the road", order.courier());
  if (auto found = check_length("a letter", order.text(), 0, longest_message)) return found;
  if (auto found = check_range("delay", order.delay(), longest_ride)) return found;
  return order.has_give_to() ? check_players_seat(context, order.give_to()) : CheckResult();
}

}  // namespace vedette
