#include "rules/rulebook/firing.hpp"

namespace vedette {

std::optional<CohesionRoll> cohesion_roll_in(const Rulebook& book, const Situation& situation) {
  const auto cohesion = book.last<effect::Cohesion>(situation);
  if (!cohesion) return std::nullopt;
  return CohesionRoll{cohesion.rule, cohesion->sides,
                      cohesion->level + book.sum<effect::CohesionAdds>(situation)};
}

bool falls_short(const Rulebook& book, const Situation& situation, Length range) {
  if (!book.last<effect::MeasuresAfter>(situation)) return false;
  const auto reach = book.last<effect::Reach>(situation);
  return situation.board.gap(situation.unit.value().stand, situation.target.value().stand) >
         (reach ? std::min(reach->range, range) : range);
}

void MeanShare::add(const Rulebook& book, const Situation& situation, std::uint32_t strength) {
  const auto part = book.last<effect::FireShare>(situation);
  const Length its_weight = std::max<Length>(strength, 1);
  add({its_weight * (part ? part->share : whole_length), its_weight});
}

void MeanShare::add(MeanShare others) {
  weighted += others.weighted;
  weight += others.weight;
}

}  // namespace vedette
