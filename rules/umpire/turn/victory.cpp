#include "rules/umpire/turn/victory.hpp"

#include <map>

namespace vedette {
namespace {

/// Allies that are both near an objective score it once between them.
std::optional<SideIndex> holder_of(const Truth& truth, const Objective& objective) {
  std::optional<SideIndex> holder;
  for (const UnitIndex unit : truth.sight().units_within(objective.radius, {objective.at})) {
    const Counter& counter = truth.counter(unit);
    if (counter.dummy) continue;
    if (holder && !truth.scenario().are_friends(*holder, counter.side)) return std::nullopt;
    holder = std::min<SideIndex>(holder.value_or(counter.side), counter.side);
  }
  return holder;
}

v1::Score score_of(const ResolutionContext& context, SideIndex side) {
  const Scenario& scenario = context.scenario();
  v1::Score score;
  score.set_side(scenario.sides[side].id);
  for (std::uint32_t index = 0; index < scenario.objectives.size(); ++index) {
    const Objective& objective = scenario.objectives[index];
    if (holder_of(context.truth(), objective) != side) continue;
    score.add_held(index);
    score.set_objectives(score.objectives() + objective.points);
  }
  score.set_losses(context.facts().losses_of(score.side()));
  const std::uint64_t cost =
      scenario.losses_per_point == 0 ? 0 : score.losses() / scenario.losses_per_point;
  score.set_points(std::int64_t{score.objectives()} - static_cast<std::int64_t>(cost));
  return score;
}

/// An alliance is identified by its first side.
SideIndex leader_of(const Scenario& scenario, SideIndex side) {
  SideIndex leader = 0;
  while (!scenario.are_friends(leader, side)) ++leader;
  return leader;
}

/// Nothing for a draw.
std::optional<SideIndex> winning_alliance(const Scenario& scenario, const Knowledge& facts,
                                          const v1::Result& result,
                                          const std::vector<SideIndex>& beaten) {
  std::map<SideIndex, std::int64_t> totals;
  for (const v1::Score& score : result.scores()) {
    if (facts.has_resigned(score.side())) continue;
    totals[leader_of(scenario, *scenario.find_side(score.side()))] += score.points();
  }
  for (const SideIndex side : beaten) totals.erase(leader_of(scenario, side));
  const auto points = [](const auto& entry) { return entry.second; };
  const auto best = std::ranges::max_element(totals, {}, points);
  if (best == totals.end() || std::ranges::count(totals, best->second, points) > 1) return {};
  return best->first;
}

/// It names no winner yet.
v1::Event ending_of(const ResolutionContext& context, v1::Ending ending) {
  v1::Event event;
  v1::Result& result = *event.mutable_game_ended();
  result.set_ending(ending);
  result.set_dice_secret(context.dice_secret);
  *result.mutable_beaten() = context.facts().turn().resigned();
  for (SideIndex side = 0; side < context.scenario().sides.size(); ++side) {
    *result.add_scores() = score_of(context, side);
  }
  return event;
}

}  // namespace

std::vector<SideIndex> broken_sides(const ResolutionContext& context) {
  std::vector<SideIndex> broken;
  for (SideIndex index = 0; index < context.scenario().sides.size(); ++index) {
    const Side& side = context.scenario().sides[index];
    if (side.breaks_at > 0 && !context.facts().has_resigned(side.id) &&
        context.facts().losses_of(side.id) >= side.breaks_at) {
      broken.push_back(index);
    }
  }
  return broken;
}

void end_game(const ResolutionContext& context, v1::Ending ending,
              const std::vector<SideIndex>& beaten) {
  const Scenario& scenario = context.scenario();
  v1::Event event = ending_of(context, ending);
  v1::Result& result = *event.mutable_game_ended();
  for (const SideIndex side : beaten) result.add_beaten(scenario.sides[side].id);
  const std::optional<SideIndex> winner =
      winning_alliance(scenario, context.facts(), result, beaten);
  for (SideIndex side = 0; side < scenario.sides.size(); ++side) {
    const std::string& id = scenario.sides[side].id;
    if (leader_of(scenario, side) == winner && !context.facts().has_resigned(id))
      result.add_winners(id);
  }
  context.outbox.to_everyone(event);
}

void declare_result(const ResolutionContext& context, v1::Ending ending,
                    const std::vector<std::string>& winners, const std::string& text) {
  v1::Event event = ending_of(context, ending);
  assign(*event.mutable_game_ended()->mutable_winners(), winners);
  event.mutable_game_ended()->set_text(text);
  context.outbox.to_everyone(event);
}

}  // namespace vedette
