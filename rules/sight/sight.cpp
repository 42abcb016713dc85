// Keeps sight up to date. The questions that it answers are in sight_queries.cpp.

#include "rules/sight/sight.hpp"

#include "rules/invariant.hpp"

namespace vedette {
namespace {

Viewer count_of_viewers(std::span<const SightOfSide> sides) {
  Viewer count = 0;
  for (const SightOfSide& side : sides) {
    for (const Viewer viewer : side.viewers) count = std::max(count, viewer + 1);
  }
  return count;
}

/// A base that covers the box.
Stand stand_over(Box box) {
  return {scaled(box.least + box.most, 1, 2), distance(box.least, box.most) + 4};
}

}  // namespace

Sight::Sight(SightState state, Length cloud_height)
    : state_(std::move(state)), clouds_(count_of_viewers(state_.sides), cloud_height) {
  if (StackTracker::suits(state_)) stacks_.emplace(state_);
  make_room();
  clouds_.replace({}, clouds().all());
  doubt_everything();
}

UnitIndex Sight::add(SideIndex side) {
  const UnitIndex unit = state_.positions.add(side);
  state_.groups.put(unit, side);
  make_room();
  return unit;
}

void Sight::apply(std::span<const Change> changes) {
  if (stacks_) {
    stacks_->apply(state_, counts_, changes);
    return;
  }
  // Only the operational policy, for reconnaissance, asks whether a unit has stopped.
  const bool is_plain = state_.has_plain_stances();
  const MarkerSet markers = is_plain ? judge().markers() : MarkerSet::all();
  const auto outlook = [&](const Counter& each) {
    return std::tuple(each.at, each.on_board, each.dummy, each.traits, each.markers & markers,
                      each.figure, each.stirred, !is_plain && each.movement_left == Movement{});
  };
  for (const auto& [unit, counter] : changes) {
    if (outlook(state_.positions[unit]) == outlook(counter)) {
      state_.positions.set(unit, counter);
      continue;
    }
    const Counter was = state_.positions[unit];
    state_.positions.replace(unit, counter);
    pairs_.doubt_stance(unit);
    clouds_.doubt(unit);
    doubt_neighbours_of(was);
    doubt_neighbours_of(counter);
    // A move brings a new die for a warning, and aircraft may see a change that no unit does.
    counts_.affected.insert(unit);
  }
}

void Sight::set_group(UnitIndex unit, const Group& group, Viewer viewer) {
  const GroupIndex index = state_.groups.index_of(group, viewer);
  if (index == state_.groups.of(unit)) return;
  ensure(!stacks_, "no unit becomes a patrol during a game");
  state_.groups.put(unit, index);
  if (state_.positions[unit].on_board) doubt_everything();
}

bool Sight::set_conditions(const Conditions& conditions) {
  if (!state_.judge.set_conditions(conditions)) return false;
  doubt_everything();
  return true;
}

bool Sight::set_clouds(std::vector<Cloud> clouds) {
  const std::vector<Cloud>& before = this->clouds().all();
  if (clouds == before) return false;
  std::vector<Cloud> changed;
  std::ranges::set_symmetric_difference(before, clouds, std::back_inserter(changed));
  for (const Cloud& cloud : changed) doubt_cloud(cloud, std::ranges::binary_search(before, cloud));
  clouds_.replace(before, clouds);
  state_.judge.set_clouds(CloudCover(std::move(clouds)));
  return true;
}

void Sight::remember(GroupIndex group, UnitIndex target, const Memory& memory) {
  state_.memories.set({target, group, memory}, state_.groups);
  pairs_.doubt_target(target);
  doubt_borrowers_from(state_.positions[target]);
}

void Sight::affect_everyone() {
  for (UnitIndex unit = 0; unit < state_.positions.size(); ++unit) counts_.affected.insert(unit);
}

void Sight::rejudge() {
  if (stacks_) return;
  pairs_.update(state_, counts_);
  clouds_.update(state_, pairs_.stances());
}

std::vector<UnitIndex> Sight::affected() const {
  std::vector<UnitIndex> units(counts_.affected.begin(), counts_.affected.end());
  std::ranges::sort(units);
  return units;
}

std::vector<KeptPair> Sight::take_attempts(UnitIndex target, std::uint32_t turn) {
  std::vector<KeptPair> untried;
  for (KeptPair& pair : pairs_.kept().on(target)) {
    const Chance chance = pair.verdict.chance;
    Attempt attempt;
    if (chance.kind == Chance::Kind::glance) attempt = {chance, turn};
    if (chance.kind == Chance::Kind::warning) attempt = {chance, state_.positions[target].stirred};
    if (std::exchange(pair.last_attempt, attempt) != attempt && attempt != Attempt())
      untried.push_back(pair);
  }
  return untried;
}

void Sight::publish() {
  for (const UnitIndex unit : counts_.affected) appearances_.renew(unit, state_, counts_);
  counts_.affected.clear();
}

void Sight::make_room() {
  counts_.resize(state_.positions.size());
  appearances_.resize(state_.positions.size());
}

void Sight::doubt_everything() {
  if (stacks_) {
    stacks_->count_everything(state_, counts_);
    return;
  }
  for (UnitIndex unit = 0; unit < state_.positions.size(); ++unit) pairs_.doubt_unit(unit);
  clouds_.doubt_everything();
}

/// Doubts the units whose sight depends on who is with them, as one comes or goes.
void Sight::doubt_neighbours_of(const Counter& counter) {
  if (!counter.on_board) return;
  const Rulebook& book = state_.judge.book();
  const Positions& positions = state_.positions;
  if (book.company_within > 0 || state_.judge.policy().operational() != nullptr) {
    positions.visit_within(book.company_within, counter.stand(), [&](UnitIndex unit) {
      if (positions[unit].side == counter.side) pairs_.doubt_stance(unit);
    });
  }
  doubt_borrowers_from(counter);
  if (!book.has<effect::Misreports>()) return;
  // The scouts in a stack count for reports by it and of it.
  for (const UnitIndex unit : positions.units_at(counter.at)) pairs_.doubt_unit(unit);
}

void Sight::doubt_borrowers_from(const Counter& counter) {
  if (!state_.lends_markers(counter)) return;
  for (const UnitIndex unit : state_.positions.units_at(counter.at)) pairs_.doubt_target(unit);
}

void Sight::doubt_cloud(const Cloud& cloud, bool has_cleared) {
  const Box extent = extent_of(cloud);
  if (cloud.kind == CloudKind::smoke) pairs_.doubt_lines_through(extent, has_cleared);
  state_.positions.visit_within(0, stand_over(extent), [&](UnitIndex unit) {
    pairs_.doubt_stance(unit);
    clouds_.doubt(unit);
  });
  if (!cloud.source) return;
  // A firer sees through all the smoke that its own joins, wherever that is.
  const Stand firer{cloud.source->centre, 2 * cloud.source->radius};
  state_.positions.visit_within(0, firer, [&](UnitIndex unit) { pairs_.doubt_unit(unit); });
}

}  // namespace vedette
