#include "rules/sight/policies/operational.hpp"

namespace vedette {
namespace {

/// Rough ground shortens a line once, however much of it is crossed, and never below 1 (8.2.2).
int shortened_by_rough(const OperationalRules& rules, int range) {
  return std::max(range - rules.rough_shortens_by, 1);
}

/// A rocket's flash is seen farther, up to a cap that never reduces the usual range (8.3.2).
int lengthened_for_rocket(const OperationalRules& rules, int range) {
  return std::max(range, std::min(range + rules.rocket_adds, rules.rocket_range_at_most));
}

/// The terrain that hides a static unit from this observer (8.4.0).
TerrainSet static_cover_against(const OperationalRules& rules, const Stack& observer, Hex target) {
  const bool looks_down = observer.terrain.any_of(rules.vantage) &&
                          distance(observer.at, target) <= rules.vantage_sees_into_within;
  return looks_down ? rules.static_cover - rules.vantage_sees_into : rules.static_cover;
}

Cover cover_from_terrain(const OperationalRules& rules, const Stack& observer, const Stack& stack,
                         const Counter& target) {
  const bool on_the_move = is_on_the_move(target);
  const TerrainSet cover =
      on_the_move ? rules.moving_cover : static_cover_against(rules, observer, stack.at);
  if (stack.terrain.any_of(cover)) return Cover::holds;
  if (!stack.terrain.any_of(rules.static_cover)) return Cover::none;
  return on_the_move ? Cover::lost_by_moving : Cover::lost_to_vantage;
}

/// An attack marker on either stack counts, but only if they are adjacent (8.4.1).
bool attack_strips_cover(const Stack& observer, const Stack& stack) {
  return adjacent(observer.at, stack.at) &&
         (observer.markers | stack.markers).any_of(attack_markers);
}

/// A unit passing through shares a fieldwork only against an observer who can see the units that
/// hold it. Against any other observer, the shelter would reveal that they are there.
bool is_dug_in(const Stack& stack, const Counter& unit, bool holders_in_view) {
  const bool shares_it = holders_in_view || !is_on_the_move(unit);
  return (shares_it ? stack.markers : unit.markers).has(Marker::fieldwork);
}

Works works_against(const OperationalRules& rules, const Stack& observer, int range,
                    const Stack& stack, const Counter& target) {
  if (stack.terrain.any_of(rules.fortification)) return Works::fortification;
  if (!stack.markers.has(Marker::fieldwork)) return Works::none;
  const bool open = !stack.terrain.any_of(static_cover_against(rules, observer, stack.at));
  const bool in_view =
      distance(observer.at, stack.at) <= range && (open || attack_strips_cover(observer, stack));
  if (!is_dug_in(stack, target, in_view)) return Works::none;
  const bool overlooked = open && observer.terrain.any_of(rules.vantage);
  return overlooked ? Works::overlooked_fieldwork : Works::fieldwork;
}

}  // namespace

bool is_on_the_move(const Counter& unit) {
  return unit.markers.any_of({Marker::moving, Marker::retreating});
}

int OperationalRules::reach() const {
  int longest = ordinary_post.range;
  for (const Post& post : posts) longest = std::max(longest, post.range);
  return lengthened_for_rocket(*this, longest);
}

Visibility visibility_in(const OperationalRules& rules, const Conditions& conditions) {
  Visibility visibility{std::nullopt, all_hold(rules.air_needs, conditions)};
  for (const RangeCap& cap : rules.caps) {
    if (!all_hold(cap.when, conditions)) continue;
    visibility.range_cap = std::min(cap.range, visibility.range_cap.value_or(cap.range));
  }
  return visibility;
}

void Stack::add(const OperationalRules& rules, const Counter& unit) {
  markers = markers | (unit.markers & stack_markers);
  if (unit.dummy) return;
  has_eyes = true;
  const bool finished_moving = unit.markers.has(Marker::moved) &&
                               !unit.markers.has(Marker::moving) &&
                               unit.movement_left == Movement{};
  scouting = scouting || (finished_moving && unit.traits.any_of(rules.recon));
}

Post post_in(const OperationalRules& rules, TerrainSet terrain) {
  std::optional<Post> best;
  for (const Post& post : rules.posts) {
    if (!terrain.any_of(post.terrain)) continue;
    if (!best) best = post;
    best->range = std::max(best->range, post.range);
  }
  return best.value_or(rules.ordinary_post);
}

Passage OperationalJudge::follow(const Post& post, Hex from, const Trace& trace) const {
  Passage passage;
  for (const Hex offset : trace) {
    const Hex hex = from + offset;
    const TerrainSet terrain = map->terrain_at(hex);
    const bool blocks =
        offset != trace.back() &&
        (terrain.any_of(post.blocked_by) || map->rises_between(from, hex, from + trace.back()));
    if (blocks && !passage.blocked_at) passage.blocked_at = hex;
    if (terrain.any_of(rules->rough) && !passage.rough_at) passage.rough_at = hex;
  }
  passage.range_over_ground =
      passage.rough_at ? shortened_by_rough(*rules, post.range) : post.range;
  passage.range = std::min(passage.range_over_ground, visibility.range_cap.value_or(post.range));
  return passage;
}

int OperationalJudge::range_along(const Post& post, Hex from, const HexLine& line) const {
  int best = 0;
  for (const Trace& trace : line.traces) {
    const Passage passage = follow(post, from, trace);
    if (!passage.blocked_at) best = std::max(best, passage.range);
  }
  return best;
}

Look OperationalJudge::look(const Stack& observer, int range, const Stack& stack,
                            const Counter& target) const {
  Look look;
  look.fired_rocket = target.markers.has(Marker::fired) && target.traits.any_of(rules->rocket);
  look.range = look.fired_rocket && range > 0 ? lengthened_for_rocket(*rules, range) : range;

  look.cover = cover_from_terrain(*rules, observer, stack, target);
  if (look.cover == Cover::holds && look.fired_rocket) look.cover = Cover::lost_by_firing;
  if (look.cover == Cover::holds && attack_strips_cover(observer, stack)) {
    look.cover = Cover::lost_to_attack;
  }
  look.observed = observer.has_eyes && distance(observer.at, stack.at) <= look.range &&
                  look.cover != Cover::holds;

  look.scouted = observer.scouting && adjacent(observer.at, stack.at);
  look.works = works_against(*rules, observer, range, stack, target);
  const bool open_to_view = look.works == Works::none || look.works == Works::overlooked_fieldwork;
  look.examined = (look.observed || look.scouted) && open_to_view;
  return look;
}

AirLook OperationalJudge::look_from_air(const Stack& stack, const Counter& target) const {
  if (!visibility.aircraft_fly) return AirLook::grounded;
  if (is_dug_in(stack, target, false) || stack.terrain.any_of(rules->fortification)) {
    return AirLook::under_works;
  }
  if (!stack.terrain.any_of(rules->static_cover)) return AirLook::in_the_open;
  return target.markers.has(Marker::road) ? AirLook::on_the_road : AirLook::under_cover;
}

}  // namespace vedette
