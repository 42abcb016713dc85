#include "rules/sight/verdict.hpp"

#include <functional>
#include <tuple>

namespace vedette {
namespace {

bool has_the_better_guise(const SharedVerdict& verdict, const SharedVerdict& than) {
  const auto rank = [](Perception each) {
    return std::tuple(each.examined, each.observed, each.located);
  };
  const auto order = rank(verdict.perception) <=> rank(than.perception);
  return std::is_gt(order) || (std::is_eq(order) && std::less<>()(verdict.guise, than.guise));
}

}  // namespace

SharedVerdict::SharedVerdict(const Verdict& verdict)
    : perception(verdict.perception),
      in_view(verdict.in_view),
      is_auto_spotted(verdict.is_auto_spotted),
      is_tracked(verdict.is_tracked),
      is_seen_truly(perception.observed && !verdict.in_beam),
      shows_side(perception.observed && !verdict.hides_side),
      guise(perception.is_disclosed() ? verdict.guise : nullptr) {}

void SharedVerdict::add(const SharedVerdict& other) {
  if (has_the_better_guise(other, *this)) guise = other.guise;
  perception = best_of(perception, other.perception);
  in_view = in_view || other.in_view;
  is_auto_spotted = is_auto_spotted || other.is_auto_spotted;
  is_tracked = is_tracked || other.is_tracked;
  is_seen_truly = is_seen_truly || other.is_seen_truly;
  shows_side = shows_side || other.shows_side;
}

bool SharedVerdict::covers(const SharedVerdict& other) const {
  return (in_view || !other.in_view) && (is_auto_spotted || !other.is_auto_spotted) &&
         (is_tracked || !other.is_tracked) && (is_seen_truly || !other.is_seen_truly) &&
         (shows_side || !other.shows_side) && best_of(perception, other.perception) == perception &&
         (guise == other.guise || !has_the_better_guise(other, *this));
}

}  // namespace vedette
