#pragma once

// Fire, barrages and assaults, from the order to the last retreat.

#include <map>
#include <set>
#include <vector>

#include "rules/umpire/combat/engagement.hpp"

namespace vedette {

/// Resolves the attacks simultaneously, and then the return fire. With referee combat, it makes the
/// disclosures and leaves each combat pending on the referee's desk.
void fight(const ResolutionContext& context, std::vector<Attack> attacks);

/// The assaults that these units have declared, one for each side and place.
std::vector<Attack> declared_assaults(const Truth& truth, std::span<const UnitIndex> units);

/// Settles a pending combat. Any return fire then becomes pending in turn.
void adjudicate(const ResolutionContext& context, const v1::Adjudicate& order);

/// Collects the return fire or opportunity fire that units make under their standing orders.
class Volleys {
 public:
  explicit Volleys(v1::CombatKind kind) : kind_(kind) {}

  /// Has the unit fire, if it can, at those of `targets` in `spot` that its side observes.
  void aim(const Truth& truth, UnitIndex unit, Spot spot, std::span<const UnitIndex> targets);
  std::vector<Attack> attacks() const;

 private:
  v1::CombatKind kind_;
  /// Formations that do not share their sight may fire at different units of one stack.
  std::map<std::tuple<Spot, SideIndex, std::vector<UnitIndex>>, Attack> attacks_;
  std::set<UnitIndex> firers_;
};

/// Commanders with fog between them join in an assault only where there is an enemy to meet over.
bool holds_an_enemy_of(const Truth& truth, SideIndex side, Spot spot);

}  // namespace vedette
