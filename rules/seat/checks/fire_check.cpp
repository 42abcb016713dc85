#include "rules/seat/checks/partial_checks.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {

Finding check_loaded(const v1::Unit& unit) {
  if (!has_marker(unit, {Marker::fired, Marker::faltered})) return {};
  return fault(v1::REJECTION_CODE_UNABLE, "{} has {}", quote(unit.id()),
               has_marker(unit, {Marker::fired}) ? "already fired" : "failed its roll to fire");
}

Finding check_firer(const Command& command, const v1::Unit& firer, const v1::Place& target,
                    Activity activity) {
  const bool direct = activity == Activity::fire;
  if (length_of(direct ? firer.fire_range() : firer.barrage_range()) == 0) {
    return fault(v1::REJECTION_CODE_UNABLE, "{} cannot {}", quote(firer.id()),
                 direct ? "fire directly" : "lay a barrage");
  }
  if (auto found = check_loaded(firer)) return found;
  const v1::Contact* contact = command.knowledge.contact_at(target);
  const Stand aim = direct && contact != nullptr ? stand_of(command.board(), *contact)
                                                 : Stand{command.spot_of(target)};
  return check_distance(command, firer, aim, activity);
}

Finding check_view_of_target(const Command& command, const v1::Fire& fire) {
  const v1::Contact* contact = command.knowledge.contact_at(fire.target());
  const std::string target = label_of(fire.target());
  if (contact == nullptr || !contact->observed()) {
    return fault(v1::REJECTION_CODE_NOT_OBSERVED, "you observe no enemy at {}", target);
  }
  const Strings& observers = contact->observed_by();
  for (const std::string& id : fire.units()) {
    const v1::Unit& firer = *command.knowledge.unit(id);
    if (!observers.empty() && std::ranges::count(observers, firer.formation()) == 0) {
      return fault(v1::REJECTION_CODE_NOT_OBSERVED, "the formation of {} observes no enemy at {}",
                   quote(id), target);
    }
    if (!command.theatre.can_aim(stand_of(command.board(), firer),
                                 stand_of(command.board(), *contact))) {
      return fault(v1::REJECTION_CODE_NO_LINE, "{} has no line to {}", quote(id), target);
    }
  }
  return {};
}

}  // namespace vedette
