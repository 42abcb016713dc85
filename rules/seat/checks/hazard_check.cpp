#include "rules/seat/checks/hazard_check.hpp"

#include "rules/seat/checks/actor_check.hpp"
#include "rules/seat/checks/site_check.hpp"
#include "rules/seat/hazards.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

/// For a player outside free play.
CheckResult check_from_stock(const CheckContext& context, const v1::Hazard& hazard) {
  if (auto found = check_turn(context)) return found;
  const v1::Hazard* stock = find_stock(context.knowledge.hazards(), hazard);
  if (stock == nullptr || stock->stock() == 0) {
    return fault(v1::REJECTION_CODE_UNABLE, "you have no {} left to lay", quote(hazard.name()));
  }
  const Stand centre{context.spot_of(hazard.at())};
  if (is_beside_own_units(context, centre) ||
      (context.is_deploying() && is_in_own_zone(context, centre)))
    return {};
  return fault(v1::REJECTION_CODE_WRONG_ZONE, "{} is not beside one of your units{}",
               context.label(hazard.at()), context.is_deploying() ? ", nor in your zones" : "");
}

CheckResult check_back_to_stock(const CheckContext& context, const v1::Hazard& hazard) {
  if (auto found = check_turn(context)) return found;
  if (context.is_deploying() && find_stock(context.knowledge.hazards(), hazard) != nullptr)
    return {};
  return fault(v1::REJECTION_CODE_UNABLE,
               "in this game, only what you have a stock of can be lifted, during deployment");
}

}  // namespace

CheckResult check_place_hazard(const CheckContext& context, const v1::PlaceHazard& order) {
  const v1::Hazard hazard = with_side(order.hazard(), context.seat.side);
  if (auto found = check_side(context, hazard.side())) return found;
  if (!context.seat.is_referee() && hazard.side() != context.seat.side) {
    return fault(v1::REJECTION_CODE_WRONG_SEAT, "you can lay only your own hazards");
  }
  if (auto found = check_word("a hazard's name", hazard.name())) return found;
  if (auto found = check_place(context, hazard.at())) return found;
  if (auto found = check_radius(context, hazard.radius())) return found;
  const std::vector<v1::Hazard>& known = context.knowledge.hazards();
  if (find_hazard(known, hazard) != nullptr) {
    return fault(v1::REJECTION_CODE_OCCUPIED, "{} is at {} already", quote(hazard.name()),
                 context.label(hazard.at()));
  }
  const auto is_laid = [&](const v1::Hazard& each) {
    return each.has_at() && each.side() == hazard.side();
  };
  if (std::cmp_greater_equal(std::ranges::count_if(known, is_laid), most_hazards)) {
    return fault(v1::REJECTION_CODE_UNABLE, "a side has at most {} hazards", most_hazards);
  }
  if (context.seat.is_referee()) return {};
  return context.public_rules.free_play ? check_hand_is_free(context)
                                        : check_from_stock(context, hazard);
}

CheckResult check_remove_hazard(const CheckContext& context, const v1::RemoveHazard& order) {
  if (auto found = check_place(context, order.hazard().at())) return found;
  const v1::Hazard* hazard =
      find_hazard(context.knowledge.hazards(), with_side(order.hazard(), context.seat.side));
  if (hazard == nullptr) {
    return fault(v1::REJECTION_CODE_NOT_FOUND, "you know of no such hazard at {}",
                 context.label(order.hazard().at()));
  }
  if (context.seat.is_referee()) return {};
  if (!context.public_rules.free_play) return check_back_to_stock(context, *hazard);
  if (hazard->side() != context.seat.side &&
      !is_beside_own_units(context, stand_of(context.board(), *hazard))) {
    return fault(v1::REJECTION_CODE_NOT_ADJACENT, "you have no unit at or beside {}",
                 context.label(hazard->at()));
  }
  return check_hand_is_free(context);
}

}  // namespace vedette
