#pragma once

#include <string>

#include "rules/umpire/disclosure.hpp"
#include "vedette/v1/order.pb.h"

namespace vedette {

/// Carries out an order that has passed `check_order`.
void resolve(const v1::Order& order, const std::string& dice_secret, Disclosure& disclosure);

}  // namespace vedette
