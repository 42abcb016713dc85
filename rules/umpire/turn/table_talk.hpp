#pragma once

// Orders that change nothing on the board: chat, pointing, dice, and terms for spectators.

#include "rules/umpire/resolution_context.hpp"

namespace vedette {

void chat(const SenderContext& context, const v1::Chat& order);
void point_at(const SenderContext& context, const v1::PointAt& order);
void roll(const SenderContext& context, const v1::Roll& order);
void open_table(const SenderContext& context, const v1::OpenTable& terms);
void withdraw_consent(const ResolutionContext& context, const v1::ReplaceLink& order);
void withdraw_delayed_consents(const ResolutionContext& context);

}  // namespace vedette
