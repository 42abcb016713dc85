#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "rules/scenario/public/public_rules.hpp"

namespace vedette::tensors {

/// What an action may ask of a unit or of the whole seat.
struct Verb {
  enum class Kind : std::uint8_t {
    end_phase,
    wait,
    assault,
    letter,
    next_unit,
    move,
    advance,
    face,
    march,
    stop_marching,
    end_movement,
    dig_in,
    attack,
    prepared_attack,
    fire,
    barrage,
    deploy,
    choose_top,
    withdraw,
    return_fire,
    hold_fire,
    opportunity_fire,
    halt_on_contact,
    retreat_to,
    act,
  };

  Kind kind;
  std::string name;
  bool is_for_a_unit;
  bool is_aimed;
  /// Which of the rule set's actions, or for a letter which of the seat's friends, by name.
  std::size_t index = 0;
};

/// The same for every seat of a game.
std::vector<Verb> verbs_for(const PublicRules& public_rules);

}  // namespace vedette::tensors
