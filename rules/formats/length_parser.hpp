#pragma once

#include <optional>

#include "rules/formats/toml/toml_value.hpp"
#include "rules/scenario/scenario.hpp"

namespace vedette {

/// Reads lengths: counts of hexes, or for a table, plain numbers and text such as "50 paces".
class LengthParser {
 public:
  /// For hexes.
  LengthParser() = default;
  /// For a rule file, whose plain numbers are in the unit `plain`. Without `scale`, lengths are
  /// only validated, and the results are meaningless. A length over `longest_measure` is clamped to
  /// it.
  LengthParser(LengthUnit plain, std::optional<Scale> scale)
      : plain_(plain), scale_(scale), cuts_down_(true) {}
  explicit LengthParser(const Scenario& scenario);

  /// Tables only. If `positive`, the result never rounds down to 0.
  std::optional<Length> length(const TomlValue& value, bool positive = false) const;
  std::optional<Length> range(const TomlValue& value) const;
  /// Like `range`, but may be negative.
  std::optional<Length> change_of_range(const TomlValue& value) const;
  std::optional<Movement> movement(const TomlValue& value) const;
  /// Overwrites whichever of `base`, `height`, `awareness` and `facing` the TOML table gives.
  void read_figure(const TomlValue& table, Figure& figure, bool faces_on_hexes = false) const;

 private:
  std::optional<Length> converted(const TomlValue& value, Measure measure, bool positive) const;

  std::optional<LengthUnit> plain_;
  std::optional<Scale> scale_;
  bool cuts_down_ = false;
};

/// An example `ground_scale` for a table in this unit, for error messages.
std::string example_scale(LengthUnit unit);

std::optional<LengthUnit> read_length_unit(const TomlValue& value);
/// Reads `unit` and `ground_scale` from a `[map]`. Nothing if they do not suit the rule set.
std::optional<Scale> read_scale(const TomlValue& map, const RuleSet& rules);

}  // namespace vedette
