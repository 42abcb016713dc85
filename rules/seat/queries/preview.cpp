#include "rules/seat/queries/preview.hpp"

#include <map>

#include "rules/seat/wire/board_wire.hpp"
#include "rules/seat/wire/wire.hpp"
#include "rules/sight/explain/operational_explanation.hpp"
#include "rules/sight/policies/rule_judge.hpp"

namespace vedette {
namespace {

// Work limits, so that no preview blocks the server for long. `most_places` is per observer.
constexpr Length most_places = 5000;
constexpr Length most_looks_on_a_table = 30'000;
constexpr Length most_looks_on_hexes = 400'000;

/// How an enemy at one place would be seen. `has_line` depends on the place, not on who is in it.
struct Glimpse {
  bool has_line = false;
  Perception standing;
  bool sees_moving = false;
};

Conditions conditions_for_sight(const SeatContext& context) {
  return context.public_rules.book.for_sight(context.board(),
                                             conditions_in(context.knowledge.turn().conditions()));
}

Counter imagined_at(Spot spot, const SeatContext& context) {
  Counter counter;
  counter.at = spot;
  counter.figure = context.public_rules.usual_figure;
  return counter;
}

/// The side's units that can see. With `origin`, only those there, or else a hypothetical one.
std::vector<Counter> onlookers(const SeatContext& context, std::optional<Spot> origin) {
  std::vector<Counter> found;
  for (const v1::Unit& unit : context.knowledge.units()) {
    const Spot spot = context.spot_of(unit.at());
    if (unit.arrives() > 0 || unit.dummy() || spot != origin.value_or(spot)) continue;
    const bool is_shared =
        !context.public_rules.book.shares_by_formation || context.seat.is_referee();
    if (is_shared || context.commands(unit)) found.push_back(context.counter_of(unit));
  }
  // On hexes, the units of a stack that have the same markers see alike.
  if (!context.board().is_table() && !context.public_rules.book.shapes_sight) {
    const auto outlook = [](const Counter& each) {
      return std::pair(each.at, each.markers & attack_markers);
    };
    std::ranges::sort(found, {}, outlook);
    found.erase(std::ranges::unique(found, {}, outlook).begin(), found.end());
  }
  if (origin && found.empty()) found.push_back(imagined_at(*origin, context));
  return found;
}

/// Previews the operational policy, in which an observer has the attack markers of its whole stack.
class StackSurveyor {
 public:
  StackSurveyor(const SeatContext& context, const PreviewRules& preview_rules,
                const OperationalRules& rules, std::span<const Counter> posts)
      : terrain_(context.public_rules.movement_costs.terrain),
        conditions_(conditions_for_sight(context)),
        judge_{&rules, &context.board().hexes(), visibility_in(rules, conditions_)},
        has_aircraft_(preview_rules.side_traits.any_of(rules.air)) {
    for (const Counter& post : posts) {
      attacks_[post.at] = attacks_[post.at] | (post.markers & attack_markers);
    }
  }

  int reach() const { return judge_.rules->reach(); }

  Glimpse glimpse(const Counter& onlooker, Counter target) const {
    const Stack post = stack_in(onlooker.at, attacks_.at(onlooker.at));
    if (distance(post.at, target.at.hex()) > reach()) return {};
    const HexLine line = line_to(target.at.hex() - post.at);
    const int range = judge_.range_along(post_in(*judge_.rules, post.terrain), post.at, line);
    const bool standing = judge_.look(post, range, stack_in(target.at, {}), target).observed;
    target.markers.add(Marker::moving);
    return {line.distance <= range,
            {standing},
            judge_.look(post, range, stack_in(target.at, {}), target).observed};
  }

  Explanation explain(const Counter& onlooker, const Counter& target) const {
    return explain_sighting({judge_, terrain_, conditions_,
                             stack_in(onlooker.at, attacks_.at(onlooker.at)),
                             stack_in(target.at, {}), target, has_aircraft_});
  }

 private:
  Stack stack_in(Spot spot, MarkerSet markers) const {
    return {spot.hex(), judge_.map->terrain_at(spot.hex()), markers, false, true};
  }

  const Vocabulary<Terrain>& terrain_;
  Conditions conditions_;
  Judge judge_;
  bool has_aircraft_;
  std::map<Spot, MarkerSet> attacks_;
};

/// Previews the policies that judge each pair of units separately.
template <class PairJudge>
struct PairSurveyor {
  PairJudge judge;
  const Vocabulary<Terrain>& terrain;

