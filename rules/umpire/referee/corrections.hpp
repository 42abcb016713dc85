#pragma once

// The orders that change the board by hand. During a review, the referee's are held on the desk.

#include "rules/umpire/resolution_context.hpp"

namespace vedette {

/// The net effect of some corrections. Only this is played out, so one that is superseded shows
/// nobody anything.
struct Corrections {
  enum class Fate : std::uint8_t { stays, removed, destroyed };
  struct Unit {
    /// Nothing for a unit that is added.
    std::optional<UnitIndex> index;
    v1::Unit original;
    /// All its edits, the later over the earlier.
    v1::EditUnit edit;
    Fate fate = Fate::stays;
    /// Set to put it on the board, or in the tray.
    std::optional<std::uint32_t> arrives = std::nullopt;

    v1::Unit corrected() const;
  };

  std::vector<Unit> units;
  /// The last for each unit and side.
  std::vector<v1::RuleOnSight> rulings;
  std::optional<Conditions> conditions;
};

/// The unit must be in the game, as the context's corrections leave it.
Corrections::Unit& entry_for(const SenderContext& context, const std::string& id);

// Each adds to the context's corrections.
void destroy_units(const SenderContext& context, const v1::Destroy& order);
void remove_units(const SenderContext& context, const v1::Remove& order);
void add_unit(const SenderContext& context, const v1::AddUnit& order);
void edit_unit(const SenderContext& context, const v1::EditUnit& edit);
void rule_on_sight(const SenderContext& context, const v1::RuleOnSight& order);
void set_conditions(const SenderContext& context, const v1::SetConditions& order);

/// Applies the corrections, and returns what they did to units. It names no seat or kind.
v1::Edit make_and_record(const ResolutionContext& context, const Corrections& corrections);
/// Applies any of the orders above for the referee, or holds it during a review.
void correct_or_hold(const ResolutionContext& context, const v1::Order& order);
/// Applies the corrections held on the desk, and removes them from it.
void make_corrections(const ResolutionContext& context);

}  // namespace vedette
