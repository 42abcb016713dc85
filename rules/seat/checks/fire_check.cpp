#include "rules/seat/checks/partial_checks.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {

CheckResult check_not_fired(const KnownUnit& unit) {
  if (!has_marker(unit, {Marker::fired, Marker::faltered})) return {};
  return fault(v1::REJECTION_CODE_UNABLE, "{} has {}", quote(unit.id()),
               has_marker(unit, {Marker::fired}) ? "already fired" : "failed its roll to fire");
}

CheckResult check_firer(const SeatContext& context, const KnownUnit& firer, const v1::Place& target,
                        Activity activity) {
  const bool direct = activity == Activity::fire;
  if (length_of(direct ? firer.fire_range() : firer.barrage_range()) == 0) {
    return fault(v1::REJECTION_CODE_UNABLE, "{} cannot {}", quote(firer.id()),
                 direct ? "fire directly" : "lay a barrage");
  }
  if (auto found = check_not_fired(firer)) return found;
  const KnownContact* contact = context.knowledge.contact_at(target);
  const Stand aim = direct && contact != nullptr ? stand_of(context.board(), *contact)
                                                 : Stand{context.spot_of(target)};
  return check_distance(context, firer, aim, activity);
}

CheckResult check_view_of_target(const SeatContext& context, const v1::Fire& fire) {
  const KnownContact* contact = context.knowledge.contact_at(fire.target());
  const std::string target = context.label(fire.target());
  if (contact == nullptr || !contact->observed()) {
    return fault(v1::REJECTION_CODE_NOT_OBSERVED, "you observe no enemy at {}", target);
  }
  const Strings observers =
      context.public_rules.book.shares_by_formation ? contact->message().observed_by() : Strings();
  const CloudCover clouds = context.clouds();
  const Stand aim = stand_of(context.board(), *contact);
  for (const std::string& id : fire.units()) {
    const KnownUnit& firer = *context.knowledge.unit(id);
    if (!observers.empty() && std::ranges::count(observers, firer.formation()) == 0) {
      return fault(v1::REJECTION_CODE_NOT_OBSERVED, "the formation of {} observes no enemy at {}",
                   quote(id), target);
    }
    const Stand post = stand_of(context.board(), firer);
    if (context.public_rules.is_smoke_in_the_way(clouds, post, aim)) {
      return fault(v1::REJECTION_CODE_NO_LINE, "smoke lies between {} and the enemy at {}",
                   quote(id), target);
    }
    if (!context.public_rules.can_aim(post, aim)) {
      return fault(v1::REJECTION_CODE_NO_LINE, "{} has no line to {}", quote(id), target);
    }
  }
  return {};
}

}  // namespace vedette