  int reach() const { return judge.reach(); }

  Glimpse glimpse(const Counter& onlooker, Counter target) const {
    const auto post = judge.stance_of(onlooker);
    const auto quiet = judge.stance_of(target);
    const Perception standing = judge.perceive(post, quiet);
    if (standing.is_disclosed()) return {true, standing, standing.observed};
    target.markers.add(Marker::spotted);
    const auto spotted = judge.stance_of(target);
    return {spotted != quiet && judge.perceive(post, spotted).observed, {}};
  }

  Explanation explain(const Counter& onlooker, const Counter& target) const {
    return judge.explain(onlooker, target, terrain);
  }
};

/// Previews rule-driven sight, with the clouds that the seat sees.
class RuleSurveyor {
 public:
  RuleSurveyor(const SeatContext& context, const PreviewRules& preview_rules)
      : judge_(context.public_rules.book, preview_rules.rules, context.board(),
               conditions_in(context.knowledge.turn().conditions())),
        terrain_(context.public_rules.movement_costs.terrain),
        side_(preview_rules.side_traits) {
    std::vector<Cloud> clouds;
    for (const v1::Cloud& cloud : context.knowledge.clouds().clouds())
      clouds.push_back(cloud_in(cloud));
    judge_.set_clouds(std::move(clouds));
  }

  static int reach() { return 2 * HexGrid::longest_side; }

  Glimpse glimpse(const Counter& onlooker, Counter target) const {
    const RuleJudge::Stance post = judge_.stance_of(onlooker, side_);
    const Verdict standing = judge_.judge(post, judge_.stance_of(target));
    target.markers.add(Marker::moving);
    const bool sees_moving = judge_.judge(post, judge_.stance_of(target)).perception.observed;
    return {standing.in_view || standing.perception.is_disclosed() || sees_moving,
            standing.perception, sees_moving};
  }

  Explanation explain(const Counter& onlooker, const Counter& target) const {
    return judge_.explain(onlooker, target, side_, {}, terrain_);
  }

 private:
  RuleJudge judge_;
  const Vocabulary<Terrain>& terrain_;
  SideTraitSet side_;
};

/// Calls `use` with the surveyor for this rule set, and returns its result.
template <class Use>
auto with_surveyor(const SeatContext& context, const PreviewRules& preview_rules,
                   std::span<const Counter> posts, Use use) {
  if (context.public_rules.book.shapes_sight) return use(RuleSurveyor(context, preview_rules));
  const Vocabulary<Terrain>& terrain = context.public_rules.movement_costs.terrain;
  const Conditions conditions = conditions_for_sight(context);
  return std::visit(
      Overloaded{
          [&](const OperationalRules& rules) {
            return use(StackSurveyor(context, preview_rules, rules, posts));
          },
          [&](const TacticalRules& rules) {
            const TacticalJudge judge(rules, context.board().hexes(), conditions);
            return use(PairSurveyor<TacticalJudge>{judge, terrain});
          },
          [&](const GradedRules& rules) {
            return use(PairSurveyor<GradedJudge>{{rules, context.board()}, terrain});
          },
          [&](const LineRules& /*rules*/) { return use(RuleSurveyor(context, preview_rules)); }},
      preview_rules.rules);
}

/// The places to test from each observer.
class Sweep {
 public:
  Sweep(const Board& board, std::size_t posts, int reach, v1::SightPreview& preview)
      : board_(board) {
    const auto looks_each = [&](Length most) {
      return std::min(most_places, most / std::max<Length>(static_cast<Length>(posts), 1));
    };
    if (board.is_table()) {
      preview.set_spacing(units_in(lay_grid(board.table(), looks_each(most_looks_on_a_table))));
      return;
    }
    int radius = 1;
    while (radius < reach &&
           Length{3} * (radius + 1) * (radius + 2) <= looks_each(most_looks_on_hexes))
      ++radius;
    offsets_ = offsets_within(radius);
    preview.set_truncated(radius < std::min(reach, board.grid().columns + board.grid().rows));
  }

  std::vector<Spot> from(Spot post) const {
    std::vector<Spot> spots = grid_;
    for (const Hex offset : offsets_) {
      if (board_.contains(post.hex() + offset)) spots.emplace_back(post.hex() + offset);
    }
    return spots;
  }

