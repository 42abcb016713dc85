#include "rules/bot/dispatches.hpp"

#include <fmt/format.h>

#include "rules/bot/tactics.hpp"

namespace vedette::bot {
namespace {

constexpr std::uint32_t turns_between_dispatches = 3;

std::string words_of(const SeatContext& context, const KnownUnit& headquarters,
                     std::ptrdiff_t enemies) {
  const std::string here = "My headquarters is at " + context.label(headquarters.at());
  if (enemies == 0) return here + ". No enemy is in sight.";
  return fmt::format("{}. I have the enemy in sight in {} {}, as my map shows.", here, enemies,
                     enemies == 1 ? "place" : "places");
}

}  // namespace

std::optional<v1::Order> next_dispatch(const SeatContext& context) {
  const Knowledge& knowledge = context.knowledge;
  if (!context.public_rules.couriers) return std::nullopt;
  const v1::Staff& staff = knowledge.post().staff_of(context.seat.name);
  const KnownUnit* headquarters = knowledge.unit(staff.headquarters());
  const auto enemies =
      std::ranges::count_if(knowledge.contacts(), [&](const KnownContact& contact) {
        return !context.public_rules.are_friends(context.seat.side, side_of(contact));
      });
  const bool is_due = enemies > 0 || knowledge.turn().number() % turns_between_dispatches == 1;
  if (headquarters == nullptr || !is_due) return std::nullopt;

  std::uint32_t readers = 0;
  v1::Order order;
  order.mutable_letter()->set_text(words_of(context, *headquarters, enemies));
  order.mutable_letter()->set_enclose_map(true);
  for (const Seat& seat : context.public_rules.seats) {
    order.mutable_letter()->set_to(seat.name);
    if (if_legal(context, order) && ++readers > staff.written()) return order;
  }
  return std::nullopt;
}

}  // namespace vedette::bot
