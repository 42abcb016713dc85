#include "rules/formats/scenario/expectation_reader.hpp"

#include <fmt/core.h>

#include "rules/formats/common_keys.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

std::optional<Grade> read_grade(const TomlValue& value, const RuleSet& rules) {
  if (value && !std::holds_alternative<GradedRules>(rules.sight)) {
    value.fault(rules.name + " has no grades; expect observed or examined instead");
    return std::nullopt;
  }
  const auto index = value.one_of(std::span(grade_names().names).subspan(1), "grade");
  return index ? std::optional(static_cast<Grade>(*index + 1)) : std::nullopt;
}

}  // namespace

void read_expectation(const TomlValue& item, const UnitsRead& units, Scenario& scenario) {
  const TomlValue table =
      item.table({"observer", "target", "observed", "examined", "grade", "located", "needs"});
  const auto observer = units.named(table["observer"].required(R"("a1")"));
  const auto target = units.named(table["target"].required(R"("g1")"));
  const auto observed = table["observed"].boolean();
  const auto examined = table["examined"].boolean();
  const auto grade = read_grade(table["grade"], scenario.rules);
  const auto located = table["located"].boolean();
  const std::optional<int> needs = read_count(table["needs"], 0, 1000);
  if (table && !table["observed"] && !table["examined"] && !table["grade"] && !table["located"] &&
      !table["needs"]) {
    table.fault(
        "this expects nothing; add observed, examined or located, as true or false, or needs");
  }
  if (!observer || !target) return;
  const auto name_of = [&](UnitIndex unit) { return quote(scenario.roster.cards[unit].id); };
  if (scenario.opening[*observer].side == scenario.opening[*target].side) {
    table["target"].fault(fmt::format("{} and {} are on the same side; the target must be an enemy",
                                      name_of(*observer), name_of(*target)));
  }
  for (const UnitIndex unit : {*observer, *target}) {
    if (units.has_a_fixed_place(unit)) continue;
    table.fault(
        fmt::format(R"(unit {} must start on the board with an "at" to be tested)", name_of(unit)));
  }
  scenario.expectations.push_back(
      {item.where(), *observer, *target, observed, examined, grade, located, needs});
}

}  // namespace vedette
