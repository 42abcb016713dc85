#include "clients/bot/narrator.hpp"

#include <fmt/format.h>

#include "rules/board/quoting.hpp"

namespace vedette::bot {
namespace {

std::string describe(const v1::Contact& contact) {
  if (contact.has_top()) return fmt::format("a stack topped by {}", contact.top().type());
  if (!contact.has_contents()) return "something unidentified";
  std::vector<std::string> units;
  for (const v1::SeenUnit& unit : contact.contents().units()) {
    std::string counter = fmt::format("{}, strength {}", unit.type(), unit.strength());
    for (const std::string& marker : unit.markers()) counter += ", " + marker;
    units.push_back(unit.name().empty() ? counter : fmt::format("{} ({})", unit.name(), counter));
  }
  if (contact.contents().has_top()) units.push_back(contact.contents().top().type() + " on top");
  return fmt::format("{}{}", fmt::join(units, " and "), contact.observed() ? "" : ", unobserved");
}

std::string sighting(const v1::Contact& contact) {
  return fmt::format("Contact {} at {}: {}.", contact.id(), contact.at().hex(), describe(contact));
}

std::string loss(const v1::ContactLost& lost, const Knowledge& knowledge) {
  const std::string& hex = knowledge.contacts().at(lost.id()).at().hex();
  if (lost.fate() == v1::FATE_DESTROYED)
    return fmt::format("Contact {} is destroyed at {}.", lost.id(), hex);
  if (lost.fate() == v1::FATE_JOINED)
    return fmt::format("Contact {} joins contact {}.", lost.id(), lost.joined());
  return fmt::format("Contact {} is lost from sight {} {}.", lost.id(),
                     lost.seen_leaving() ? "beyond" : "at", hex);
}

std::string halt(const v1::MoveHalted& halted, const Knowledge& knowledge) {
  std::vector<std::string> names;
  for (const std::string& id : halted.units()) {
    const v1::Unit* unit = knowledge.unit(id);
    names.push_back(unit == nullptr || unit->name().empty() ? id : unit->name());
  }
  return fmt::format("{} ran into the enemy at {}.", fmt::join(names, " and "),
                     halted.before().hex());
}

std::string conditions(const v1::Turn& turn) {
  std::vector<std::string> each;
  for (const v1::Setting& condition : turn.conditions()) {
    each.push_back(fmt::format("{} {}", condition.name(), condition.value()));
  }
  return fmt::format("Conditions: {}.", fmt::join(each, ", "));
}

std::string outcome(const v1::Result& result) {
  std::vector<std::string> scores;
  for (const v1::Score& score : result.scores()) {
    scores.push_back(fmt::format("{} {}", score.side(), score.points()));
  }
  const std::string verdict =
      result.winners().empty() ? "a draw"
                               : fmt::format("a win for {}", fmt::join(result.winners(), " and "));
  return fmt::format("The game ends in {} (points: {}).", verdict, fmt::join(scores, ", "));
}

/// `knowledge` is from before the event. Empty if it is not news.
std::string sentence_for(const v1::Event& event, const Knowledge& knowledge) {
  switch (event.kind_case()) {
    case v1::Event::kContactFound: return sighting(event.contact_found().contact());
    case v1::Event::kContactChanged: return sighting(event.contact_changed().contact());
    case v1::Event::kContactLost: return loss(event.contact_lost(), knowledge);
    case v1::Event::kMoveHalted: return halt(event.move_halted(), knowledge);
    case v1::Event::kGameEnded: return outcome(event.game_ended());
    case v1::Event::kUnitDestroyed:
      return fmt::format("Unit {} is destroyed.", event.unit_destroyed().id());
    case v1::Event::kContactMoved:
      return fmt::format("Contact {} moves to {}.", event.contact_moved().id(),
                         event.contact_moved().to().hex());
    case v1::Event::kLastKnownCleared: {
      const v1::Contact& old = knowledge.last_known().at(event.last_known_cleared().id()).contact();
      if (knowledge.contact_at(old.at()) != nullptr) return "";
      return fmt::format("Contact {} is no longer at {}.", old.id(), old.at().hex());
    }
    case v1::Event::kPhaseBegan: {
      const std::string now = conditions(event.phase_began());
      return now == conditions(knowledge.turn()) ? "" : now;
    }
    case v1::Event::kUnitMoved:
    case v1::Event::kUnitChanged:
    case v1::Event::KIND_NOT_SET: break;
  }
  return "";
}

News news_of(std::string_view text, const Knowledge& knowledge) {
  return {knowledge.turn().number(), knowledge.turn().side(), printable(text)};
}

}  // namespace

std::vector<News> narrate(const Knowledge& knowledge) {
  std::vector<News> news{news_of(conditions(knowledge.turn()), knowledge)};
  for (const auto& [id, contact] : knowledge.contacts()) {
    news.push_back(news_of(sighting(contact), knowledge));
  }
  if (knowledge.result()) news.push_back(news_of(outcome(*knowledge.result()), knowledge));
  return news;
}

std::vector<News> narrate(const v1::Update& update, Knowledge& knowledge) {
  std::vector<News> news;
  if (update.sequence() <= knowledge.sequence()) return news;
  ContactId last_moved = 0;
  for (const v1::Event& event : update.events()) {
    const std::string sentence = sentence_for(event, knowledge);
    knowledge.apply(event);
    if (sentence.empty()) continue;
    const ContactId moved = event.contact_moved().id();
    if (moved != 0 && moved == last_moved) {
      std::string& text = news.back().text;
      text.insert(text.size() - 1, ", " + printable(event.contact_moved().to().hex()));
    } else {
      news.push_back(news_of(sentence, knowledge));
    }
    last_moved = moved;
  }
  knowledge.advance();
  return news;
}

}  // namespace vedette::bot
