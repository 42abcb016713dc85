#include "tests/reference/plain_operational.hpp"

#include "tests/reference/plain_sight.hpp"

namespace vedette::test {
namespace {

bool is_moving(const Counter& unit) {
  return unit.markers.has(Marker::moving) || unit.markers.has(Marker::retreating);
}

}  // namespace

PlainOperational::PlainOperational(const Scenario& scenario, const std::vector<Counter>& counters,
                                   Conditions conditions)
    : scenario_(scenario),
      rules_(std::get<OperationalRules>(scenario.sight)),
      map_(scenario.board().hexes()),
      conditions_(std::move(conditions)),
      longest_range_(std::max(rules_.ordinary_post.range, rules_.rocket_range_at_most)) {
  for (const Post& post : rules_.posts) longest_range_ = std::max(longest_range_, post.range);
  for (const Counter& unit : counters) {
    if (unit.on_board) markers_[unit.at.hex()] = markers_[unit.at.hex()] | unit.markers;
  }
}

bool PlainOperational::scouts(const Counter& unit) const {
  return !unit.dummy && unit.traits.any_of(rules_.recon) && unit.markers.has(Marker::moved) &&
         !unit.markers.has(Marker::moving) && unit.movement_left.worth == 0;
}

Perception PlainOperational::look(const Counter& observer, const Counter& target, bool has_scouts,
                                  MarkerSet unheeded) const {
  const Hex from = observer.at.hex();
  const Hex to = target.at.hex();
  if (distance(from, to) > longest_range_) return {};
  const MarkerSet shown = markers_in(to) - (unheeded - target.markers);
  const bool observed = observes(observer, target, shown);
  const bool scouted = has_scouts && distance(from, to) == 1;
  if (!(observed || scouted) || is(to, rules_.fortification)) return {observed, false};
  Counter holder;
  holder.at = to;
  const bool fieldwork_in_view = shown.has(Marker::fieldwork) && observes(observer, holder, shown);
  if (!in_fieldwork(target) && !fieldwork_in_view) return {observed, true};
  return {observed, is(from, rules_.vantage) && !covers_static(from, to)};
}

bool PlainOperational::aircraft_examine(SideIndex side, const Counter& target) const {
  if (side == target.side || !scenario_.sides[side].traits.any_of(rules_.air) ||
      !all_hold(rules_.air_needs, conditions_))
    return false;
  if (in_fieldwork(target) || is(target.at.hex(), rules_.fortification)) return false;
  return !is(target.at.hex(), rules_.static_cover) || target.markers.has(Marker::road);
}

MarkerSet PlainOperational::markers_in(Hex hex) const {
  return markers_.contains(hex) ? markers_.at(hex) : MarkerSet();
}

bool PlainOperational::in_fieldwork(const Counter& unit) const {
  if (unit.markers.has(Marker::fieldwork)) return true;
  return !is_moving(unit) && markers_in(unit.at.hex()).has(Marker::fieldwork);
}

int PlainOperational::range(Hex from, Hex to, int lean, bool flash) const {
  std::vector<Post> posts = rules_.posts;
  std::erase_if(posts, [&](const Post& post) { return !is(from, post.terrain); });
  if (posts.empty()) posts.push_back(rules_.ordinary_post);
  int hexes = std::ranges::max(posts, {}, &Post::range).range;
  bool rough = false;
  for (const Hex hex : plain_trace(from, to, lean)) {
    if (hex != to && (is(hex, posts.front().blocked_by) || is_a_ridge(map_, hex, from, to)))
      return 0;
    rough = rough || is(hex, rules_.rough);
  }
  if (rough) hexes = std::max(hexes - rules_.rough_shortens_by, 1);
  for (const RangeCap& cap : rules_.caps) {
    if (all_hold(cap.when, conditions_)) hexes = std::min(hexes, cap.range);
  }
  if (!flash || hexes >= rules_.rocket_range_at_most) return hexes;
  return std::min(hexes + rules_.rocket_adds, rules_.rocket_range_at_most);
}

bool PlainOperational::covers_static(Hex from, Hex hex) const {
  const bool looks_down =
      is(from, rules_.vantage) && distance(from, hex) <= rules_.vantage_sees_into_within;
  return is(hex, looks_down ? rules_.static_cover - rules_.vantage_sees_into : rules_.static_cover);
}

bool PlainOperational::observes(const Counter& observer, const Counter& target,
                                MarkerSet shown) const {
  const Hex from = observer.at.hex();
  const Hex to = target.at.hex();
  const int apart = distance(from, to);
  const bool flash = target.traits.any_of(rules_.rocket) && target.markers.has(Marker::fired);
  const bool in_range = apart <= range(from, to, 1, flash) || apart <= range(from, to, -1, flash);
  const bool covered = is_moving(target) ? is(to, rules_.moving_cover) : covers_static(from, to);
  const bool attack =
      apart == 1 && (markers_in(from) | shown).any_of({Marker::attack, Marker::prepared_assault});
  return in_range && (!covered || flash || attack);
}

}  // namespace vedette::test
