#include "tests/support/worlds/shorthand.hpp"

#include <array>

#include <fmt/format.h>

#include "rules/seat/wire/place.hpp"
#include "rules/sight/perception.hpp"

namespace vedette::test {
namespace {

std::string shorthand(const v1::Contents& contents) {
  std::vector<std::string> names;
  for (const v1::SeenUnit& unit : contents.units()) names.push_back(unit.name());
  return fmt::format("[{}]", fmt::join(names, " "));
}

std::string shorthand(const v1::Contact& contact) {
  std::string text = fmt::format("{} at {} ", contact.id(), label_of(contact.at()));
  if (contact.grade() > 0) text += grade_names().name(static_cast<Grade>(contact.grade())) + " ";
  if (contact.has_position_only()) return text + contact.position_only().sign() + "?";
  if (contact.has_estimate()) text += fmt::format("about {}", contact.estimate().strength());
  if (contact.has_top()) text += "top " + contact.top().type();
  if (contact.has_contents()) {
    text += shorthand(contact.contents());
    if (contact.contents().has_top()) text += " top " + contact.contents().top().type();
  }
  return contact.observed() ? text : text + " unobserved";
}

std::string shorthand(const v1::ContactLost& lost) {
  if (lost.fate() == v1::FATE_DESTROYED) return fmt::format("destroyed {}", lost.id());
  if (lost.fate() == v1::FATE_JOINED) return fmt::format("{} joins {}", lost.id(), lost.joined());
  return fmt::format("lost {}{}", lost.id(), lost.seen_leaving() ? " leaving" : "");
}

std::string shorthand(const v1::Event& event) {
  if (event.has_contact_found()) {
    const ContactId origin = event.contact_found().split_from();
    return "found " + shorthand(event.contact_found().contact()) +
           (origin == 0 ? "" : fmt::format(" from {}", origin));
  }
  if (event.has_contact_changed()) {
    return "now " + shorthand(event.contact_changed().contact()) +
           (event.contact_changed().losses() ? " losses" : "");
  }
  if (event.has_contact_moved()) {
    return fmt::format("{} to {}", event.contact_moved().id(),
                       label_of(event.contact_moved().to()));
  }
  if (event.has_contact_lost()) return shorthand(event.contact_lost());
  if (event.move_halted().cause() == v1::HALT_CAUSE_ZONE_OF_CONTROL) return "stopped by a zone";
  if (event.move_halted().cause() == v1::HALT_CAUSE_HAZARD) return "stopped by a hazard";
  if (event.has_move_halted()) return "halted before " + label_of(event.move_halted().before());
  if (event.has_last_known_cleared())
    return fmt::format("cleared {}", event.last_known_cleared().id());
  return "";
}

std::string shorthand(const v1::Combat& combat) {
  constexpr std::array kinds{"", "fire", "opportunity fire", "return fire", "barrage", "assault"};
  constexpr std::array armor{"soft", "mixed", "armor"};
  std::string text = fmt::format("{} at {}", kinds.at(static_cast<std::size_t>(combat.kind())),
                                 label_of(combat.target()));
  const auto add = [&](std::string_view word, const auto& items) {
    if (!items.empty()) text += fmt::format(" {} {}", word, fmt::join(items, " "));
  };
  add("by", combat.attackers());
  add("on", combat.defenders());
  for (const v1::Place& origin : combat.origins()) text += " from " + label_of(origin);
  add("dice", combat.dice());
  if (combat.has_profile()) {
    text += fmt::format(" density {} {}", combat.profile().density(),
                        armor.at(static_cast<std::size_t>(combat.profile().armor())));
  }
  if (combat.has_enemy()) text += " enemy " + shorthand(combat.enemy());
  if (combat.has_outcome()) {
    const v1::Outcome& outcome = combat.outcome();
    text += fmt::format(" A{} D{} R{}", outcome.attacker_loss(), outcome.defender_loss(),
                        outcome.retreat());
  }
  return combat.pending() ? text + " pending" : text;
}

std::string shorthand(const v1::Notice& notice) {
  if (notice.has_combat()) return shorthand(notice.combat());
  if (notice.has_reported()) return "report: " + notice.reported().text();
  if (notice.has_said()) return notice.said().seat() + ": " + notice.said().text();
  if (notice.has_tested()) {
    const v1::Tested& test = notice.tested();
    return fmt::format("{} {} {} {}", test.rule(), test.unit(), fmt::join(test.dice(), " "),
                       test.passed() ? "passed" : "failed");
  }
  if (notice.has_shown())
    return notice.shown().seat() + " shows " + shorthand(notice.shown().contents());
  if (notice.has_pointed())
    return notice.pointed().seat() + " points at " + label_of(notice.pointed().at());
  if (const v1::FireDeclared& fire = notice.fire_declared(); notice.has_fire_declared())
    return fmt::format("{} fires at {} {}", fire.side(), label_of(fire.target()), fire.text());
  if (const v1::HazardMet& met = notice.hazard_met(); notice.has_hazard_met())
    return fmt::format("[{}] met {}", fmt::join(met.units(), " "), met.hazard().name());
  if (notice.has_acted())
    return fmt::format("[{}] {}", fmt::join(notice.acted().units(), " "), notice.acted().action());
  if (notice.has_corrected())
    return fmt::format("[{}] corrected", fmt::join(notice.corrected().units(), " "));
  if (notice.has_announced())
    return notice.announced().seat() + " " + v1::Announcement_Name(notice.announced().what());
  const v1::Rolled& rolled = notice.rolled();
  return fmt::format("{} rolls {}{}", rolled.seat(), fmt::join(rolled.faces(), " "),
                     rolled.by_hand() ? " by hand" : "");
}

}  // namespace

std::vector<std::string> notices_in(const Knowledge& knowledge) {
  std::vector<std::string> lines;
  for (const v1::Notice& notice : knowledge.log()) lines.push_back(shorthand(notice));
  return lines;
}

std::vector<std::string> contacts_in(const Knowledge& knowledge) {
  std::vector<std::string> lines;
  for (const KnownContact& contact : knowledge.contacts())
    lines.push_back(shorthand(contact.message()));
  return lines;
}

std::vector<std::string> marks_in(const Knowledge& knowledge) {
  std::vector<std::string> lines;
  for (const KnownContact& mark : knowledge.last_known()) {
    lines.push_back(fmt::format("{} turn {}", shorthand(mark.message()), mark.turn()));
  }
  return lines;
}

std::vector<std::string> sightings_in(const v1::Update& update) {
  std::vector<std::string> lines;
  for (const v1::Event& event : update.events()) lines.push_back(shorthand(event));
  std::erase(lines, "");
  return lines;
}

}  // namespace vedette::test
