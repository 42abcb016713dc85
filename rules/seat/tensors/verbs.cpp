#include "rules/seat/tensors/verbs.hpp"

namespace vedette::tensors {

std::vector<Verb> verbs_for(const PublicRules& public_rules) {
  using enum Verb::Kind;
  constexpr bool seat = false;
  constexpr bool unit = true;
  constexpr bool plain = false;
  constexpr bool aimed = true;
  std::vector<Verb> verbs{
      {end_phase, "end_phase", seat, plain},
      {wait, "wait", seat, plain},
      {assault, "assault", seat, aimed},
      {next_unit, "next_unit", unit, plain},
      {move, "move", unit, aimed},
      {advance, "advance", unit, plain},
      {face, "face", unit, aimed},
      {march, "march", unit, aimed},
      {stop_marching, "stop_marching", unit, plain},
      {end_movement, "end_movement", unit, plain},
      {dig_in, "dig_in", unit, plain},
      {attack, "attack", unit, aimed},
      {prepared_attack, "prepared_attack", unit, aimed},
      {fire, "fire", unit, aimed},
      {barrage, "barrage", unit, aimed},
      {deploy, "deploy", unit, aimed},
      {choose_top, "choose_top", unit, plain},
      {withdraw, "withdraw", unit, plain},
      {return_fire, "return_fire", unit, plain},
      {hold_fire, "hold_fire", unit, plain},
      {opportunity_fire, "opportunity_fire", unit, plain},
      {halt_on_contact, "halt_on_contact", unit, plain},
      {retreat_to, "retreat_to", unit, aimed},
  };
  const std::vector<Action>& actions = public_rules.book.actions;
  for (std::size_t index = 0; index < actions.size(); ++index) {
    const Action& action = actions[index];
    verbs.push_back(
        {act, "act:" + action.name, action.does != ActionKind::examine, action.aimed, index});
  }
  if (!public_rules.couriers) return verbs;
  // A seat does not know how many commanders the enemy has, so the count is fixed.
  constexpr std::size_t most_friends = 8;
  for (std::size_t index = 0; index < most_friends; ++index)
    verbs.push_back({letter, "letter:" + std::to_string(index), seat, plain, index});
  return verbs;
}

}  // namespace vedette::tensors
