#include "rules/formats/vassal/strays.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "rules/formats/vassal/markers.hpp"
#include "rules/formats/vassal/ranking.hpp"
#include "rules/formats/vassal/tints.hpp"
#include "rules/text/quoting.hpp"

namespace vedette::vassal {
namespace {

using Members = std::vector<Counter*>;

bool has_a_side(const Counter* counter) {
  return counter->side.has_value();
}

/// What is known of each side so far.
class Armies {
 public:
  Armies(std::size_t count, Tints& tints) : tints_(tints), armies_(count) {}

  void add(const Counter& counter) {
    constexpr std::size_t most_samples = 500;
    if (!counter.side) return;
    Army& army = armies_[*counter.side];
    if (counter.at && army.places.size() < most_samples) army.places.push_back(*counter.at);
    if (army.pieces.size() < most_samples) army.pieces.push_back(counter.piece);
  }

  /// Only while there are not yet two sides with counters.
  std::optional<std::size_t> one_in_need() const {
    const auto is_empty = [](const Army& army) { return army.pieces.empty(); };
    if (std::ssize(armies_) - std::ranges::count_if(armies_, is_empty) >= 2) return std::nullopt;
    return static_cast<std::size_t>(std::ranges::find_if(armies_, is_empty) - armies_.begin());
  }

  /// Nothing unless just one side has counters of its colour.
  std::optional<std::size_t> one_coloured_like(const Counter& counter) {
    const auto tint = tints_.of(*counter.piece);
    std::vector<std::size_t> sides;
    for (std::size_t side = 0; tint && side < armies_.size(); ++side) {
      Army& army = armies_[side];
      for (; army.tinted < army.pieces.size(); ++army.tinted) {
        if (const auto own = tints_.of(*army.pieces[army.tinted])) army.tints.insert(*own);
      }
      if (std::ranges::any_of(army.tints, [&](const Tint& own) { return look_alike(own, *tint); }))
        sides.push_back(side);
    }
    return sides.size() == 1 ? std::optional(sides[0]) : std::nullopt;
  }

  /// The side that most of them start nearest to.
  std::optional<std::size_t> nearest_to(const Members& members) const {
    std::vector<std::size_t> votes(armies_.size());
    for (const Counter* counter : members) {
      if (const auto side = counter->at ? nearest_to(*counter->at) : std::nullopt) ++votes[*side];
    }
    const auto most = std::ranges::max_element(votes);
    return *most == 0 ? std::nullopt
                      : std::optional(static_cast<std::size_t>(most - votes.begin()));
  }

 private:
  struct Army {
    std::vector<Pixel> places;
    std::vector<const Piece*> pieces;
    /// Of its first `tinted` pieces. Pictures are decoded only when there is a stray to compare.
    std::set<Tint> tints;
    std::size_t tinted = 0;
  };

  std::optional<std::size_t> nearest_to(Pixel at) const {
    std::optional<std::pair<double, std::size_t>> nearest;
    for (std::size_t side = 0; side < armies_.size(); ++side) {
      for (const Pixel place : armies_[side].places) {
        const std::pair here(std::hypot(place.x - at.x, place.y - at.y), side);
        nearest = std::min(nearest.value_or(here), here);
      }
    }
    return nearest ? std::optional(nearest->second) : std::nullopt;
  }

