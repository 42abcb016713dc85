// Puts a sight evaluation's record into words.

#include <fmt/format.h>

#include "rules/board/sightline.hpp"
#include "rules/sight/policies/sight_evaluation.hpp"

namespace vedette {
namespace {

/// Describes the effect of a rule that applied.
struct RuleWording {
  const Board& board;
  const Conditions& conditions;

  std::string text_of(const effect::Distance& distance) const {
    if (distance.condition.empty()) return board.text_of(distance.length);
    return fmt::format("the {}, {}", distance.condition,
                       board.text_of(distance.under(conditions).value()));
  }

  std::string change_of(Length amount) const {
    return fmt::format("The range is {} {}", board.text_of(std::abs(amount)),
                       amount < 0 ? "less" : "more");
  }

  std::string operator()(const effect::Range& it) const { return "The range is " + text_of(it); }
  std::string operator()(const effect::Cap& it) const { return "It is never over " + text_of(it); }
  std::string operator()(const effect::Adds& it) const { return change_of(it.amount); }
  std::string operator()(const effect::AddsPerLevel& it) const {
    return change_of(it.amount) + " for each level that the observer is higher";
  }
  std::string operator()(const effect::Hides& /*it*/) const { return "The target is hidden"; }
  std::string operator()(const effect::Arc& it) const {
    return fmt::format("The observer watches an arc of {} degrees", units_in(it.width));
  }
  std::string operator()(const effect::DeadGround& it) const {
    return fmt::format("Dead ground reaches {} times a screen's height", units_in(it.multiplier));
  }
  std::string operator()(const effect::Recognises& it) const {
    return it.within == 0 ? "Sight from a distance does not show what it is"
                          : "It is recognised within " + board.text_of(it.within);
  }
  std::string operator()(const effect::LooksLike& it) const {
    return fmt::format("Until then it shows as \"{}\"", it.type);
  }
  std::string operator()(const effect::HidesSide& /*it*/) const {
    return "Until then it does not show whose it is";
  }
  std::string operator()(const effect::Sign& it) const {
    return fmt::format("Its {} shows within {}", it.name, board.text_of(it.range));
  }
  std::string operator()(const effect::Beam& it) const {
    return "A beam lights it within " + board.text_of(it.range);
  }
  std::string operator()(const effect::Needs& it) const {
    return fmt::format("It is spotted on {} or more", it.face);
  }
  std::string operator()(const effect::Search& it) const {
    return fmt::format("A search finds it on {} or more", it.face);
  }
  std::string operator()(const effect::Harder& it) const {
    return fmt::format("The die counts {} {}", std::abs(it.amount),
                       it.amount < 0 ? "more" : "less");
  }
  std::string operator()(const effect::EvenChance& it) const {
    return "There is an even chance in the last " + board.text_of(it.band);
  }
  std::string operator()(const effect::RolledRange& it) const {
    return fmt::format("After each movement phase, a d{} gives the range", it.sides);
  }
  std::string operator()(const effect::Warns& /*it*/) const {
    return "Intelligence may give warning of it";
  }
  std::string operator()(const effect::Rating& it) const {
    return fmt::format("The rating has {:+}%", it.amount);
  }
  /// No other effect takes part in a sight evaluation.
  template <class Other>
  std::string operator()(const Other& /*it*/) const {
    return "It applies";
  }
};

std::string why_there_is_no_line(const Board& board, const LineRules& rules, const Stance& observer,
                                 const Stance& target, const Vocabulary<Terrain>& terrain) {
  if (!board.is_table() || !is_lost_in_cover(board.table(), rules.blocking, rules.depths,
                                             observer.footing(), target.footing())) {
    return "The terrain leaves no line between them.";
  }
  std::vector<std::string> limits;
  for (const auto& [kind, depth] : rules.depths)
    limits.push_back(fmt::format("{} of {}", board.text_of(depth), terrain.name(kind)));
  return fmt::format("Too much of the line lies in cover: one sees through {}.",
                     fmt::join(limits, ", or "));
}

std::string conclusion_of(const Verdict& verdict, Relations given) {
  const Perception seen = verdict.perception;
  if (seen.observed) {
    if (verdict.is_tracked && given.has(Relation::tracked) && seen.examined)
      return "The target has been kept in sight, so it is observed and may be examined.";
    const bool was_rolled_for = verdict.chance.kind != Chance::Kind::none && !verdict.in_beam;
    return fmt::format(
        "The target {}is observed{}.",
        was_rolled_for && given.has(Relation::spotted) ? "has been spotted, so it " : "",
        seen.examined ? " and may be examined" : ", but not examined");
  }
  if (seen.examined) return "The target is not observed, but may be examined.";
  if (seen.is_disclosed()) return "Only the target's position is disclosed.";
  if (verdict.chance.kind == Chance::Kind::none) return "The target is not observed.";
  if (verdict.chance.kind == Chance::Kind::warning) return "No warning of it has come.";
  return fmt::format("The target has not been spotted, which takes a roll of {} or more.",
                     verdict.chance.needs);
}

}  // namespace

Explanation RuleJudge::explain(const Encounter& encounter, const Circumstances& circumstances,
                               const std::function<std::string(UnitIndex)>& name_of,
                               const Vocabulary<Terrain>& terrain) const {
  Explanation told = policy_.explain(encounter, conditions_, terrain, book_->shapes_sight);
  told.origin = encounter.observer.at;
  told.target = encounter.target.at;
  told.distance = board_->gap(encounter.observer.stand(), encounter.target.stand());
  if (book_->shapes_sight) {
    explain_rules(encounter, circumstances, name_of, terrain, told);
    if (encounter.shared.observed && !told.observed) {
      told.say("sharing", "Another unit of its {} observes it.",
               book_->shares_by_formation ? "formation" : "side");
    }
    if (!told.examined && policy_.is_examined_from_the_air(encounter)) {
      told.say("8.5.0", "The observer's side may examine the target, through its aircraft.");
      told.examined = true;
    }
  } else if (encounter.shared.examined && !told.examined) {
    told.say(told.steps.back().rule, "Another unit of its side observes it, and may examine it.");
  }
  told.examined = told.examined || encounter.shared.examined;
  return told;
}

void RuleJudge::explain_rules(const Encounter& encounter, const Circumstances& circumstances,
                              const std::function<std::string(UnitIndex)>& name_of,
                              const Vocabulary<Terrain>& terrain, Explanation& told) const {
  using Obstruction = SightEvaluation::Obstruction;
  if (!encounter.here.has_eyes) {
    if (told.steps.empty()) told.say("dummy", "A dummy observes nothing.");
    return;
  }
  SightEvaluation::Record record;
  const Verdict verdict =
      SightEvaluation(*this, encounter.here, encounter.there, circumstances, &record).verdict();
  if (told.steps.empty())
    told.say("distance", "They are {} apart.", board_->text_of(told.distance));
  for (const Rule* rule : record.rules) {
    told.say(rule->id, "{}.", std::visit(RuleWording{*board_, conditions_}, rule->effect));
  }
  if (record.range < unlimited_range) {
    told.say("range", "The target is {} the range of {}.",
             told.distance <= record.range ? "within" : "beyond", board_->text_of(record.range));
  }
  switch (record.bar) {
    case Obstruction::none: break;
    case Obstruction::arc: told.say("arc", "The target is outside the arc."); break;
    case Obstruction::screen:
      told.say("smoke", "One of them is inside a smoke screen, and they are not in contact.");
      break;
    case Obstruction::smoke:
      told.say("smoke", "Every line between them goes through smoke.");
      break;
    case Obstruction::policy:
      if (const LineRules* lines = policy_.lines()) {
        told.say("line", "{}",
                 why_there_is_no_line(*board_, *lines, encounter.here, encounter.there, terrain));
      }
      break;
    case Obstruction::troops:
      told.say("dead ground", "The target is in the dead ground behind {}.",
               name_of(record.screen));
      break;
    case Obstruction::dead_ground:
      const std::string& screen = board_->table().areas()[record.screen].id;
      told.say("dead ground", "The target is in the dead ground behind {}.", screen);
      told.steps.back().areas = {screen};
  }
  told.say("result", "{}", conclusion_of(verdict, circumstances.given));
  told.observed = verdict.perception.observed;
  told.examined = verdict.perception.examined;
  if (verdict.chance.kind != Chance::Kind::warning) told.needs = verdict.chance.needs;
}

}  // namespace vedette