 private:
  /// Fills `grid_`, and returns its spacing.
  Length lay_grid(const Tabletop& table, Length most_points) {
    Length spacing = table.gauge.step;
    while ((table.width / spacing + 1) * (table.depth / spacing + 1) > most_points) spacing *= 2;
    for (Length x = spacing / 2; x <= table.width; x += spacing) {
      for (Length y = spacing / 2; y <= table.depth; y += spacing) grid_.emplace_back(Point{x, y});
    }
    return spacing;
  }

  const Board& board_;
  /// `grid_` is used on a table, and `offsets_` on hexes.
  std::vector<Spot> grid_;
  std::vector<Hex> offsets_;
};

void add_glimpse(const Glimpse& glimpse, v1::PlaceInSight& entry) {
  const auto grade = static_cast<v1::Grade>(glimpse.standing.grade);
  if (glimpse.standing.observed) entry.set_sees_static(true);
  if (glimpse.sees_moving) entry.set_sees_moving(true);
  if (entry.grade() == v1::GRADE_UNSPECIFIED || grade < entry.grade()) entry.set_grade(grade);
}

}  // namespace

v1::SightPreview preview_sight(const SeatContext& context, const PreviewRules& preview_rules,
                               const v1::AskSight& question) {
  const Board& board = context.board();
  const std::vector<Counter> posts = onlookers(context, spot_at(board, question.origin()));
  std::map<Spot, v1::PlaceInSight> seen;
  v1::SightPreview preview;
  with_surveyor(context, preview_rules, posts, [&](const auto& surveyor) {
    const Sweep sweep(board, posts.size(), surveyor.reach(), preview);
    for (const Counter& post : posts) {
      for (const Spot spot : sweep.from(post.at)) {
        const Glimpse glimpse = surveyor.glimpse(post, imagined_at(spot, context));
        if (glimpse.has_line) add_glimpse(glimpse, seen[spot]);
      }
    }
  });
  for (auto& [spot, entry] : seen) {
    *entry.mutable_at() = place_of(board, spot);
    *preview.add_places() = std::move(entry);
  }
  return preview;
}

std::optional<v1::Explanation> explain_place(const SeatContext& context,
                                             const PreviewRules& preview_rules,
                                             const v1::AskWhy& question) {
  const Board& board = context.board();
  const Counter target = imagined_at(context.spot_of(question.target()), context);
  std::vector<Counter> posts = onlookers(context, spot_at(board, question.origin()));
  std::erase_if(posts, [&](const Counter& post) { return post.at == target.at; });
  if (posts.empty()) return std::nullopt;
  return with_surveyor(context, preview_rules, posts, [&](const auto& surveyor) {
    const Counter& best = *std::ranges::min_element(posts, {}, [&](const Counter& post) {
      const Perception seen = surveyor.glimpse(post, target).standing;
      return std::tuple(!seen.is_disclosed(), seen.grade, board.gap(post.stand(), target.stand()),
                        post.at);
    });
    Explanation told = surveyor.explain(best, target);
    told.origin = best.at;
    told.target = target.at;
    return message_of(board, told);
  });
}

v1::Explanation message_of(const Board& board, const Explanation& explanation) {
  v1::Explanation message;
  *message.mutable_origin() = place_of(board, explanation.origin);
  *message.mutable_target() = place_of(board, explanation.target);
  message.set_observed(explanation.observed);
  message.set_examined(explanation.examined);
  message.set_grade(static_cast<v1::Grade>(explanation.grade));
  message.set_needs(static_cast<std::uint32_t>(explanation.needs));
  message.set_distance(units_in(explanation.distance));
  for (const std::vector<std::string>& labels : explanation.traces) {
    v1::Trace& trace = *message.add_traces();
    for (const std::string& label : labels) trace.add_hexes()->set_hex(label);
  }
  for (const auto& [rule, text, areas, blocked_at] : explanation.steps) {
    v1::Reason& step = *message.add_steps();
    step.set_rule(rule);
    step.set_text(text);
    assign(*step.mutable_areas(), areas);
    if (!blocked_at.empty()) step.mutable_blocked_at()->set_hex(blocked_at);
  }
  return message;
}

}  // namespace vedette