  Tints& tints_;
  std::vector<Army> armies_;
};

/// The largest first.
std::vector<Members> by_colour(const Members& members, Tints& tints) {
  constexpr std::size_t most_colours = 64;
  std::vector<std::optional<Tint>> colours;
  std::vector<Members> parts;
  for (Counter* const& counter : members) {
    const auto tint = colours.size() < most_colours ? tints.of(*counter->piece) : std::nullopt;
    const auto same = std::ranges::find_if(colours, [&](const std::optional<Tint>& other) {
      return tint && other ? look_alike(*tint, *other) : tint == other;
    });
    const auto index = static_cast<std::size_t>(same - colours.begin());
    if (same == colours.end()) colours.push_back(tint);
    parts.resize(colours.size());
    parts[index].push_back(counter);
  }
  rank_by(parts, [](const Members& part) { return part.size(); });
  return parts;
}

/// Armies start apart, so this cuts at the widest gap. Those that are off the map go with the
/// first.
std::vector<Members> by_place(Members members) {
  std::vector<Members> halves{members};
  double widest = 0;
  for (const auto axis : {&Pixel::x, &Pixel::y}) {
    const auto along = [&](const Counter* counter) {
      return counter->at.value_or(Pixel{-1e9, -1e9}).*axis;
    };
    rank_by(members, [&](const Counter* counter) { return -along(counter); });
    std::optional<std::size_t> cut;
    for (std::size_t index = 1; index < members.size(); ++index) {
      const double gap =
          members[index - 1]->at ? along(members[index]) - along(members[index - 1]) : 0;
      if (gap > widest) cut = index;
      widest = std::max(widest, gap);
    }
    const auto middle = members.begin() + static_cast<std::ptrdiff_t>(cut.value_or(0));
    if (cut) halves = {{members.begin(), middle}, {middle, members.end()}};
  }
  return halves;
}

/// The side of those members that have one, if they agree.
std::optional<std::size_t> common_side(const Members& members) {
  std::set<std::size_t> sides;
  for (const Counter* counter : members) {
    if (counter->side) sides.insert(*counter->side);
  }
  return sides.size() == 1 ? std::optional(*sides.begin()) : std::nullopt;
}

void settle(const Family& family, Armies& armies) {
  constexpr std::size_t fewest_in_an_army = 4;
  const auto& [name, members] = family;
  // A family that is known to be mixed, or is no family at all, is settled one by one.
  const bool is_mixed = name.empty() || std::ranges::any_of(members, has_a_side);
  const auto common = name.empty() ? std::nullopt : common_side(members);
  const auto in_need = is_mixed ? std::nullopt : armies.one_in_need();
  const auto nearest = is_mixed ? std::nullopt : armies.nearest_to(members);
  for (Counter* counter : members) {
    if (counter->side) continue;
    counter->is_doubtful = true;
    const bool is_a_unit = members.size() >= fewest_in_an_army || looks_like_a_unit(*counter);
    const auto give_to = [&](std::optional<std::size_t> side, std::string reason) {
      if (counter->side || !side) return;
      counter->side = side;
      counter->reason = std::move(reason);
    };
    give_to(common, fmt::format("so are the others of {}", quote(name)));
    give_to(in_need, fmt::format("that side had none, so it got {}", quote(name)));
    if (is_a_unit && !counter->side) {
      give_to(armies.one_coloured_like(*counter), "it has that side's colour");
      give_to(is_mixed ? armies.nearest_to({counter}) : nearest, "it starts nearest to that side");
    }
    if (counter->side) continue;
    counter->exclusion = Exclusion::no_side;
    counter->reason = "nothing says whose it is";
  }
  for (const Counter* counter : members) armies.add(*counter);
}

}  // namespace

void settle_strays(const std::vector<Family>& families, std::size_t sides, Images& images) {
  Tints tints(images);
  Armies armies(sides, tints);
  bool is_any_known = false;
  for (const Family& family : families) {
    for (const Counter* counter : family.members) armies.add(*counter);
    is_any_known = is_any_known || std::ranges::any_of(family.members, has_a_side);
  }
  std::size_t total = 0;
  for (const Family& family : families) total += family.members.size();
  // If nearly all are filed together, that family has both armies in it.
  const bool has_both = !is_any_known && total > 0 && 5 * families[0].members.size() > 4 * total;
  if (has_both) {
    std::vector<Members> parts = by_colour(families[0].members, tints);
    const bool has_colours = parts.size() > 1;
    if (!has_colours) parts = by_place(families[0].members);
    for (Members& part : parts)
      settle({has_colours ? "one colour" : "one end of the map", std::move(part)}, armies);
  }
  for (const Family& family : std::span(families).subspan(has_both ? 1 : 0)) settle(family, armies);
}

}  // namespace vedette::vassal
