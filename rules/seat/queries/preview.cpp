#include "rules/seat/queries/preview.hpp"

#include "rules/seat/queries/surveyor.hpp"
#include "rules/seat/queries/target_kinds.hpp"
#include "rules/seat/wire/place.hpp"

namespace vedette {
namespace {

// Work limits, so that no preview blocks the server for long.
/// On a table, and on hexes for each post.
constexpr Length most_places = 5000;
/// Most pairs of a post and a place cost only a glance at the range, and at what is known already.
constexpr Length most_pairs_on_hexes = 1'000'000;
constexpr Length most_posts_on_a_table = 1000;
/// The lines that are traced. Once these are spent, each place still gets a few.
constexpr Length most_lines = 1'000'000;
constexpr Length lines_kept_for_each_place = 50;
/// The nearest posts are the likeliest to have a line.
constexpr Length posts_sorted = 16;

/// The places to test, in map order.
struct Sweep {
  std::vector<Spot> places;
  /// How far from each to look for posts.
  Length range = 0;
};

Sweep sweep_of_a_table(const Tabletop& table, Length reach, v1::SightPreview& preview) {
  Length spacing = table.gauge.step;
  while ((table.width / spacing + 1) * (table.depth / spacing + 1) > most_places) spacing *= 2;
  preview.set_spacing(units_in(spacing));
  Sweep sweep{{}, reach};
  for (Length x = spacing / 2; x <= table.width; x += spacing) {
    for (Length y = spacing / 2; y <= table.depth; y += spacing)
      sweep.places.emplace_back(Point{x, y});
  }
  return sweep;
}

Sweep sweep_of_hexes(const HexGrid& grid, std::span<const Counter> posts, Length reach,
                     v1::SightPreview& preview) {
  const Length hexes = std::min<Length>(reach / whole_length, grid.columns + grid.rows);
  const Length most_each =
      std::min(most_places, most_pairs_on_hexes / std::max<Length>(std::ssize(posts), 1));
  int radius = 1;
  while (radius < hexes && Length{3} * (radius + 1) * (radius + 2) <= most_each) ++radius;
  preview.set_truncated(radius < hexes);
  Sweep sweep{{}, radius * whole_length};
  std::vector<bool> is_listed(grid.cell_count());
  for (const Counter& post : posts) {
    for_each_within(radius, post.at.hex(), [&](Hex hex) {
      if (!grid.contains(hex) || is_listed[grid.cell_of(hex)]) return;
      is_listed[grid.cell_of(hex)] = true;
      sweep.places.emplace_back(hex);
    });
  }
  std::ranges::sort(sweep.places);
  return sweep;
}

/// What the posts make of one place.
class Glimpse {
 public:
  /// It traces lines only while `lines_left` is above 0, and counts them off.
  Glimpse(const Sight& sight, std::span<const UnitIndex> posts, Length& lines_left)
      : sight_(sight), posts_(posts), lines_left_(lines_left) {}

  /// Nothing if the place is out of sight.
  std::optional<v1::PlaceInSight> of(const Counter& target, std::span<const TargetKind> kinds) {
    const Verdict standing = best_look_at(target);
    const TargetKind moving{{}, {Marker::moving}};
    const bool sees_moving = sight_.judge().markers().has(Marker::moving)
                                 ? observes(moving.laid_on(target))
                                 : standing.perception.observed;
    if (!standing.perception.is_disclosed() && !standing.in_view && !sees_moving &&
        !has_line_into_cover(target))
      return std::nullopt;
    v1::PlaceInSight place;
    place.set_sees_static(standing.perception.observed);
    place.set_sees_moving(sees_moving);
    place.set_grade(static_cast<v1::Grade>(standing.perception.grade));
    const auto is_observed = [&](TargetKind kind) { return observes(kind.laid_on(target)); };
    place.set_has_exceptions(place.sees_static() && !std::ranges::all_of(kinds, is_observed));
    return place;
  }

  /// Whether a line that could have mattered was left untraced.
  bool is_cut_short() const { return is_cut_short_; }

 private:
  bool may_trace() {
    if (lines_left_ <= 0) {
      is_cut_short_ = true;
      return false;
    }
    --lines_left_;
    return true;
  }

