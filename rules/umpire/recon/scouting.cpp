#include "rules/umpire/recon/scouting.hpp"

#include <numeric>

#include <fmt/core.h>

#include "rules/umpire/movement/retreat.hpp"
#include "rules/umpire/state/dice.hpp"
#include "rules/umpire/turn/turn.hpp"

namespace vedette {
namespace {

using Finds = std::vector<std::pair<UnitIndex, UnitIndex>>;

/// The enemies that `observer` would spot by rolling `face` on a roll of this kind.
std::vector<UnitIndex> found_with(const Truth& truth, UnitIndex observer, Chance::Kind kind,
                                  int face) {
  std::vector<UnitIndex> targets;
  for (const UnitIndex target : truth.sight().opponents_near(observer)) {
    const Chance chance = truth.sight().verdict(observer, target).chance;
    const bool is_forced_hidden =
        truth.observations().is_forced_hidden(truth.counter(observer).side, target);
    if (chance.kind == kind && face >= chance.needs && !is_forced_hidden) targets.push_back(target);
  }
  return targets;
}

void make_finds(const ResolutionContext& context, const Finds& finds) {
  const Truth& truth = context.truth();
  std::map<UnitIndex, MarkerSet> marks;
  std::vector<UnitIndex> finders;
  for (const auto& [observer, target] : finds) {
    if (truth.scenario().are_friends(truth.counter(observer).side, truth.counter(target).side))
      continue;
    if (!marks.contains(observer)) finders.push_back(observer);
    marks[observer] = marks[observer] |
                      context.book().marks<effect::MarksOnSpot>(truth.situation(observer, target));
  }
  context.disclosure.discover(finds, false);
  context.edit(finders, [&](Counter& counter, UnitIndex unit) {
    counter.markers = counter.markers | marks[unit];
  });
}

bool share_a_piece(const Board& board, TerrainSet terrain, Spot first, Spot second) {
  if (!board.is_table()) return first == second;
  return std::ranges::any_of(
      board.table().areas_near(first.point(), first.point(), 0), [&](AreaId id) {
        const Area& area = board.table().areas()[id];
        return (terrain.empty() || terrain.has(area.terrain)) &&
               encloses(area.outline, first.point()) && encloses(area.outline, second.point());
      });
}

int scouts_among(const Truth& truth, std::span<const UnitIndex> units) {
  int scouts = 0;
  for (const UnitIndex unit : units) {
    if (!truth.counter(unit).dummy)
      scouts += truth.scenario().book().sum<effect::Scouts>(truth.situation(unit));
  }
  return scouts;
}

void set_looks(const ResolutionContext& context, SeatIndex seat, std::uint32_t left) {
  v1::Event event;
  event.mutable_looks_changed()->set_side(context.scenario().command_at(seat));
  event.mutable_looks_changed()->set_left(left);
  if (context.facts().looks_of(event.looks_changed().side()) != left)
    context.outbox.to_command_and_referee(seat, event);
}

/// By place, the enemies that the unit's group observes and that a `pushes_back` rule applies to.
std::map<Spot, Retreat> rivals_of(const Truth& truth, UnitIndex unit) {
  std::map<Spot, Retreat> rivals;
  for (UnitIndex other = 0; other < truth.unit_count(); ++other) {
    const bool are_friends =
        truth.scenario().are_friends(truth.counter(unit).side, truth.counter(other).side);
    if (are_friends || !truth.observations().is_observed_for(unit, other)) continue;
    const auto push =
        truth.scenario().book().last<effect::PushesBack>(truth.situation(unit, other));
    if (!push) continue;
    Retreat& stack = rivals[truth.counter(other).at];
    stack.units.push_back(other);
    stack.steps = std::max(stack.steps, push->steps);
  }
  return rivals;
}

}  // namespace

void sweep(const ResolutionContext& context) {
  const Truth& truth = context.truth();
  Finds finds;
  for (const Rule& rule : context.book().rules) {
    const auto* range = std::get_if<effect::RolledRange>(&rule.effect);
    if (range == nullptr) continue;
    for (const UnitIndex unit : units_in_play(truth, {0, Moment::every_side})) {
      const int face = context.roll_for(rule, unit, range->sides);
      for (const UnitIndex target : found_with(truth, unit, Chance::Kind::sweep, face)) {
        const auto ruling =
            context.book().last<effect::RolledRange>(truth.sight().situation_of(unit, target));
        if (ruling.rule == &rule) finds.emplace_back(unit, target);
      }
    }
  }
  make_finds(context, finds);
}

void search(const ResolutionContext& context, const Action& action, UnitIndex unit, Spot place) {
  const Truth& truth = context.truth();
  const std::string purpose =
      fmt::format("{}\n{}\n{}", context.purpose_of("search"), action.name, truth.dice_name(unit));
  const auto face = static_cast<int>(roll_dice(context.dice_secret, purpose, 1, 6).front());
  std::vector<UnitIndex> hidden = found_with(truth, unit, Chance::Kind::search, face);
  std::erase_if(hidden, [&](UnitIndex target) {
    return truth.observations().shared_look(unit, target).observed ||
           !share_a_piece(truth.board(), action.terrain, place, truth.counter(target).at);
  });
  if (hidden.empty()) return;
  const auto nearness = [&](UnitIndex target) {
    return std::pair(truth.board().gap(truth.counter(unit).stand(), truth.counter(target).stand()),
                     truth.counter(target).at);
  };
  make_finds(context, {{unit, std::ranges::min(hidden, [&](UnitIndex a, UnitIndex b) {
                          return nearness(a) != nearness(b) ? nearness(a) < nearness(b)
                                                            : truth.is_above(a, b);
                        })}});
}

void hold_scouting_contest(const ResolutionContext& context) {
  if (!context.book().has<effect::Contest>()) return;
  const Truth& truth = context.truth();
  const Scenario& scenario = context.scenario();
  const auto contest = context.book().last<effect::Contest>(truth.situation());
  // A side's total would tell each of its commanders how many scouts the others have left.
  std::map<SeatIndex, int> totals;
  for (const Viewer viewer : truth.viewers()) {
    if ((scenario.has_couriers() || viewer < scenario.sides.size()) &&
        !context.facts().has_retired(scenario.seat(viewer).name))
      totals[viewer] = 0;
  }
  std::map<SeatIndex, v1::Notice> notices;
  for (auto& [seat, total] : totals) {
    if (!contest) break;
    const auto dice = roll_dice(context.dice_secret,
                                context.purpose_of("contest") + "\n" + scenario.seat(seat).name,
                                contest->dice, 6);
    std::vector<UnitIndex> units = units_in_play(truth, {0, scenario.side_of(seat)});
    std::erase_if(units,
                  [&, own = seat](UnitIndex unit) { return !truth.is_in_command_of(own, unit); });
    total = scouts_among(truth, units) +
            static_cast<int>(std::accumulate(dice.begin(), dice.end(), 0U));
    notices[seat].mutable_tested()->set_rule(contest.rule->id);
    notices[seat].mutable_tested()->mutable_dice()->Assign(dice.begin(), dice.end());
  }
  for (const auto& [seat, total] : totals) {
    int next_best = 0;
    for (const auto& [other, theirs] : totals) {
      if (!scenario.are_friends(scenario.side_of(seat), scenario.side_of(other)))
        next_best = std::max(next_best, theirs);
    }
    const int excess = std::max(total - next_best, 0);
    notices[seat].mutable_tested()->set_passed(excess > 0);
    if (contest) context.notify(seat, notices[seat]);
    set_looks(context, seat, static_cast<std::uint32_t>(excess));
  }
}

void examine(const ResolutionContext& context, SeatIndex seat, Spot place) {
  const Truth& truth = context.truth();
  const SideIndex side = context.side_of(seat);
  const Viewer viewer = context.scenario().viewer_at(seat);
  // Commanders who do not see each other's sealed orders may have promised the same look.
  const std::uint32_t looks = context.facts().looks_of(context.scenario().command_at(seat));
  if (looks == 0) return;
  set_looks(context, seat, looks - 1);

  std::vector<UnitIndex> counters = truth.observations().units_apparently_at(viewer, place);
  std::erase_if(counters, [&](UnitIndex unit) {
    return !truth.observations().perception(viewer, unit).observed ||
           truth.observations().perception(viewer, unit).examined;
  });
  if (counters.empty()) return;
  const UnitIndex top =
      std::ranges::min(counters, [&](UnitIndex a, UnitIndex b) { return truth.is_above(a, b); });
  Finds finds;
  for (const UnitIndex unit : units_in_play(truth, {0, side})) {
    if (truth.viewer_of(unit) == viewer && truth.observations().look(unit, top).observed)
      finds.emplace_back(unit, top);
  }
  context.disclosure.discover(finds, true);
}

void push_back(const ResolutionContext& context, std::span<const Party> parties) {
  if (!context.book().has<effect::PushesBack>()) return;
  const Truth& truth = context.truth();
  std::vector<Retreat> retreats;
  std::set<UnitIndex> repulsed;
  for (const Party& party : parties) {
    for (const UnitIndex mover : party.units) {
      if (!truth.counter(mover).on_board) continue;
      for (const auto& [spot, rival] : rivals_of(truth, mover)) {
        std::vector<UnitIndex> force = truth.sight().units_at(truth.counter(mover).at);
        std::erase_if(force, [&, other = rival.units.front()](UnitIndex unit) {
          return !context.book().last<effect::PushesBack>(truth.situation(unit, other));
        });
        const int edge = scouts_among(truth, force) - scouts_among(truth, rival.units);
        if (edge < 0) repulsed.insert(force.begin(), force.end());
        if (edge != 0) retreats.push_back({edge > 0 ? rival.units : force, rival.steps});
      }
    }
  }
  context.edit(std::vector(repulsed.begin(), repulsed.end()),
               [](Counter& counter, UnitIndex) { counter.movement_left = {}; });
  make_retreats(context, retreats);
}

}  // namespace vedette
