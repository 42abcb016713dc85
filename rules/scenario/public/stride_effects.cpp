#include "rules/scenario/public/stride_effects.hpp"

namespace vedette {
namespace {

/// `left` is the movement that the unit will have after the stride.
MarkerSet markers_placed_by(const Stride& stride, const MoverFacts& mover, const Counter& before,
                            Movement left) {
  Situation situation = mover.situation_of(before);
  // The rules ask whether this step is by road, and not whether an earlier one was.
  MarkerSet& markers = situation.unit.value().markers;
  markers = stride.by_road ? markers | MarkerSet{Marker::road} : markers - MarkerSet{Marker::road};
  const Length allowance = std::max<Length>(mover.allowance_of(before).worth, 1);
  situation.spent = ((allowance - left.worth) * whole_length + allowance - 1) / allowance;
  return mover.public_rules.book.marks<effect::MarksOnStep>(situation);
}

}  // namespace

Situation MoverFacts::situation_of(const Counter& counter) const {
  return {public_rules.board, conditions, rule_subject_of(public_rules.board, counter, side)};
}

Movement MoverFacts::allowance_of(const Counter& counter) const {
  if (!public_rules.book.has<effect::MovementShare>()) return movement;
  const auto shortened = public_rules.book.last<effect::MovementShare>(situation_of(counter));
  return shortened ? Movement{movement.worth * shortened->share / whole_length} : movement;
}

void pay_for_stride(const MoverFacts& mover, const Stride& stride, Counter& counter) {
  const Rulebook& book = mover.public_rules.book;
  const Movement left = std::max(counter.movement_left - stride.cost, Movement{});
  // Only in free play can a unit that is marked as attacking move.
  MarkerSet markers = (counter.markers - left_behind - attack_markers) | MarkerSet{Marker::moving};
  if (stride.by_road) markers.add(Marker::road);
  if (book.has<effect::MarksOnStep>())
    markers = (markers - book.step_markers) | markers_placed_by(stride, mover, counter, left);
  counter.movement_left = left;
  counter.markers = markers;
}

}  // namespace vedette
