#include "rules/seat/preview.hpp"

#include <map>

#include "rules/seat/wire.hpp"

namespace vedette {
namespace {

class Surveyor {
 public:
  Surveyor(const Command& command, const OperationalRules& rules)
      : command_(command),
        conditions_(conditions_in(command.knowledge.turn().conditions())),
        judge_{&rules, &command.theatre.map, visibility_in(rules, conditions_)} {}

  /// The side's stacks that can see. With `origin`, only that hex, manned whether it is or not.
  std::map<Hex, Stack> posts(std::optional<Hex> origin) const {
    std::map<Hex, Stack> found;
    if (origin) found.emplace(*origin, stack_in(*origin));
    for (const v1::Unit& unit : command_.knowledge.units()) {
      const Hex hex = command_.hex_of(unit.at());
      if (unit.arrives() > 0 || unit.dummy() || hex != origin.value_or(hex)) continue;
      Stack& stack = found.try_emplace(hex, stack_in(hex)).first->second;
      stack.markers = stack.markers | (marker_names().set_of(unit.markers()) & attack_markers);
    }
    return found;
  }

  void survey(const Stack& post, const HexLine& line, std::map<Hex, v1::HexInSight>& seen) const {
    const Hex hex = post.at + line.offset;
    const int range = judge_.range_along(post_in(*judge_.rules, post.terrain), post.at, line);
    if (!command_.grid().contains(hex) || line.distance > range) return;
    Counter passer;
    passer.markers.add(Marker::moving);
    v1::HexInSight& entry = seen[hex];
    if (judge_.look(post, range, stack_in(hex), {}).observed) entry.set_sees_static(true);
    if (judge_.look(post, range, stack_in(hex), passer).observed) entry.set_sees_moving(true);
  }

  bool observes(const Stack& post, Hex hex) const {
    if (distance(post.at, hex) > judge_.rules->reach()) return false;
    std::map<Hex, v1::HexInSight> seen;
    survey(post, line_to(hex - post.at), seen);
    return seen[hex].sees_static();
  }

  v1::Explanation explain(const Stack& post, Hex hex, bool has_aircraft) const {
    return explanation_of({judge_,
                           command_.theatre.going.terrain,
                           conditions_,
                           post,
                           stack_in(hex),
                           {},
                           has_aircraft});
  }

 private:
  Stack stack_in(Hex hex) const { return {hex, judge_.map->terrain_at(hex), {}, false, true}; }

  const Command& command_;
  Conditions conditions_;
  Judge judge_;
};

}  // namespace

v1::SightPreview preview_sight(const Command& command, const OperationalRules& rules,
                               const v1::AskSight& question) {
  const Surveyor surveyor(command, rules);
  const std::vector<HexLine> lines = lines_within(rules.reach());
  std::map<Hex, v1::HexInSight> seen;
  for (const auto& [hex, post] : surveyor.posts(hex_at(command.grid(), question.origin()))) {
    for (const HexLine& line : lines) surveyor.survey(post, line, seen);
  }
  v1::SightPreview preview;
  for (auto& [hex, entry] : seen) {
    *entry.mutable_at() = place_of(command.grid(), hex);
    *preview.add_hexes() = std::move(entry);
  }
  return preview;
}

std::optional<v1::Explanation> explain_hex(const Command& command, const OperationalRules& rules,
                                           bool has_aircraft, const v1::AskWhy& question) {
  const Surveyor surveyor(command, rules);
  const Hex target = command.hex_of(question.target());
  std::map<Hex, Stack> posts = surveyor.posts(hex_at(command.grid(), question.origin()));
  posts.erase(target);
  if (posts.empty()) return std::nullopt;
  const auto best = std::ranges::min_element(posts, {}, [&](const auto& entry) {
    return std::pair(!surveyor.observes(entry.second, target), distance(entry.first, target));
  });
  return surveyor.explain(best->second, target, has_aircraft);
}

v1::Explanation explanation_of(const Sighting& sighting) {
  const HexGrid& grid = sighting.judge.map->grid;
  const Explanation explanation = explain(sighting);
  v1::Explanation message;
  *message.mutable_origin() = place_of(grid, sighting.observer.at);
  *message.mutable_target() = place_of(grid, sighting.stack.at);
  message.set_observed(explanation.observed);
  message.set_examined(explanation.examined);
  message.set_distance(static_cast<std::uint32_t>(explanation.distance));
  for (const std::vector<std::string>& labels : explanation.traces) {
    v1::Trace& trace = *message.add_traces();
    for (const std::string& label : labels) trace.add_hexes()->set_hex(label);
  }
  for (const auto& [rule, text] : explanation.steps) {
    v1::Reason& step = *message.add_steps();
    step.set_rule(rule);
    step.set_text(text);
  }
  return message;
}

}  // namespace vedette
