#pragma once

// The orders that change counters by hand: the referee's, and in free play the players' own.

#include "rules/seat/checks/check_result.hpp"

namespace vedette {

CheckResult check_destroy(const CheckContext& context, const v1::Destroy& order);
CheckResult check_remove(const CheckContext& context, const v1::Remove& order);
CheckResult check_add_unit(const CheckContext& context, const v1::AddUnit& order);
CheckResult check_edit_unit(const CheckContext& context, const v1::EditUnit& edit);
CheckResult check_bring_on(const CheckContext& context, const v1::BringOn& order);
CheckResult check_split(const CheckContext& context, const v1::Split& order);
CheckResult check_merge(const CheckContext& context, const v1::Merge& order);
CheckResult check_undo(const CheckContext& context, const v1::Undo& order);

/// Whether a sealed order or pending combat still names `id`. A new unit with the id of a lost one
/// would inherit them.
bool is_id_still_referenced(const Knowledge& knowledge, const std::string& id);

}  // namespace vedette
