#include "tests/fuzz/targets/targets.hpp"

#include <array>

#include "rules/formats/import/map_import.hpp"
#include "rules/formats/roster/roster_file.hpp"
#include "rules/formats/roster/roster_survey.hpp"
#include "rules/formats/ruleset/rule_file.hpp"
#include "rules/formats/scenario/rule_tests.hpp"
#include "rules/formats/scenario/scenario_file.hpp"
#include "rules/umpire/game.hpp"
#include "rules/umpire/state/expectations.hpp"
#include "server/session/codec.hpp"

namespace vedette::test {
namespace {

using Seeds = std::vector<std::string>;

Seeds texts_of(std::span<const BundledFile> files) {
  Seeds texts;
  for (const BundledFile& file : files) texts.push_back(file.source().text);
  return texts;
}

Seeds no_more_seeds() {
  return {};
}

bool fuzz_scenario(std::string_view input) try {
  const Game game(read_scenario({"scenario.toml", std::string(input)}), {"secret"});
  for (SeatIndex seat = 0; seat < game.seat_count(); ++seat) {
    host::encode(game.snapshot(seat), host::Encoding::json);
  }
  return true;
} catch (const InputError& error) {
  host::encode(host::error_message({}, error.what()), host::Encoding::json);
  return false;
}

bool fuzz_rules(std::string_view input) try {
  const SourceFile source{"rules.toml", std::string(input)};
  read_rule_file(source);
  for (const auto& test : read_rule_tests(source)) unmet_expectations(Truth(test));
  return true;
} catch (const InputError&) {
  return false;
}

bool fuzz_roster(std::string_view input) try {
  bool is_taken = false;
  for (const PlaceForm places : {PlaceForm::code, PlaceForm::printed_label, PlaceForm::point}) {
    const RosterTables tables =
        translate_roster({"units.csv", std::string(input)}, {places, "", {}, {}, ""});
    is_taken = is_taken || tables.faults.empty();
  }
  survey_roster({"units.csv", std::string(input)}, "");
  return is_taken;
} catch (const InputError&) {
  return false;
}

bool fuzz_map(std::string_view input) try {
  const auto no_file = [](const std::string&) { return std::nullopt; };
  import_map({"map", std::string(input)}, no_file, {});
  return true;
} catch (const InputError&) {
  return false;
}

}  // namespace

std::span<const FuzzTarget> fuzz_targets() {
  static const std::array targets{
      FuzzTarget{"frames", fuzz_frame, frame_seeds},
      FuzzTarget{"orders", fuzz_orders, order_seeds},
      FuzzTarget{"scenarios", fuzz_scenario, [] { return texts_of(bundled_scenarios()); }},
      FuzzTarget{"rules", fuzz_rules, [] { return texts_of(bundled_rules()); }},
      FuzzTarget{"rosters", fuzz_roster, no_more_seeds},
      FuzzTarget{"maps", fuzz_map, no_more_seeds},
      FuzzTarget{"modules", fuzz_module, module_seeds},
      FuzzTarget{"workbooks", fuzz_workbook, workbook_seeds}};
  return targets;
}

}  // namespace vedette::test
