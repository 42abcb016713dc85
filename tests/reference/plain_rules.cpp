#include <numbers>

#include "tests/reference/plain_reading.hpp"
#include "tests/reference/plain_sight.hpp"

namespace vedette::test {
namespace {

constexpr Length any_distance = 1'000'000'000'000;

/// Clockwise from the top edge, and on hexes to the nearest degree.
double degrees_from(const Board& board, Spot from, Spot to) {
  Place way = as_place(to.point() - from.point());
  if (!board.is_table()) {
    way = {1.5 * way.real(), std::numbers::sqrt3 * (way.imag() + way.real() / 2)};
    if (board.grid().is_pointy()) way = {way.imag(), way.real()};
  }
  const double degrees = std::atan2(way.real(), -way.imag()) * 180 / std::numbers::pi;
  return board.is_table() ? degrees : std::round(degrees);
}

bool is_dense(const Cloud& cloud) {
  return cloud.dense;
}

/// Its middle, and a place just inside each corner.
std::vector<Point> wisps_of(const Cloud& cloud) {
  const auto [left, right] = std::ranges::minmax(cloud.outline, {}, &Point::x);
  const auto [top, bottom] = std::ranges::minmax(cloud.outline, {}, &Point::y);
  const Point middle{(left.x + right.x) / 2, (top.y + bottom.y) / 2};
  std::vector<Point> wisps{middle};
  for (const auto& [x, y] : cloud.outline)
    wisps.push_back({x + (middle.x - x) / 50, y + (middle.y - y) / 50});
  return wisps;
}

}  // namespace

PlainRules::PlainRules(const Scenario& scenario, const std::vector<Counter>& counters,
                       const Conditions& weather, std::vector<Cloud> clouds)
    : scenario_(scenario),
      conditions_(plain_conditions(scenario, weather)),
      clouds_(std::move(clouds)) {
  if (std::holds_alternative<OperationalRules>(scenario.sight))
    operational_.emplace(scenario, counters, conditions_);
  for (const Rule& rule : scenario.book().rules) {
    if (holds_under(rule, conditions_)) rules_.push_back(&rule);
  }
}

std::vector<Verdict> PlainRules::verdicts(const PlainPair& pair) const {
  std::vector<Verdict> all;
  Guesses guesses;
  do {
    const Verdict verdict = Reading(*this, pair, guesses).verdict();
    if (std::ranges::count(all, verdict) == 0) all.push_back(verdict);
  } while (guesses.start_again());
  return all;
}

bool PlainRules::would_show(const PlainPair& pair) const {
  Guesses guesses;
  Reading reading(*this, pair, guesses);
  reading.grant_a_line();
  return reading.verdict().perception.observed;
}

bool PlainRules::aircraft_examine(SideIndex side, const Counter& target) const {
  if (!operational_ || !operational_->aircraft_examine(side, target)) return false;
  PlainPair pair;
  pair.observer = pair.target = target;
  Guesses guesses;
  return !Reading(*this, pair, guesses, true).is_hidden();
}

Answer PlainRules::sees(const Counter& observer, const Cloud& cloud) const {
  const Model model(scenario_.board().table(), observer.stand());
  const auto is_round_it = [&](const Cloud& each) {
    return each.dense && model.is_in(each.outline);
  };
  if (observer.dummy || model.is_in(cloud.outline)) return surely(!observer.dummy);
  if (std::ranges::any_of(clouds_, is_round_it)) return Answer::no;
  PlainPair pair;
  pair.observer = observer;
  pair.target.figure.height = scenario_.public_rules.usual_figure.height;
  pair.is_a_wisp = true;
  Answer answer = Answer::no;
  for (const Point wisp : wisps_of(cloud)) {
    pair.target.at = wisp;
    std::set<bool> readings;
    Guesses guesses;
    do {
      Reading reading(*this, pair, guesses);
      const Verdict verdict = cloud.kind == CloudKind::smoke ? reading.verdict() : Verdict();
      readings.insert(cloud.kind == CloudKind::light
                          ? reading.has_a_bare_line()
                          : verdict.in_view || verdict.perception != Perception());
    } while (guesses.start_again());
    answer = std::max(answer, readings.size() > 1 ? Answer::perhaps : surely(*readings.begin()));
  }
  return answer;
}

Length PlainRules::gap(const Counter& first, const Counter& second) const {
  if (!scenario_.board().is_table())
    return distance(first.at.hex(), second.at.hex()) * whole_length;
  const auto [x, y] = second.at.point() - first.at.point();
  const auto apart =
      static_cast<Length>(std::ceil(std::sqrt(static_cast<long double>(x * x + y * y))));
  return std::max<Length>(apart - first.figure.base / 2 - second.figure.base / 2, 0);
}

PlainRules::Reading::Reading(const PlainRules& rules, const PlainPair& pair, Guesses& guesses,
                             bool from_the_air)
    : rules_(rules),
      scenario_(rules.scenario_),
      board_(scenario_.board()),
      pair_(pair),
      observer_(pair.observer),
      target_(pair.target),
      guesses_(guesses),
      from_the_air_(from_the_air),
      gap_(rules.gap(observer_, target_)) {
  if (!board_.is_table()) return;
  here_.emplace(board_.table(), observer_.stand());
  there_.emplace(board_.table(), target_.stand());
}

Verdict PlainRules::Reading::verdict() {
  if (observer_.dummy) return {};
  Verdict verdict = is_hidden() ? Verdict() : by_sight();
  if (!verdict.perception.observed && last<effect::Warns>() != nullptr) {
    verdict.in_view = true;
    verdict.chance = {Chance::Kind::warning, static_cast<int>(total<effect::Rating>())};
    if (pair_.given.has(Relation::spotted)) show({true, true}, verdict);
  }
  verdict.is_tracked = verdict.perception.observed && last<effect::Tracks>() != nullptr;
  return verdict;
}

Verdict PlainRules::Reading::by_sight() {
  const Length limit = cap();
  const Length usual = std::min(range(), limit);
  const auto* beam = last<effect::Beam>();
  const auto* sign = last<effect::Sign>();
  const bool is_lit = beam != nullptr && gap_ <= beam->range;
  const bool gives_a_sign = sign != nullptr && gap_ <= sign->range && gap_ <= limit;
  if ((gap_ > usual && !is_lit && !gives_a_sign) || is_outside_the_arc()) return {};
  const Perception most = by_policy();
  if (most == Perception() || is_cut_off()) return {};

  Verdict verdict;
  verdict.in_view = gap_ <= usual;
  if (verdict.in_view) add_the_roll(usual, verdict);
  const bool is_missed = verdict.chance != Chance() && !pair_.given.has(Relation::spotted);
  const bool is_seen = verdict.in_view && !is_missed;
  verdict.in_beam = !is_seen && is_lit;
  if (is_seen || is_lit) {
    show(most, verdict);
  } else if (gives_a_sign) {
    verdict.perception.located = true;
    verdict.guise = &sign->name;
  }
  return verdict;
}

std::optional<Length> PlainRules::Reading::length_of(const effect::Distance& distance) const {
  for (const auto& [name, value] : rules_.conditions_) {
    if (name != distance.condition) continue;
    return value == "none" ? std::nullopt : std::optional(vedette::length_of(std::stod(value)));
  }
  return distance.length;
}

Length PlainRules::Reading::range() {
  std::optional<Length> given;
  for (const effect::Range* each : all<effect::Range>()) {
    if (length_of(*each)) given = length_of(*each);
  }
  if (!given) return any_distance;
  const Length levels = std::max<Length>(rise(), 0) / scenario_.book().level;
  return std::max<Length>(*given + total<effect::Adds>() + levels * total<effect::AddsPerLevel>(),
                          0);
}

Length PlainRules::Reading::cap() {
  Length least = any_distance;
  for (const effect::Cap* each : all<effect::Cap>())
    least = std::min(least, length_of(*each).value_or(least));
  return least;
}

Perception PlainRules::Reading::by_policy() {
  if (is_granted_a_line_) return {true, true};
  if (rules_.operational_)
    return rules_.operational_->look(observer_, target_, pair_.has_scouts, pair_.unheeded);
  if (std::holds_alternative<TacticalRules>(scenario_.sight))
    return plain_tactical(scenario_, observer_, target_, rules_.conditions_);
  if (std::holds_alternative<GradedRules>(scenario_.sight)) {
    auto [grade, worst] = plain_grade(scenario_, observer_, target_);
    while (grade < worst && guesses_.holds(Answer::perhaps))
      grade = static_cast<Grade>(static_cast<int>(grade) + 1);
    return plain_table(scenario_, observer_, target_, grade);
  }
  const auto& lines = std::get<LineRules>(scenario_.sight);
  const Hex from = observer_.at.hex();
  const Hex to = target_.at.hex();
  const auto is_open = [&](int lean) {
    return std::ranges::none_of(plain_trace(from, to, lean), [&](Hex hex) {
      return hex != to && (board_.hexes().terrain_at(hex).any_of(lines.blocking) ||
                           is_a_ridge(board_.hexes(), hex, from, to));
    });
  };
  const bool is_clear =
      here_ ? guesses_.holds(has_a_line(lines, *here_, *there_)) : is_open(1) || is_open(-1);
  return {is_clear, is_clear};
}

bool PlainRules::Reading::is_outside_the_arc() {
  const auto* arc = last<effect::Arc>();
  if (arc == nullptr || pair_.may_turn) return false;
  const double turn =
      degrees_from(board_, observer_.at, target_.at) - units_in(observer_.figure.facing);
  const double excess = std::abs(std::remainder(turn, 360)) - units_in(arc->width) / 2;
  return here_ ? guesses_.holds(is_positive(excess, 1e-3)) : excess > 1e-6;
}

bool PlainRules::Reading::has_smoke_between() {
  return guesses_.holds(is_behind_smoke(rules_.clouds_, *here_, *there_));
}

/// By a screen, by smoke, or by dead ground.
bool PlainRules::Reading::is_cut_off() {
  if (!here_) return false;
  const bool is_screened =
      is_in(*here_, is_dense) || (!pair_.is_a_wisp && is_in(*there_, is_dense));
  if ((is_screened && !are_adjacent()) || has_smoke_between()) return true;
  const auto* dead_ground = last<effect::DeadGround>();
  if (dead_ground == nullptr) return false;
  const double multiplier = units_in(dead_ground->multiplier);
  Answer is_hidden =
      is_in_dead_ground(std::get<LineRules>(scenario_.sight).screens, multiplier, *here_, *there_);
  for (const auto& [stand, is_heeded] : pair_.troops) {
    const Model troops(board_.table(), stand);
    is_hidden = std::max(
        is_hidden, std::min(is_heeded, is_in_dead_ground(troops, multiplier, *here_, *there_)));
  }
  return guesses_.holds(is_hidden);
}

void PlainRules::Reading::add_the_roll(Length range, Verdict& verdict) {
  const auto harder = static_cast<int>(total<effect::Harder>());
  const auto steps = static_cast<int>(std::ceil(real(gap_) / real(board_.step())));
  if (const auto* search = last<effect::Search>()) {
    verdict.chance = {Chance::Kind::search, std::max(search->face + harder, 1)};
  } else if (last<effect::RolledRange>() != nullptr) {
    verdict.chance = {Chance::Kind::sweep, std::clamp(steps, 1, 1001)};
  } else if (const auto* needs = last<effect::Needs>()) {
    verdict.chance = {Chance::Kind::glance, std::max(needs->face + harder, 1)};
  } else if (const auto* even = last<effect::EvenChance>()) {
    verdict.is_auto_spotted = gap_ + even->band <= range;
    if (!verdict.is_auto_spotted) verdict.chance = {Chance::Kind::glance, 4};
  }
}

void PlainRules::Reading::show(Perception most, Verdict& verdict) {
  verdict.perception = most;
  const auto* recognises = last<effect::Recognises>();
  const bool is_recognised =
      recognises == nullptr || gap_ <= recognises->within || pair_.given.has(Relation::examined);
  if (is_recognised || !(most.observed || most.examined)) return;
  verdict.perception.examined = false;
  if (const auto* looks_like = last<effect::LooksLike>()) verdict.guise = &looks_like->type;
  verdict.hides_side = last<effect::HidesSide>() != nullptr;
}

}  // namespace vedette::test
