#include "rules/scenario/public/glossary.hpp"

#include <fmt/format.h>

namespace vedette {
namespace {

struct ServerMarker {
  const char* meaning;
  /// Finishes "It comes off ...". Null where the rule file says.
  const char* ends;
  /// Goes on from `meaning`, where the server enforces the rules.
  const char* bars = "";
};

const std::map<Marker, ServerMarker>& server_markers() {
  static const std::map<Marker, ServerMarker> all{
      {Marker::attack,
       {"It has declared an attack", "with its assault", ", and can neither move nor fire"}},
      {Marker::prepared_assault,
       {"It has declared an attack without moving first", "with its assault",
        ", and can neither move nor fire"}},
      {Marker::fieldwork, {"Its stack is dug in", "when the unit moves"}},
      {Marker::moving, {"It is on its way", "when the unit stops"}},
      {Marker::retreating, {"It is falling back", "when the unit stops"}},
      {Marker::road, {"It has moved along a road", "when the unit's turn ends"}},
      {Marker::moved,
       {"It has moved", "when the unit's turn ends", ", so it cannot prepare an assault"}},
      {Marker::fired, {"It has fired", nullptr, ", and cannot fire again yet"}},
      {Marker::fought,
       {"It has made an assault", "when the unit's turn ends", ", and cannot make another"}},
      {Marker::digging,
       {"It is digging in, and will have a fieldwork if it stays until its next turn",
        "when its side's next turn begins, or when the unit moves"}},
      {Marker::engaged,
       {"It waits for the referee to settle its combat", "with the referee's result"}},
      {Marker::spotted,
       {"Its fire has given it away, so cover no longer hides it", "when the unit moves"}},
      {Marker::faltered, {"It failed its roll to fire, and cannot try again yet", nullptr}},
      {Marker::charged,
       {"It has rolled for a charge through smoke, and gets no second roll",
        "when its side's next turn begins"}}};
  return all;
}

std::vector<std::string> spoken_names(std::vector<std::string> names) {
  for (std::string& name : names) name = spoken(std::move(name));
  return names;
}

std::string words_for(Expiry expiry) {
  switch (expiry) {
    case Expiry::next_turn: return "when its side's next turn begins";
    case Expiry::end_of_turn: return "once every side has played this turn";
    case Expiry::end_of_movement: return "when its side's movement phase ends";
    case Expiry::answered: return "once every enemy has had a chance to fire";
    case Expiry::never: break;
  }
  return "";
}

std::vector<std::string> deeds_that_end(const Rulebook& book, const Lifetime& lifetime) {
  std::vector<std::string> deeds;
  MarkerSet others = lifetime.ended_by - MarkerSet{Marker::retreating};
  for (const auto& [marker, deed] : {std::pair(Marker::moving, "moves"),
                                     {Marker::fired, "fires"},
                                     {Marker::fought, "makes an assault"}}) {
    if (others.has(marker)) deeds.emplace_back(deed);
    others = others - MarkerSet{marker};
  }
  if (book.step_markers.has(lifetime.marker)) deeds.emplace_back("takes a step of another kind");
  for (const std::string& name : book.markers.names_in(others))
    deeds.push_back("is marked as " + spoken(name));
  return deeds;
}

bool asks_about(const Clauses& clauses, Marker marker) {
  return (clauses.unit.markers | clauses.target.markers).has(marker);
}

}  // namespace

std::string listed(std::vector<std::string> items, std::string_view conjunction) {
  if (items.size() < 2) return items.empty() ? "" : items.front();
  const std::string last = std::move(items.back());
  items.pop_back();
  return fmt::format("{} {} {}", fmt::join(items, ", "), conjunction, last);
}

std::string spoken(std::string name) {
  std::ranges::replace_if(name, [](char each) { return each == '-' || each == '_'; }, ' ');
  return name;
}

std::string meaning_of(const PublicRules& public_rules, const Action& action) {
  if (!action.text.empty()) return action.text;
  switch (action.does) {
    case ActionKind::mark:
      return fmt::format("Marks the unit as {}. {}",
                         spoken(public_rules.book.markers.name(action.marks)),
                         meaning_of(public_rules, action.marks));
    case ActionKind::smoke: return "Lays smoke, which blocks sight.";
    case ActionKind::light: return "Lights up the ground round a place.";
    case ActionKind::examine:
      return "Spends one of your side's looks to read an enemy counter that you observe.";
    case ActionKind::search: break;
  }
  const auto terrain = spoken_names(public_rules.movement_costs.terrain.names_in(action.terrain));
  return fmt::format("Rolls a secret die to spot an enemy that is hidden in {}.",
                     terrain.empty() ? "one place" : listed(terrain, "or"));
}

std::string meaning_of(const PublicRules& public_rules, Marker marker) {
  const Rulebook& book = public_rules.book;
  if (book.marker_texts.contains(marker)) return book.marker_texts.at(marker);
  if (server_markers().contains(marker)) {
    const ServerMarker& words = server_markers().at(marker);
    return fmt::format("{}{}.", words.meaning, public_rules.free_play ? "" : words.bars);
  }
  if (const auto action = std::ranges::find(book.actions, marker, &Action::used);
      action != book.actions.end()) {
    return fmt::format(R"(It has used "{}", and cannot again yet.)", spoken(action->name));
  }
  constexpr std::size_t most_rules_named = 5;
  std::vector<std::string> rules;
  for (const Rule& rule : book.rules) {
    if (asks_about(rule.when, marker) || asks_about(rule.unless, marker))
      rules.push_back('"' + spoken(rule.id) + '"');
  }
  if (rules.empty()) return "No rule depends on it.";
  if (rules.size() > most_rules_named) {
    rules.resize(most_rules_named);
    rules.back() = "others";
  }
  return fmt::format("It counts for the rule{} {}.", rules.size() > 1 ? "s" : "",
                     listed(rules, "and"));
}

std::string end_of(const Rulebook& book, Marker marker) {
  const auto lifetime = std::ranges::find(book.lifetimes, marker, &Lifetime::marker);
  if (lifetime == book.lifetimes.end())
    return fmt::format("It comes off {}.", server_markers().at(marker).ends);
  std::vector<std::string> ends;
  if (const auto deeds = deeds_that_end(book, *lifetime); !deeds.empty())
    ends.push_back("when the unit " + listed(deeds, "or"));
  if (lifetime->expiry != Expiry::never) ends.push_back(words_for(lifetime->expiry));
  if (ends.empty()) return "It never comes off.";
  if (!lifetime->then.empty()) {
    ends.back() += fmt::format(", and the unit is then marked as {}",
                               listed(spoken_names(book.markers.names_in(lifetime->then)), "and"));
  }
  return fmt::format("It comes off {}.", fmt::join(ends, ", or "));
}

}  // namespace vedette
