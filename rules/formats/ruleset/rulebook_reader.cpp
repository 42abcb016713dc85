#include "rules/formats/ruleset/rulebook_reader.hpp"

#include <fmt/core.h>

#include "rules/formats/common_keys.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

constexpr std::size_t most_rules = 1000;

std::optional<Marker> add_marker(const TomlValue& where, const std::string& name, Rulebook& book) {
  if (book.markers.find(name)) {
    where.fault(fmt::format("there is already a marker {}; pick another name", quote(name)));
  } else if (book.markers.names.size() == MarkerSet::capacity) {
    where.fault(
        fmt::format("{} is one marker too many; with one for each action, there are at most {}",
                    quote(name), MarkerSet::capacity));
  } else {
    book.markers.names.push_back(name);
    return book.markers.find(name);
  }
  return std::nullopt;
}

Lifetime read_lifetime(Marker marker, const TomlValue& value, const Rulebook& book) {
  const TomlValue table = value.table({"until", "then", "text"});
  const std::map<std::string, MarkerSet> kinds{{"move", {Marker::moving, Marker::retreating}},
                                               {"fire", {Marker::fired}},
                                               {"assault", {Marker::fought}}};
  std::vector<std::string> choices{"next-turn", "end-of-turn", "move", "fire", "assault"};
  choices.insert(choices.end(), book.markers.names.begin(), book.markers.names.end());
  // These come last, so that a rule file's own marker may have one of their names.
  const std::size_t later_times = choices.size();
  choices.insert(choices.end(), {"end-of-movement", "answered"});

  Lifetime lifetime{marker, Expiry::never, {}, {}};
  for (const TomlValue& item : table["until"].list()) {
    const auto index = item.one_of(choices, "time, deed or marker");
    if (!index) continue;
    const std::string& word = choices[*index];
    if (*index < 2) {
      lifetime.expiry =
          std::max(lifetime.expiry, *index == 0 ? Expiry::next_turn : Expiry::end_of_turn);
    } else if (*index >= later_times) {
      lifetime.expiry = std::max(
          lifetime.expiry, *index == later_times ? Expiry::end_of_movement : Expiry::answered);
    } else {
      lifetime.ended_by =
          lifetime.ended_by |
          (kinds.contains(word) ? kinds.at(word) : book.markers.set_of(std::array{word}));
    }
  }
  lifetime.then = table["then"].tags(book.markers, "marker");
  if (lifetime.then.any_of(marker_names().set_of(marker_names().names))) {
    table["then"].fault("the server places that marker itself; name one of the rule set's own");
  }
  if (table["then"] && lifetime.expiry == Expiry::never) {
    table["then"].fault(
        R"(this marker never expires; add "next-turn" or "end-of-turn" to its until)");
  }
  return lifetime;
}

void read_markers(const TomlValue& table, Rulebook& book) {
  std::vector<std::pair<Marker, TomlValue>> declared;
  for (const auto& [key, value] : table.entries()) {
    const std::string name = key.keyword().value_or("fired");
    const auto marker = name == "fired" ? std::nullopt : add_marker(key, name, book);
    if (marker) declared.emplace_back(*marker, value);
    if (auto text = value["text"].text(longest_rule_text))
      book.marker_texts[marker.value_or(Marker::fired)] = std::move(*text);
  }
  Lifetime fired{Marker::fired, Expiry::next_turn, {}, {}};
  if (table["fired"]) fired = read_lifetime(Marker::fired, table["fired"], book);
  if (table["fired"]["text"] && !table["fired"]["until"]) fired.expiry = Expiry::next_turn;
  const bool lasts_a_turn =
      fired.expiry == Expiry::next_turn || fired.expiry == Expiry::end_of_turn;
  if (!lasts_a_turn || !fired.ended_by.empty()) {
    table["fired"].fault(
        R"(a unit fires once while it has this; give it until = "next-turn" or "end-of-turn")");
  }
  book.lifetimes = {fired, {Marker::faltered, fired.expiry, {}, {}}};
  for (const auto& [marker, value] : declared)
    book.lifetimes.push_back(read_lifetime(marker, value, book));
}

