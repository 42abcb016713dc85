#pragma once

#include <map>
#include <optional>
#include <string>

#include "rules/formats/toml/toml_value.hpp"
#include "rules/scenario/scenario.hpp"

namespace vedette {

/// Reads where units start, and holds them to their zones and to the stacking limit.
class Placement {
 public:
  explicit Placement(const Scenario& scenario) : scenario_(scenario) {}

  /// The unit's `at`, or for one that the dice will place, anywhere in its zone.
  std::optional<Spot> read(const TomlValue& unit, const UnitCard& card, const Counter& counter,
                           std::optional<SideIndex> side);
  /// Once all are read: whether the dice can find room for everyone.
  void check_room() const;

 private:
  struct Demand {
    std::size_t units = 0;
    TomlValue where;
    /// On a table, that of the smallest.
    Length base = 0;
  };

  const Zone* read_zone(const TomlValue& unit, const UnitCard& card, SideIndex side,
                        bool is_reinforcement) const;
  void check_start(const TomlValue& at, const UnitCard& card, SideIndex side, const Stand& stand);

  const Scenario& scenario_;
  std::map<Spot, std::size_t> crowds_;
  /// By zone, for the units that the dice place.
  std::map<std::string, Demand> demands_;
};

}  // namespace vedette
