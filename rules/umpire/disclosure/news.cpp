#include "rules/umpire/disclosure/news.hpp"

namespace vedette {
namespace {

bool is_notice_news(const Seat& seat, const v1::Notice& notice) {
  if (notice.has_said()) return notice.said().seat() != seat.name;
  if (notice.has_pointed()) return notice.pointed().seat() != seat.name;
  if (notice.has_rolled()) return notice.rolled().seat() != seat.name;
  return !notice.has_tested() && !notice.has_acted();
}

bool has_other_company(const SeatContext& context, const v1::Staff& staff) {
  const v1::Staff& was = context.knowledge.post().staff_of(staff.seat());
  return staff.headquarters() != was.headquarters() ||
         !std::ranges::equal(staff.together(), was.together());
}

}  // namespace

bool is_news(const SeatContext& context, const v1::Event& event) {
  const auto is_an_enemy = [&](ContactId id) {
    return !context.is_friend(context.knowledge.contacts().at(id));
  };
  const auto leads_own_units = [&](const auto& ids) {
    const KnownUnit* leader = context.knowledge.unit(ids[0]);
    return leader != nullptr && context.commands(*leader);
  };
  switch (event.kind_case()) {
    case v1::Event::kContactFound:
      return event.contact_found().split_from() == 0 ||
             !context.is_friend(KnownContact(event.contact_found().contact()));
    case v1::Event::kContactMoved: return is_an_enemy(event.contact_moved().id());
    case v1::Event::kContactChanged:
      return event.contact_changed().losses() ||
             is_an_enemy(event.contact_changed().contact().id());
    case v1::Event::kContactLost:
      return event.contact_lost().fate() == v1::FATE_DESTROYED ||
             is_an_enemy(event.contact_lost().id());
    case v1::Event::kUnitPlaced: return context.commands(event.unit_placed());
    case v1::Event::kMoveHalted: return leads_own_units(event.move_halted().units());
    case v1::Event::kMarchChanged:
      return !event.march_changed().has_march() && leads_own_units(event.march_changed().units());
    case v1::Event::kNotice: return is_notice_news(context.seat, event.notice());
    case v1::Event::kPhaseBegan:
      return event.phase_began().number() >= context.knowledge.waits_until(context.seat.name);
    case v1::Event::kLetterFiled: return !event.letter_filed().read_by().empty();
    case v1::Event::kStaffChanged: return has_other_company(context, event.staff_changed());
    case v1::Event::kUnitHit:
    case v1::Event::kUnitDestroyed:
    case v1::Event::kUnitRemoved:
    case v1::Event::kTurnChanged:
    case v1::Event::kCloudsChanged: return true;
    default: return false;
  }
}

}  // namespace vedette
