#include "rules/sight/policies/sight_evaluation.hpp"

#include "rules/board/sightline.hpp"

namespace vedette {
namespace {

constexpr int even_chance_on_a_d6 = 4;

}  // namespace

Verdict RuleJudge::SightEvaluation::verdict() const {
  Verdict verdict = last<effect::Hides>() == nullptr ? look() : Verdict();
  if (!verdict.perception.observed) listen(verdict);
  return verdict;
}

Verdict RuleJudge::SightEvaluation::at_best() const {
  const Perception by_policy = judge_.policy_.at_best(observer_, target_);
  const bool may_show = by_policy.is_disclosed() && last<effect::Hides>() == nullptr;
  Verdict verdict = may_show ? outcome(ranges(), by_policy) : Verdict();
  if (!verdict.perception.observed) listen(verdict);
  return verdict;
}

bool RuleJudge::SightEvaluation::lets_it_be_seen() const {
  return last<effect::Hides>() == nullptr && ranges().is_in_range && is_in_arc();
}

bool RuleJudge::SightEvaluation::lets_it_be_observed() const {
  Verdict verdict;
  if (last<effect::Hides>() == nullptr && is_in_arc()) verdict = outcome(ranges(), {true, true});
  if (!verdict.perception.observed) listen(verdict);
  return verdict.perception.observed;
}

bool RuleJudge::SightEvaluation::fits(const Rule& rule) const {
  if (!situation_)
    situation_.emplace(judge_.situation_of(observer_, target_, circumstances_.given));
  return rule.fits(*situation_);
}

bool RuleJudge::SightEvaluation::is_within(Length range) const {
  return range >= unlimited_range ||
         judge_.board_->are_within(range, observer_.aspect.stand, target_.aspect.stand);
}

Length RuleJudge::SightEvaluation::lowest_cap() const {
  Length lowest = unlimited_range;
  each<effect::Cap>([&](const Rule& rule, const effect::Cap& cap) {
    const auto length = cap.under(judge_.conditions_);
    if (length) note(rule);
    lowest = std::min(lowest, length.value_or(unlimited_range));
  });
  return lowest;
}

Length RuleJudge::SightEvaluation::uncapped_range() const {
  const Rule* giver = nullptr;
  Length range = unlimited_range;
  each<effect::Range>([&](const Rule& rule, const effect::Range& effect) {
    const auto length = effect.under(judge_.conditions_);
    if (length) giver = &rule;
    range = length.value_or(range);
  });
  if (giver == nullptr) return unlimited_range;
  note(*giver);
  range += sum<effect::Adds>();
  const Length rise = observer_.aspect.elevation - target_.aspect.elevation;
  if (rise < judge_.book_->level) return std::max<Length>(range, 0);
  const Wide by_height = Wide{rise / judge_.book_->level} * sum<effect::AddsPerLevel>();
  return static_cast<Length>(std::clamp<Wide>(range + by_height, 0, unlimited_range));
}

RuleJudge::SightEvaluation::Ranges RuleJudge::SightEvaluation::ranges() const {
  const Length uncapped = uncapped_range();
  const Length cap = lowest_cap();
  const Length range = std::min(uncapped, cap);
  const auto* beam = last<effect::Beam>();
  const auto* sign = last<effect::Sign>();
  if (record_ != nullptr) record_->range = range;
  return {range, is_within(range), beam != nullptr && is_within(beam->range),
          sign != nullptr && is_within(std::min(sign->range, cap)) ? sign : nullptr};
}

bool RuleJudge::SightEvaluation::is_in_arc() const {
  const auto* arc = last<effect::Arc>();
  if (arc == nullptr) return true;
  const Board& board = *judge_.board_;
  const Facing bearing = board.bearing(observer_.aspect.stand.at, target_.aspect.stand.at);
  const Facing off_centre =
      turn_between(observer_.facing, board.is_table() ? bearing : to_nearest_degree(bearing));
  return 2 * off_centre <= arc->width;
}

bool RuleJudge::SightEvaluation::is_behind_troops(const effect::DeadGround* dead_ground) const {
  if (dead_ground == nullptr || !circumstances_.screen) return false;
  const std::optional<UnitIndex> troops = circumstances_.screen(dead_ground->multiplier);
  if (troops && record_ != nullptr) record_->screen = *troops;
  return troops.has_value();
}

RuleJudge::SightEvaluation::Obstruction RuleJudge::SightEvaluation::find_bar(
    Perception& by_policy) const {
  if (!is_in_arc()) return Obstruction::arc;
  // In play troops come first, as the cheapest test. An explanation names the terrain before them.
  const bool is_play = record_ == nullptr;
  const auto* dead_ground = is_play ? last<effect::DeadGround>() : nullptr;
  if (is_behind_troops(dead_ground)) return Obstruction::troops;
  by_policy = judge_.policy_.perceive(observer_, target_);
  if (!by_policy.is_disclosed()) return Obstruction::policy;
  const Board& board = *judge_.board_;
  if (!board.is_table()) return Obstruction::none;

  const Footing& from = observer_.footing();
  const Footing& to = target_.footing();
  const bool is_screened = observer_.is_in_a_screen || target_.is_in_a_screen;
  if (is_screened && !board.are_adjacent(observer_.aspect.stand, target_.aspect.stand))
    return Obstruction::screen;
  if (judge_.clouds_.lies_between(board.table(), from.base, to.base)) return Obstruction::smoke;
  if (!is_play) dead_ground = last<effect::DeadGround>();
  if (dead_ground == nullptr) return Obstruction::none;
  const auto area = dead_ground_of(board.table(), judge_.policy_.lines()->screens,
                                   dead_ground->multiplier, from, to);
  if (is_play) return area ? Obstruction::dead_ground : Obstruction::none;
  record_->screen = area.value_or(0);
  if (area) return Obstruction::dead_ground;
  return is_behind_troops(dead_ground) ? Obstruction::troops : Obstruction::none;
}

void RuleJudge::SightEvaluation::add_chance(Length range, Verdict& verdict) const {
  const auto on_a_d6 = [&](Chance::Kind kind, int face) {
    return Chance{kind, std::max(face + static_cast<int>(sum<effect::Harder>()), 1)};
  };
  if (const auto* search = last<effect::Search>()) {
    verdict.chance = on_a_d6(Chance::Kind::search, search->face);
  } else if (last<effect::RolledRange>() != nullptr) {
    const Length step = judge_.board_->step();
    const Length gap = judge_.board_->gap(observer_.aspect.stand, target_.aspect.stand);
    verdict.chance = {Chance::Kind::sweep,
                      static_cast<int>(std::clamp<Length>((gap + step - 1) / step, 1, 1001))};
  } else if (const auto* needs = last<effect::Needs>()) {
    verdict.chance = on_a_d6(Chance::Kind::glance, needs->face);
  } else if (const auto* even = last<effect::EvenChance>()) {
    verdict.is_auto_spotted = is_within(range - even->band);
    if (!verdict.is_auto_spotted) verdict.chance = {Chance::Kind::glance, even_chance_on_a_d6};
  }
}

void RuleJudge::SightEvaluation::observe(Perception most, Verdict& verdict) const {
  verdict.perception = most;
  verdict.is_tracked = most.observed && last<effect::Tracks>() != nullptr;
  if (!most.shows_its_face() || is(Relation::examined)) return;
  const auto* recognises = last<effect::Recognises>();
  if (recognises == nullptr || is_within(recognises->within)) return;
  verdict.perception.examined = false;
  if (const auto* looks_like = last<effect::LooksLike>()) verdict.guise = &looks_like->type;
  verdict.hides_side = last<effect::HidesSide>() != nullptr;
}

Verdict RuleJudge::SightEvaluation::outcome(const Ranges& ranges, Perception by_policy) const {
  Verdict verdict;
  verdict.in_view = ranges.is_in_range;
  if (ranges.is_in_range) add_chance(ranges.range, verdict);
  const bool needs_no_roll = verdict.chance.kind == Chance::Kind::none || is(Relation::spotted);
  if (ranges.is_in_range && needs_no_roll) {
    observe(by_policy, verdict);
  } else if (ranges.is_in_beam) {
    verdict.in_beam = true;
    observe(by_policy, verdict);
  } else if (ranges.sign != nullptr) {
    verdict.perception.located = true;
    verdict.guise = &ranges.sign->name;
  }
  return verdict;
}

Verdict RuleJudge::SightEvaluation::look() const {
  const Ranges found = ranges();
  if (!found.is_in_range && !found.is_in_beam && found.sign == nullptr) return {};
  Perception by_policy;
  const Obstruction bar = find_bar(by_policy);
  if (record_ != nullptr) record_->bar = bar;
  return bar == Obstruction::none ? outcome(found, by_policy) : Verdict();
}

/// An intelligence warning needs no line of sight, and has no range limit.
void RuleJudge::SightEvaluation::listen(Verdict& verdict) const {
  if (last<effect::Warns>() == nullptr) return;
  verdict.in_view = true;
  verdict.chance = {Chance::Kind::warning, static_cast<int>(sum<effect::Rating>())};
  if (is(Relation::spotted)) observe({true, true}, verdict);
}

}  // namespace vedette