  /// Only its perception and `in_view` are filled in.
  Verdict best_look_at(const Counter& target) {
    const Stance stance = sight_.judge().stance_of(target);
    Verdict best;
    for (const UnitIndex post : posts_) {
      const Verdict at_best = sight_.at_best(post, stance);
      const bool may_add = best_of(best.perception, at_best.perception) != best.perception ||
                           (at_best.in_view && !best.in_view);
      if (!may_add || !may_trace()) continue;
      const Verdict seen = sight_.look_at(post, stance);
      best.perception = best_of(best.perception, seen.perception);
      best.in_view = best.in_view || seen.in_view;
      if (best.perception.observed && best.perception.grade <= Grade::exposed) break;
    }
    return best;
  }

  bool observes(const Counter& target) {
    const Stance stance = sight_.judge().stance_of(target);
    return std::ranges::any_of(posts_, [&](UnitIndex post) {
      return sight_.at_best(post, stance).perception.observed && may_trace() &&
             sight_.look_at(post, stance).perception.observed;
    });
  }

  bool has_line_into_cover(const Counter& target) const {
    if (sight_.positions().board().is_table()) return false;
    const Stance stance = sight_.judge().stance_of(target);
    return std::ranges::any_of(posts_, [&](UnitIndex post) {
      return sight_.judge().has_line_into_cover(sight_.stance_of(post), stance);
    });
  }

  const Sight& sight_;
  std::span<const UnitIndex> posts_;
  Length& lines_left_;
  bool is_cut_short_ = false;
};

/// Keeps the nearest `most`, and brings the very nearest to the front.
void keep_nearest(const Sight& sight, Spot spot, Length most, std::vector<UnitIndex>& posts) {
  const auto remoteness = [&](UnitIndex post) {
    const Point offset = sight.counters()[post].at.point() - spot.point();
    return std::pair(dot(offset, offset), post);
  };
  if (std::ssize(posts) > most) {
    std::ranges::nth_element(posts, posts.begin() + most, {}, remoteness);
    posts.erase(posts.begin() + most, posts.end());
  }
  std::ranges::partial_sort(posts, posts.begin() + std::min(std::ssize(posts), posts_sorted), {},
                            remoteness);
}

}  // namespace

v1::SightPreview preview_sight(const SeatContext& context, const PreviewRules& preview_rules,
                               const v1::AskSight& question) {
  const Board& board = context.board();
  const std::vector<Counter> all_posts = onlookers(context, spot_at(board, question.origin()));
  const Surveyor surveyor(context, preview_rules, all_posts);
  const Sight& sight = surveyor.sight();
  const TargetKind asked = kind_in(context.public_rules, question.kind());
  // Without rules, no trait or marker hides a unit.
  std::vector<TargetKind> kinds;
  if (context.public_rules.book.shapes_sight && !question.has_kind())
    kinds = target_kinds_in(context.public_rules, preview_rules.rules);

  v1::SightPreview preview;
  const Length reach = sight.judge().reach();
  const Sweep sweep = board.is_table() ? sweep_of_a_table(board.table(), reach, preview)
                                       : sweep_of_hexes(board.grid(), all_posts, reach, preview);
  const Length most_posts = board.is_table() ? most_posts_on_a_table : most_pairs_on_hexes;
  Length lines_left = most_lines;
  for (const Spot spot : sweep.places) {
    const Counter target = asked.laid_on(imagined_at(context, spot));
    std::vector<UnitIndex> posts = surveyor.posts_within(sweep.range, target.stand());
    if (!board.is_table())
      std::erase_if(posts, [&](UnitIndex post) { return sight.counters()[post].at == spot; });
    const bool leaves_posts_out = std::ssize(posts) > most_posts;
    keep_nearest(sight, spot, most_posts, posts);
    lines_left += lines_kept_for_each_place;
    Glimpse glimpse(sight, posts, lines_left);
    std::optional<v1::PlaceInSight> place = glimpse.of(target, kinds);
    if ((glimpse.is_cut_short() || leaves_posts_out) && !(place && place->sees_static()))
      preview.set_truncated(true);
    if (!place) continue;
    *place->mutable_at() = place_of(board, spot);
    *preview.add_places() = std::move(*place);
  }
  return preview;
}

}  // namespace vedette
