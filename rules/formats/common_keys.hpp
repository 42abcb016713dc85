#pragma once

// The keys that rule files and scenarios have in common.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rules/formats/length_parser.hpp"
#include "rules/formats/toml/toml_value.hpp"
#include "rules/scenario/scenario.hpp"

namespace vedette {

/// Throws at once if the file is of a later format, whose keys would all read as faults.
void check_format(TomlFile& file);

/// The number in `{ value = N, assumed = true }`, or a plain number as it is.
TomlValue number_in(const TomlValue& setting);

std::optional<std::uint32_t> read_count(const TomlValue& value, std::int64_t least,
                                        std::int64_t most);
std::optional<Movement> read_movement(const TomlValue& value, double least);
std::optional<std::uint32_t> read_strength(const TomlValue& value);

/// The items of a list, with a fault if there are more than `limit`.
std::vector<TomlValue> at_most(std::size_t limit, const TomlValue& list);

/// The entries of a table of named rules or other items. An entry that is still `false` after the
/// layers are merged had nothing to switch off, and is a fault.
std::vector<std::pair<TomlValue, TomlValue>> named_entries_in(const TomlValue& table);
/// The side with this id, among those read so far.
std::optional<SideIndex> read_side_id(const TomlValue& value, const Scenario& scenario);

// Each of these overwrites the values that the file gives, and leaves the rest unchanged.
void read_options(const TomlValue& table, const RuleSet& rules, const LengthParser& lengths,
                  Options& options);
void read_combat_option(const TomlValue& value, Options& options);
void read_phase_kinds(const TomlValue& table, std::vector<Phase>& kinds);
void read_phases(const TomlValue& list, const std::vector<Phase>& kinds,
                 std::vector<Phase>& phases);

/// The condition values in a table, which may also have `other_keys`.
Conditions read_conditions(const TomlValue& table, const RuleSet& rules,
                           const LengthParser& lengths, std::vector<std::string> other_keys = {});
std::optional<std::string> read_condition(const TomlValue& value, const ConditionKind& kind,
                                          const LengthParser& lengths);

}  // namespace vedette
