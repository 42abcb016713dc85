#pragma once

#include "rules/seat/command.hpp"
#include "vedette/v1/query.pb.h"

namespace vedette {

/// Each order listed has passed `check_order`, so the two cannot disagree. Any units that the
/// question names must be known.
v1::LegalOrders legal_orders(const Command& command, const v1::AskLegalOrders& question);

}  // namespace vedette
