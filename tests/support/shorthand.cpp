#include "tests/support/shorthand.hpp"

#include <fmt/format.h>

namespace vedette::test {
namespace {

std::string shorthand(const v1::Contact& contact) {
  std::string text = fmt::format("{} at {} ", contact.id(), contact.at().hex());
  if (contact.has_position_only()) return text + "?";
  if (contact.has_top()) text += "top " + contact.top().type();
  if (contact.has_contents()) {
    std::vector<std::string> names;
    for (const v1::SeenUnit& unit : contact.contents().units()) names.push_back(unit.name());
    text += fmt::format("[{}]", fmt::join(names, " "));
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
    return fmt::format("{} to {}", event.contact_moved().id(), event.contact_moved().to().hex());
  }
  if (event.has_contact_lost()) return shorthand(event.contact_lost());
  if (event.has_move_halted()) return "halted before " + event.move_halted().before().hex();
  if (event.has_last_known_cleared())
    return fmt::format("cleared {}", event.last_known_cleared().id());
  return "";
}

}  // namespace

std::vector<std::string> contacts_in(const Knowledge& knowledge) {
  std::vector<std::string> lines;
  for (const auto& [id, contact] : knowledge.contacts()) lines.push_back(shorthand(contact));
  return lines;
}

std::vector<std::string> marks_in(const Knowledge& knowledge) {
  std::vector<std::string> lines;
  for (const auto& [id, mark] : knowledge.last_known()) {
    lines.push_back(fmt::format("{} turn {}", shorthand(mark.contact()), mark.turn()));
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
