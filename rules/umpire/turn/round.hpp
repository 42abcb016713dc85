#pragma once

#include <vector>

#include "rules/umpire/combat/combat.hpp"
#include "rules/umpire/recon/acts.hpp"

namespace vedette {

/// The unit actions that are carried out simultaneously.
struct Round {
  std::vector<Change> changes;
  std::vector<Attack> attacks;
  std::vector<Act> acts;
  std::vector<v1::Move> moves;
};

// Each adds to the context's round.
void plan_move(const SenderContext& context, const v1::Move& order);
void plan_end_movement(const SenderContext& context, const v1::EndMovement& order);
void plan_dig_in(const SenderContext& context, const v1::DigIn& order);
void plan_act(const SenderContext& context, const v1::Act& order);
void plan_declare_attack(const SenderContext& context, const v1::DeclareAttack& order);
void plan_fire(const SenderContext& context, const v1::Fire& order);
void plan_barrage(const SenderContext& context, const v1::Barrage& order);

void play_round(const ResolutionContext& context, Round round);

}  // namespace vedette
