#include "rules/sight/verdict.hpp"

#include <functional>
#include <tuple>

namespace vedette {

SharedVerdict::SharedVerdict(const Verdict& verdict)
    : perception(verdict.perception),
      in_view(verdict.in_view),
      is_auto_spotted(verdict.is_auto_spotted),
      is_tracked(verdict.is_tracked),
      is_seen_truly(perception.observed && !verdict.in_beam),
      shows_side(perception.observed && !verdict.hides_side),
      guise(perception.is_disclosed() ? verdict.guise : nullptr) {}

void SharedVerdict::add(const SharedVerdict& other) {
  const auto rank = [](Perception each) {
    return std::tuple(each.examined, each.observed, each.located);
  };
  const auto order = rank(other.perception) <=> rank(perception);
  if (std::is_gt(order) || (std::is_eq(order) && std::less<>()(other.guise, guise)))
    guise = other.guise;
  perception = best_of(perception, other.perception);
  in_view = in_view || other.in_view;
  is_auto_spotted = is_auto_spotted || other.is_auto_spotted;
  is_tracked = is_tracked || other.is_tracked;
  is_seen_truly = is_seen_truly || other.is_seen_truly;
  shows_side = shows_side || other.shows_side;
}

bool SharedVerdict::covers(const SharedVerdict& other) const {
  SharedVerdict both = *this;
  both.add(other);
  return both == *this;
}

}  // namespace vedette
