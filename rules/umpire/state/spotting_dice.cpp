#include "rules/umpire/state/spotting_dice.hpp"

#include <fmt/core.h>

#include "rules/umpire/state/dice.hpp"

namespace vedette {

bool SpottingDice::update_memories() {
  bool has_changed = false;
  for (const UnitIndex target : sight_.affected()) {
    std::vector<KeptPair> attempts;
    if (!is_deploying()) attempts = sight_.take_attempts(target, turn_);
    for (const GroupIndex group : sight_.groups_minding(target)) {
      if (sight_.groups()[group].side == counter(target).side) continue;
      const Memory was = sight_.memories().of(group, target);
      const Memory now =
          counter(target).on_board ? updated(was, group, target, attempts) : Memory();
      if (now == was) continue;
      sight_.remember(group, target, now);
      has_changed = true;
    }
  }
  return has_changed;
}

Memory SpottingDice::updated(Memory memory, GroupIndex group, UnitIndex target,
                             std::span<const KeptPair> attempts) const {
  if (is_deploying()) return memory;
  const SharedVerdict seen = sight_.shared_verdict(group, target);
  const auto spots_it = [&](const KeptPair& pair) {
    return pair.group == group && succeeds(pair, target);
  };
  if (seen.is_auto_spotted || (!memory.spotted && std::ranges::any_of(attempts, spots_it)))
    memory.spotted = memory.known = true;
  memory.tracked = seen.is_tracked;
  if (!seen.in_view) memory.spotted = memory.examined = false;
  // The error is kept after the beam leaves. Otherwise two bearings with different errors would
  // intersect at the true position.
  if (seen.is_seen_truly) {
    memory.displacement.reset();
  } else if (seen.perception.observed && !memory.displacement && book_.has<effect::RangeErrors>()) {
    memory.displacement = draw_displacement(group, target);
  }
  if (book_.has<effect::Misreports>() && memory.strength_error != 0)
    update_report(memory, group, target);
  return memory;
}

/// There is one die for a turn, although the number that it needs may change.
bool SpottingDice::succeeds(const KeptPair& pair, UnitIndex target) const {
  const auto [chance, turn] = pair.last_attempt;
  const std::string against = fmt::format("{}\n{}\n{}", rewinds_, dice_name(target), turn);
  if (chance.kind == Chance::Kind::glance) {
    const std::string observer = dice_name(pair.observer);
    return roll(fmt::format("glance\n{}\n{}", against, observer), 6) >= chance.needs;
  }
  return roll(fmt::format("warning\n{}\n{}", against, side_of(pair.observer)), 100) <=
         chance.needs + rating_die_for(pair.observer, sight_.situation_of(pair.observer, target));
}

int SpottingDice::rating_die_for(UnitIndex observer, const Situation& situation) const {
  rating_dice_.resize(scenario_.sides.size());
  int& die = rating_dice_[counter(observer).side];
  if (die == 0) die = roll("rating\n" + side_of(observer), 6);
  return die * book_.sum<effect::RatingPerPip>(situation);
}

int SpottingDice::scouts_with(UnitIndex unit) const {
  int scouts = 0;
  for (const UnitIndex each : sight_.units_at(counter(unit).at)) {
    if (counter(each).dummy) continue;
    scouts +=
        book_.sum<effect::Scouts>({scenario_.board(), conditions_, sight_.stance_of(each).aspect});
  }
  return scouts;
}

int SpottingDice::scouting_of(UnitIndex observer, UnitIndex target,
                              const Situation& situation) const {
  const int per_scout = book_.sum<effect::ScoutingPerScout>(situation);
  return rating_die_for(observer, situation) + book_.sum<effect::Rating>(situation) +
         book_.sum<effect::Scouting>(situation) +
         (per_scout == 0 ? 0 : per_scout * (scouts_with(observer) - scouts_with(target)));
}

std::vector<KeptPair> SpottingDice::observing(GroupIndex group, UnitIndex target) const {
  std::vector<KeptPair> pairs;
  std::ranges::copy_if(sight_.pairs_on(target), std::back_inserter(pairs),
                       [&](const KeptPair& pair) {
                         return pair.group == group && pair.verdict.perception.observed;
                       });
  return pairs;
}

/// The observer with the best scouting makes the report. One roll covers every unit in a place, and
/// is kept: better scouting narrows the error, but looking again cannot average it out.
void SpottingDice::update_report(Memory& memory, GroupIndex group, UnitIndex target) const {
  std::optional<std::pair<int, std::uint32_t>> best;
  for (const KeptPair& pair : observing(group, target)) {
    const Situation situation = sight_.situation_of(pair.observer, target);
    const auto rule = book_.last<effect::Misreports>(situation);
    if (!rule) continue;
    if (pair.verdict.perception.examined) memory.strength_error = 0;
    // A warning is of one counter, so it must not change with the unseen rest of the stack.
    if (memory.strength_error && pair.verdict.chance.kind == Chance::Kind::warning) continue;
    const int scouting = scouting_of(pair.observer, target, situation);
    best = std::max(best, std::optional(std::pair(scouting, rule->understated_one_in)));
  }
  if (!best) return;
  if (!memory.strength_error) {
    const std::string purpose = fmt::format("report\n{}\n{}\n{}\n{}", rewinds_, turn_,
                                            scenario_.sides[sight_.groups()[group].side].id,
                                            scenario_.board().label(counter(target).at));
    const bool understates = roll(purpose + "\nwhich way", best->second) == 1;
    memory.report_die = understates ? -roll(purpose, 100) : roll(purpose, 100);
  }
  if (memory.report_die == 0) return;
  int error = std::max(std::abs(memory.report_die) - best->first, 0);
  if (memory.strength_error) error = std::min(error, std::abs(*memory.strength_error));
  memory.strength_error = memory.report_die < 0 ? -error : error;
}

/// A range error, along the line from the nearest observer. It is a whole number of strides, or the
/// contact's steps would fall off the stride grid and reveal the error.
std::optional<Point> SpottingDice::draw_displacement(GroupIndex group, UnitIndex target) const {
  const Board& board = scenario_.board();
  const Counter& lit = counter(target);
  const auto remoteness = [&](const KeptPair& pair) {
    const Counter& observer = counter(pair.observer);
    return std::pair(board.gap(observer.stand(), lit.stand()), observer.at);
  };
  const UnitIndex nearest = std::ranges::min(observing(group, target), {}, remoteness).observer;
  const auto table = book_.last<effect::RangeErrors>(sight_.situation_of(nearest, target));
  const auto beam = book_.last<effect::Beam>(sight_.situation_of(nearest, target));
  if (!table || !beam) return std::nullopt;

  const std::string purpose = fmt::format("range\n{}\n{}\n{}\n{}", rewinds_, side_of(nearest),
                                          dice_name(target), lit.stirred);
  const int error = table->by_face[roll_for_one_of(secret_, purpose, table->by_face.size())];
  const Stand light = counter(nearest).stand();
  Point exact = scaled(lit.at.point() - light.at.point(), error, 100);
  // A contact beyond the beam or off the table would be obviously false, so reverse the error.
  const Length seeming =
      distance(light.at.point(), lit.at.point() + exact) - (light.base + lit.figure.base) / 2;
  if (seeming > beam->range || !board.table().contains(lit.at.point() + exact))
    exact = scaled(exact, -1, 1);
  const Length stride = board.table().gauge.stride;
  return Point{exact.x / stride * stride, exact.y / stride * stride};
}

int SpottingDice::roll(const std::string& purpose, std::uint32_t sides) const {
  return static_cast<int>(roll_dice(secret_, purpose, 1, sides).front());
}

}  // namespace vedette