void read_actions(const TomlValue& table, const LengthParser& lengths, RuleSet& rules) {
  for (const auto& [name, value] : named_entries_in(table)) {
    Action action = read_action(name, value, {rules, lengths});
    action.used = add_marker(name, "used-" + action.name, rules.book).value_or(Marker{});
    rules.book.lifetimes.push_back({action.used, Expiry::next_turn, {}, {}});
    rules.book.shapes_sight = rules.book.shapes_sight || action.does != ActionKind::mark;
    rules.book.actions.push_back(std::move(action));
  }
}

/// The rule's effect kind. Null unless it has exactly one.
const EffectKind* effect_of(const TomlValue& id, const TomlValue& rule) {
  const EffectKind* found = nullptr;
  for (const EffectKind& kind : effect_kinds()) {
    if (!rule[kind.key]) continue;
    if (found != nullptr) {
      const TomlValue later =
          rule[rule[found->key].layer() > rule[kind.key].layer() ? found->key : kind.key];
      later.fault(fmt::format(
          "row {} has both {} and {}{}; give each effect a row of its own", quote(id.key()),
          found->key, kind.key,
          rule[found->key].layer() == rule[kind.key].layer() ? "" : ", with what it inherits"));
      return nullptr;
    }
    found = &kind;
  }
  if (rule && found == nullptr) {
    id.fault(
        fmt::format("row {} does nothing; give it an effect, such as range = 6", quote(id.key())));
  }
  return found;
}

void read_rule(const TomlValue& id, const TomlValue& value, const LengthParser& lengths,
               RuleSet& rules, std::vector<Rule>& read) {
  std::vector<std::string> keys{"when", "unless", "assumed"};
  for (const EffectKind& kind : effect_kinds()) keys.push_back(kind.key);
  const TomlValue table = value.table(keys);
  table["assumed"].boolean();
  const EffectKind* kind = effect_of(id, table);
  if (kind == nullptr) return;
  if (kind->needs_table && !rules.table) {
    table[kind->key].fault(
        fmt::format("{} needs a free-measure table, and these rules are for hexes", kind->key));
    return;
  }
  if ((kind->key == "arc" || kind->key == "holds_course") && !rules.table &&
      !rules.book.faces_travel) {
    table[kind->key].fault(
        "units on hexes have no facing; add the line faces_travel = true at the top");
  }
  const RuleContext context{rules, lengths};
  read.push_back({id.keyword().value_or(""), read_clauses(table["when"], *kind, context),
                  read_clauses(table["unless"], *kind, context),
                  kind->read(table[kind->key], context)});
  rules.book.shapes_sight = rules.book.shapes_sight || kind->shapes_sight;
}

/// A marker that a step places cannot also be ended by that step's move. It lasts until the next.
void find_step_markers(Rulebook& book) {
  for (const Rule& rule : book.rules) {
    const auto* placed = std::get_if<effect::MarksOnStep>(&rule.effect);
    if (placed == nullptr) continue;
    for (Lifetime& lifetime : book.lifetimes) {
      if (lifetime.marker != placed->marker || !lifetime.ended_by.has(Marker::moving)) continue;
      book.step_markers.add(lifetime.marker);
      lifetime.ended_by = lifetime.ended_by - MarkerSet{Marker::moving};
    }
  }
}

}  // namespace

void read_rulebook(const TomlValue& root, const LengthParser& lengths, RuleSet& rules) {
  Rulebook& book = rules.book;
  const std::array<std::string, 2> sharers{"side", "formation"};
  book.shares_by_formation = root["sharing"].one_of(sharers, "way to share sight") == 1;
  book.faces_travel = root["faces_travel"].boolean().value_or(false);
  book.shapes_sight = book.shares_by_formation || std::holds_alternative<LineRules>(rules.sight);
  const TomlValue level = number_in(root["sight"]["level"]);
  book.level = rules.table ? lengths.length(level, true).value_or(whole_length)
                           : level.integer(1, 1000).value_or(1) * whole_length;

  if (rules.table) {
    book.company_within =
        lengths.length(number_in(root["sight"]["company_within"]), true).value_or(0);
  }

  read_markers(root["marker"], book);
  read_actions(root["action"], lengths, rules);
  std::vector<Rule> read;
  for (const auto& [id, rule] : named_entries_in(root["rule"])) {
    if (read.size() == most_rules) {
      id.fault(fmt::format("a rule set has at most {} rows", most_rules));
      break;
    }
    read_rule(id, rule, lengths, rules, read);
  }
  book.rules = RuleList(std::move(read));
  find_step_markers(book);
}

}  // namespace vedette
