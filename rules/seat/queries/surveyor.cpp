#include "rules/seat/queries/surveyor.hpp"

#include "rules/seat/wire/place.hpp"
#include "rules/seat/wire/wire.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

constexpr SideIndex the_seat = 0;
constexpr SideIndex everyone_else = 1;

/// The troops that have dead ground behind them. They are there only to screen, so have no eyes.
std::vector<Counter> screening_troops(const SeatContext& context, const RuleJudge& judge,
                                      std::vector<std::string>& names) {
  std::vector<Counter> troops;
  if (judge.troop_multipliers().empty()) return troops;
  const auto add = [&](Counter counter, SideIndex side, std::string name) {
    if (!judge.screens(counter.traits)) return;
    counter.side = side;
    counter.dummy = true;
    troops.push_back(counter);
    names.push_back(std::move(name));
  };
  for (const KnownUnit& unit : context.knowledge.units()) {
    if (unit.arrives() == 0) add(context.counter_of(unit), the_seat, quote(unit.id()));
  }
  for (const KnownContact& contact : context.knowledge.contacts()) {
    for (const Counter& counter : units_shown_by(context, contact))
      add(counter, everyone_else, "the troops at " + context.label(contact.at()));
  }
  return troops;
}

SightState state_known_to(const SeatContext& context, const PreviewRules& preview_rules,
                          std::span<const Counter> posts, std::vector<std::string>& names) {
  RuleJudge judge(context.public_rules.book, preview_rules.rules, context.board(),
                  conditions_in(context.knowledge.turn().conditions()));
  judge.set_clouds(context.clouds());
  std::vector<Counter> counters = screening_troops(context, judge, names);
  counters.insert(counters.end(), posts.begin(), posts.end());
  Groups groups(2);
  for (UnitIndex unit = 0; unit < counters.size(); ++unit) groups.put(unit, counters[unit].side);
  // With no viewers, it spends nothing on which clouds they see.
  return {std::move(judge),
          {{preview_rules.side_traits, {}}, {}},
          {},
          Positions(context.board(), std::move(counters)),
          std::move(groups),
          {}};
}

}  // namespace

Surveyor::Surveyor(const SeatContext& context, const PreviewRules& preview_rules,
                   std::span<const Counter> posts)
    : terrain_(context.public_rules.movement_costs.terrain),
      sight_(state_known_to(context, preview_rules, posts, names_of_troops_), 0) {
  sight_.rejudge();
}

std::vector<UnitIndex> Surveyor::posts_within(Length range, const Stand& stand) const {
  std::vector<UnitIndex> found;
  sight_.positions().visit_within(range, stand, [&](UnitIndex unit) {
    if (unit >= first_post()) found.push_back(unit);
  });
  return found;
}

Verdict Surveyor::judge(UnitIndex post, const Quarry& quarry) const {
  return sight_.look_at(post, sight_.judge().stance_of(quarry.counter), quarry.given);
}

Perception Surveyor::best_look_at(const Quarry& quarry) const {
  Perception best;
  for (const UnitIndex post : posts_within(sight_.judge().reach(), quarry.counter.stand())) {
    best = best_of(best, judge(post, quarry).perception);
    if (best.observed && best.examined) break;
  }
  return best;
}

bool Surveyor::has_line(UnitIndex post, const Quarry& quarry) const {
  return judge(post, quarry).in_view ||
         sight_.judge().has_line_into_cover(sight_.stance_of(post),
                                            sight_.judge().stance_of(quarry.counter));
}

Explanation Surveyor::explain(UnitIndex post, const Quarry& quarry) const {
  return sight_.explain(
      post, quarry.counter, quarry.given,
      [&](UnitIndex troops) { return names_of_troops_.at(troops); }, terrain_);
}

Counter imagined_at(const SeatContext& context, Spot spot) {
  Counter counter;
  counter.at = spot;
  counter.figure = context.public_rules.usual_figure;
  return counter;
}

std::vector<Counter> onlookers(const SeatContext& context, std::optional<Spot> origin) {
  const Board& board = context.board();
  const bool is_shared =
      !context.public_rules.book.shares_by_formation || context.seat.is_referee();
  std::vector<Counter> found;
  for (const KnownUnit& unit : context.knowledge.units()) {
    if (unit.arrives() > 0 || unit.dummy() || !(is_shared || context.commands(unit))) continue;
    if (!origin || board.gap(stand_of(board, unit), {*origin}) == 0)
      found.push_back(context.counter_of(unit));
  }
  if (origin && found.empty()) return {imagined_at(context, *origin)};
  if (origin) {
    // Bases may touch or overlap there.
    const auto remoteness = [&](const Counter& each) { return board.gap({each.at}, {*origin}); };
    const Spot nearest = std::ranges::min(found, {}, remoteness).at;
    std::erase_if(found, [&](const Counter& each) { return each.at != nearest; });
  }
  // On hexes, most of the units of a stack see alike.
  if (!board.is_table()) {
    const auto outlook = [](const Counter& each) {
      return std::tuple(each.at, each.traits, each.markers, each.figure.facing,
                        each.movement_left == Movement{});
    };
    std::ranges::sort(found, {}, outlook);
    found.erase(std::ranges::unique(found, {}, outlook).begin(), found.end());
  }
  return found;
}

std::vector<Counter> units_shown_by(const SeatContext& context, const KnownContact& contact) {
  const Vocabulary<Trait> traits{context.public_rules.traits};
  const Counter unknown = imagined_at(context, context.spot_of(contact.at()));
  std::vector<Counter> units;
  for (const v1::SeenUnit& face : contact.units()) {
    Counter& unit = units.emplace_back(unknown);
    unit.traits = traits.set_of(face.traits());
    unit.markers = marker_names().set_of(face.markers());
    unit.figure.base = length_of(face.base());
    unit.figure.height = length_of(face.height());
  }
  if (units.empty())
    units.emplace_back(unknown).traits = traits.set_of(std::array{contact.message().top().type()});
  return units;
}

}  // namespace vedette
