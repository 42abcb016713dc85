#include "clients/cpp/socket/narrator.hpp"

#include <fmt/format.h>

#include "rules/scenario/public/public_rules.hpp"
#include "rules/seat/seat_context.hpp"
#include "rules/seat/wire/board_wire.hpp"
#include "rules/seat/wire/place.hpp"
#include "rules/text/quoting.hpp"

namespace vedette::bot {
namespace {

std::string list_units(const v1::Contents& contents) {
  std::vector<std::string> units;
  for (const v1::SeenUnit& unit : contents.units()) {
    std::string counter =
        unit.dummy() ? "a dummy" : fmt::format("{}, strength {}", unit.type(), unit.strength());
    if (!unit.factors().empty() && !unit.dummy()) counter = unit.type() + ", " + unit.factors();
    for (const std::string& marker : unit.shown_markers()) counter += ", " + marker;
    for (const std::string& marker : unit.markers()) counter += ", " + marker;
    units.push_back(unit.name().empty() ? counter : fmt::format("{} ({})", unit.name(), counter));
  }
  if (contents.has_top()) units.push_back(contents.top().type() + " on top");
  return fmt::to_string(fmt::join(units, " and "));
}

std::string describe(const v1::Contact& contact) {
  if (contact.has_top()) return fmt::format("{}, not examined", contact.top().type());
  if (contact.has_estimate())
    return fmt::format("a force of about {}", contact.estimate().strength());
  if (!contact.position_only().sign().empty()) return contact.position_only().sign();
  if (!contact.has_contents()) return "something unidentified";
  return list_units(contact.contents()) + (contact.observed() ? "" : ", unobserved");
}

std::string sighting(const Board& board, const v1::Contact& contact) {
  const bool is_graded = contact.grade() > 0 && v1::Grade_IsValid(contact.grade());
  return fmt::format(
      "Contact {} at {}: {}{}.", contact.id(), label_of(board, contact.at()), describe(contact),
      is_graded ? ", " + grade_names().name(static_cast<Grade>(contact.grade())) : "");
}

std::string loss(const Board& board, const v1::ContactLost& lost, const Knowledge& knowledge) {
  const std::string place = label_of(board, knowledge.contacts().at(lost.id()).at());
  if (lost.fate() == v1::FATE_DESTROYED)
    return fmt::format("Contact {} is destroyed at {}.", lost.id(), place);
  if (lost.fate() == v1::FATE_JOINED)
    return fmt::format("Contact {} joins contact {}.", lost.id(), lost.joined());
  return fmt::format("Contact {} is lost from sight at {}{}.", lost.id(), place,
                     lost.seen_leaving() ? ", which is still in view" : "");
}

std::string name_of(const std::string& id, const Knowledge& knowledge) {
  const KnownUnit* unit = knowledge.unit(id);
  return unit == nullptr || unit->name().empty() ? id : unit->name();
}

std::string names_of(const google::protobuf::RepeatedPtrField<std::string>& ids,
                     const Knowledge& knowledge) {
  std::vector<std::string> names;
  for (const std::string& id : ids) names.push_back(name_of(id, knowledge));
  return fmt::to_string(fmt::join(names, " and "));
}

std::string halt(const Board& board, const v1::MoveHalted& halted, const Knowledge& knowledge) {
  const auto stopped = [&](std::string_view how) {
    return fmt::format("{} {} {}.", names_of(halted.units(), knowledge), how,
                       label_of(board, halted.before()));
  };
  switch (halted.cause()) {
    case v1::HALT_CAUSE_NEW_CONTACT: return stopped("halted on contact, short of");
    case v1::HALT_CAUSE_UNDER_FIRE: return stopped("halted under fire, short of");
    case v1::HALT_CAUSE_NO_ROOM: return stopped("found no room to enter at");
    case v1::HALT_CAUSE_ZONE_OF_CONTROL:
      return names_of(halted.units(), knowledge) + " stopped in an enemy's zone of control.";
    case v1::HALT_CAUSE_HAZARD: return "";
    default: return stopped("ran into another side at");
  }
}

std::string combat_news(const Board& board, const v1::Combat& combat, const Knowledge& knowledge) {
  std::string_view kind = "Fire";
  if (combat.kind() == v1::COMBAT_KIND_BARRAGE) kind = "Barrage";
  if (combat.kind() == v1::COMBAT_KIND_ASSAULT) kind = "Assault";
  const bool is_ours = !combat.attackers().empty();
  std::string text = fmt::format(
      "{} on {} {} {}", kind, label_of(board, combat.target()), is_ours ? "by" : "against",
      names_of(is_ours ? combat.attackers() : combat.defenders(), knowledge));
  if (combat.has_enemy()) text += "; the enemy is " + list_units(combat.enemy());
  if (!combat.dice().empty()) text += fmt::format("; rolled {}", fmt::join(combat.dice(), " and "));
  return text + (combat.pending() ? "; the referee will rule." : ".");
}

std::string announcement(const v1::Announced& announced) {
  switch (announced.what()) {
    case v1::ANNOUNCEMENT_CONDITIONS: return announced.seat() + " changes the conditions.";
    case v1::ANNOUNCEMENT_TURN_STEPPED: return announced.seat() + " steps the turn on.";
    case v1::ANNOUNCEMENT_TURN_STEPPED_BACK: return announced.seat() + " steps the turn back.";
    case v1::ANNOUNCEMENT_RESIGNED: return announced.seat() + " resigns.";
    case v1::ANNOUNCEMENT_END_OFFERED: return announced.seat() + " offers to end the game.";
    case v1::ANNOUNCEMENT_END_DECLINED: return announced.seat() + " would play on.";
    case v1::ANNOUNCEMENT_HANDED_OVER: return announced.seat() + " resigns, and hands over.";
    default: return "";
  }
}

/// For the notices of hazards, and of what is done by hand.
std::string news_by_hand(const Board& board, const v1::Notice& notice, const Knowledge& knowledge) {
  const auto noted = [](const std::string& text) { return text.empty() ? "." : ": " + text; };
  if (const v1::Shown& shown = notice.shown(); notice.has_shown()) {
    return fmt::format("{} shows {} at {}.", shown.seat(), list_units(shown.contents()),
                       label_of(board, shown.at()));
  }
  if (const v1::Pointed& pointed = notice.pointed(); notice.has_pointed()) {
    return fmt::format("{} points at {}{}", pointed.seat(), label_of(board, pointed.at()),
                       noted(pointed.text()));
  }
  if (const v1::FireDeclared& fire = notice.fire_declared(); notice.has_fire_declared()) {
    return fmt::format("{} fires at {}{}", fire.side(), label_of(board, fire.target()),
                       noted(fire.text()));
  }
  if (const v1::HazardMet& met = notice.hazard_met(); notice.has_hazard_met()) {
    return fmt::format("{} ran into {} at {}.",
                       met.units().empty() ? "An enemy" : names_of(met.units(), knowledge),
                       met.hazard().name(), label_of(board, met.hazard().at()));
  }
  return announcement(notice.announced());
}

std::string notice_news(const Board& board, const v1::Notice& notice, const Knowledge& knowledge) {
  if (notice.has_said())
    return fmt::format("{} says: {}", notice.said().seat(), notice.said().text());
  if (notice.has_reported()) return "Report: " + notice.reported().text();
  if (notice.has_combat()) return combat_news(board, notice.combat(), knowledge);
  if (notice.has_tested()) {
    const v1::Tested& test = notice.tested();
    return fmt::format("{} rolls {} under the rule {}, and {}.",
                       test.unit().empty() ? "The side" : name_of(test.unit(), knowledge),
                       fmt::join(test.dice(), " and "), quote(test.rule()),
                       test.passed() ? "succeeds" : "fails");
  }
  if (!notice.has_rolled()) return news_by_hand(board, notice, knowledge);
  return fmt::format("{} rolls {}.", notice.rolled().seat(),
                     fmt::join(notice.rolled().faces(), ", "));
}

/// Describes the first cloud that was not in sight before.
std::string new_cloud(const v1::Clouds& now, const Knowledge& knowledge) {
  for (const v1::Cloud& message : now.clouds()) {
    const Cloud cloud = cloud_in(message);
    if (cloud.outline.empty() ||
        std::ranges::count(knowledge.clouds().clouds(), cloud, cloud_in) > 0)
      continue;
    return fmt::format("{} comes into sight near {}.",
                       cloud.kind == CloudKind::light ? "A flare" : "Smoke",
                       label_of(middle_of(cloud.outline)));
  }
  return "";
}

std::string arrival(const Board& board, const v1::Unit& unit, const Knowledge& knowledge) {
  const KnownUnit* known = knowledge.unit(unit.id());
  if (unit.arrives() > 0 || (known != nullptr && known->arrives() == 0)) return "";
  return fmt::format("{} arrives at {}.", unit.name().empty() ? unit.id() : unit.name(),
                     label_of(board, unit.at()));
}

std::string end_of_march(const v1::MarchChanged& change, const Knowledge& knowledge) {
  if (change.has_march() || change.end() == v1::MARCH_END_ORDERED) return "";
  std::string how = "is stopped: " + change.reason();
  if (change.end() == v1::MARCH_END_ARRIVED) how = "is done";
  if (change.end() == v1::MARCH_END_MET) how = "ends on meeting the enemy";
  return fmt::format("The march of {} {}.", names_of(change.units(), knowledge), how);
}

std::string letter_news(const v1::Letter& letter) {
  if (letter.read_by().empty()) return "";
  return fmt::format("A {}letter of turn {} from {} to {}{}: {}",
                     letter.has_taken_at() ? "captured " : "", letter.sent(), letter.from(),
                     letter.to(), letter.has_map() ? ", with a map" : "", letter.text());
}

std::string conditions(const v1::Turn& turn) {
  std::vector<std::string> each;
  for (const v1::Setting& condition : turn.conditions()) {
    if (condition.value() == no_length) continue;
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
std::string sentence_for(const Board& board, const v1::Event& event, const Knowledge& knowledge) {
  switch (event.kind_case()) {
    case v1::Event::kContactFound: return sighting(board, event.contact_found().contact());
    case v1::Event::kContactChanged: return sighting(board, event.contact_changed().contact());
    case v1::Event::kContactLost: return loss(board, event.contact_lost(), knowledge);
    case v1::Event::kMoveHalted: return halt(board, event.move_halted(), knowledge);
    case v1::Event::kGameEnded: return outcome(event.game_ended());
    case v1::Event::kUnitDestroyed:
      return name_of(event.unit_destroyed().id(), knowledge) + " is destroyed.";
    case v1::Event::kUnitHit:
      return fmt::format("{} loses {}.", name_of(event.unit_hit().id(), knowledge),
                         event.unit_hit().loss());
    case v1::Event::kUnitPlaced: return arrival(board, event.unit_placed(), knowledge);
    case v1::Event::kNotice: return notice_news(board, event.notice(), knowledge);
    case v1::Event::kCloudsChanged: return new_cloud(event.clouds_changed(), knowledge);
    case v1::Event::kMarchChanged: return end_of_march(event.march_changed(), knowledge);
    case v1::Event::kLetterFiled: return letter_news(event.letter_filed());
    case v1::Event::kReset: return "The referee has rewound the game.";
    case v1::Event::kContactMoved:
      return fmt::format("Contact {} moves to {}.", event.contact_moved().id(),
                         label_of(board, event.contact_moved().to()));
    case v1::Event::kLastKnownCleared: {
      const v1::Contact old = knowledge.last_known().at(event.last_known_cleared().id()).message();
      // A friend's mark goes because its units are seen elsewhere.
      const bool is_a_friend =
          !knowledge.units().empty() && side_of(old) == knowledge.units().front().side();
      if (is_a_friend || knowledge.contact_at(old.at()) != nullptr) return "";
      return fmt::format("There is no sign of contact {} at {}.", old.id(),
                         label_of(board, old.at()));
    }
    case v1::Event::kPhaseBegan:
    case v1::Event::kTurnChanged: {
      const std::string now =
          conditions(event.has_phase_began() ? event.phase_began() : event.turn_changed());
      return now == conditions(knowledge.turn()) ? "" : now;
    }
    default: return "";
  }
}

News news_of(std::string_view text, const Knowledge& knowledge) {
  return {knowledge.turn().number(), knowledge.turn().side(), printable(text)};
}

}  // namespace

std::vector<News> narrate(const Board& board, const Knowledge& knowledge) {
  std::vector<News> news{news_of(conditions(knowledge.turn()), knowledge)};
  for (const KnownContact& contact : knowledge.contacts()) {
    news.push_back(news_of(sighting(board, contact.message()), knowledge));
  }
  if (knowledge.result()) news.push_back(news_of(outcome(*knowledge.result()), knowledge));
  return news;
}

std::vector<News> narrate(const Board& board, const v1::Update& update, Knowledge& knowledge) {
  std::vector<News> news;
  if (update.sequence() <= knowledge.sequence()) return news;
  ContactId last_moved = 0;
  for (const v1::Event& event : update.events()) {
    const std::string sentence = sentence_for(board, event, knowledge);
    knowledge.apply(event);
    if (sentence.empty()) continue;
    const ContactId moved = event.contact_moved().id();
    if (moved != 0 && moved == last_moved && event.contact_moved().to().has_point()) {
      // On a table a move has too many steps to list, so keep only the latest.
      news.back() = news_of(sentence, knowledge);
    } else if (moved != 0 && moved == last_moved) {
      std::string& text = news.back().text;
      text.insert(text.size() - 1, ", " + printable(label_of(board, event.contact_moved().to())));
    } else {
      news.push_back(news_of(sentence, knowledge));
    }
    last_moved = moved;
  }
  knowledge.advance();
  return news;
}

}  // namespace vedette::bot
