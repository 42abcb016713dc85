#include "server/http/imports.hpp"

#include <fmt/core.h>

#include "rules/formats/import/map_import.hpp"
#include "rules/formats/roster/roster_file.hpp"
#include "rules/formats/roster/roster_survey.hpp"
#include "rules/formats/scenario/starter.hpp"
#include "rules/formats/vassal/module_import.hpp"
#include "rules/seat/wire/wire.hpp"
#include "rules/text/plain_text.hpp"
#include "rules/text/quoting.hpp"
#include "rules/text/suggestion.hpp"
#include "server/http/responses.hpp"
#include "server/http/uploads.hpp"
#include "server/net/url/url.hpp"
#include "vedette/v1/editor.pb.h"

namespace vedette::host {
namespace {

using Parameters = std::vector<std::pair<std::string, std::string>>;

/// Throws Malformed for a key that is not among `keys`.
Parameters parameters_in(std::string_view query, const std::vector<std::string>& keys) {
  const auto parsed = net::parse_query(query);
  if (!parsed) throw Malformed("the query has a broken percent escape");
  Parameters parameters;
  for (const auto& [key, value] : *parsed) {
    if (std::ranges::count(keys, key) == 0) {
      throw Malformed(
          fmt::format("this route takes no {}; {}", quote(key), suggestion_for(key, keys)));
    }
    parameters.emplace_back(key, value.value_or(""));
  }
  return parameters;
}

RosterSettings roster_settings_in(std::string_view query) {
  RosterSettings settings;
  std::string heading;
  for (const auto& [key, value] :
       parameters_in(query, {"board", "sheet", "heading", "key", "ids"})) {
    if (key == "board" && value == "table") settings.places = PlaceForm::point;
    if (key == "board" && value == "numbered") settings.places = PlaceForm::printed_label;
    if (key == "sheet") settings.sheet = value;
    if (key == "ids") settings.makes_no_ids = value == "given";
    if (key == "heading") heading = folded(value);
    if (key != "key") continue;
    if (!roster_column_called(value, {})) {
      throw Malformed(fmt::format("a roster has no column {}; {}", quote(value),
                                  suggestion_for(value, roster_column_keys())));
    }
    settings.matches[heading] = value;
  }
  return settings;
}

/// A browser hides folders, so only the last part of a path can be matched.
std::string bare_name(const std::string& path) {
  return lower_case(path.substr(path.find_last_of("/\\") + 1));
}

ImportSettings import_settings_in(const v1::MapImportRequest& request) {
  constexpr std::uint32_t most_metres_per_level = 10'000;
  ImportSettings settings;
  if (!request.rules().empty())
    settings.rules = choose_rules({request.rules()}, find_bundled_rules).rules;
  if (!request.legend().empty()) settings.legend = {"legend", request.legend()};
  if (request.width() != 0) settings.width = request.width();
  if (request.metres_per_level() != 0)
    settings.metres_per_level =
        static_cast<int>(std::min(request.metres_per_level(), most_metres_per_level));
  settings.as_table = request.table();
  settings.layers = {request.layers().begin(), request.layers().end()};
  return settings;
}

void add_counts(const Tally& tally,
                google::protobuf::RepeatedPtrField<v1::MapImport::Count>& counts) {
  for (const auto& [what, count] : most_common_first(tally)) {
    v1::MapImport::Count& line = *counts.Add();
    line.set_what(what);
    line.set_count(static_cast<std::uint32_t>(count));
  }
}

v1::ModuleCounter counter_message(const CounterKind& kind) {
  v1::ModuleCounter counter;
  counter.set_name(kind.name);
  counter.set_group(kind.group);
  assign(*counter.mutable_units(), kind.units);
  counter.set_on_map(kind.on_map);
  counter.set_side(kind.side);
  counter.set_reason(kind.reason);
  counter.set_doubtful(kind.is_doubtful);
  for (const auto& [layer, pictures, up] : kind.faces) {
    v1::ModuleCounter::Faces& faces = *counter.add_faces();
    faces.set_layer(layer);
    assign(*faces.mutable_pictures(), pictures);
    faces.mutable_up()->Add(up.begin(), up.end());
  }
  return counter;
}

}  // namespace

net::Response import_foreign_map(Host& host, const std::string& body) {
  v1::MapImportRequest request;
  read_json_upload(host, body, request);
  v1::MapImport answer;
  const FindFile find_file = [&](const std::string& path) -> std::optional<SourceFile> {
    for (const v1::NamedFile& file : request.files()) {
      if (bare_name(file.name()) == bare_name(path)) return SourceFile{file.name(), file.content()};
    }
    answer.add_missing_files(path);
    return std::nullopt;
  };
  const ImportedMap map = import_map({request.map().name(), request.map().content()}, find_file,
                                     import_settings_in(request));
  const ChosenRules rules =
      choose_rules({request.rules().empty() ? map.rules : request.rules()}, find_bundled_rules);
  answer.set_scenario(write_starter(rules, find_bundled_rules, map.toml));
  answer.set_rules(request.rules().empty() ? map.rules : request.rules());
  answer.set_size(map.size);
  add_counts(map.placed, *answer.mutable_placed());
  add_counts(map.left_out, *answer.mutable_left_out());
  add_counts(map.unnamed, *answer.mutable_unplaced());
  assign(*answer.mutable_terrain(), rules.rules.movement_costs.terrain.names);
  assign(*answer.mutable_hidden_layers(), map.hidden_layers);
  return json_response(200, answer);
}

net::Response import_vassal_module(const std::string& body, std::string_view query) {
  ModuleSettings settings;
  settings.offers_corrections = true;
  for (const auto& [key, value] : parameters_in(query, {"setup", "board"}))
    (key == "setup" ? settings.setup : settings.board) = value;
  ImportedModule module = import_module("module", body, settings);
  v1::ModuleImport answer;
  answer.set_scenario(std::move(module.scenario));
  answer.set_spare_units(std::move(module.spare_units));
  for (SourceFile& picture : module.pictures) {
    v1::NamedFile& file = *answer.add_pictures();
    file.set_name(picture.name);
    file.set_content(std::move(picture.text));
  }
  for (const CounterKind& kind : module.counters) *answer.add_counters() = counter_message(kind);
  assign(*answer.mutable_guesses(), module.guesses);
  assign(*answer.mutable_omissions(), module.omissions);
  assign(*answer.mutable_setups(), module.setups);
  answer.set_setup(module.setup);
  assign(*answer.mutable_boards(), module.boards);
  answer.set_board(module.board);
  return json_response(200, answer);
}

net::Response read_roster(const std::string& body, std::string_view query) {
  auto [units, faults] = translate_roster({"roster", body}, roster_settings_in(query));
  if (!faults.empty()) return error_response(400, v1::ERROR_CODE_INVALID_SCENARIO, faults);
  v1::RosterUnits message;
  message.set_units(std::move(units.toml));
  return json_response(200, message);
}

net::Response read_roster_headings(const std::string& body, std::string_view query) {
  const RosterSurvey survey = survey_roster({"roster", body}, roster_settings_in(query).sheet);
  v1::RosterHeadings answer;
  for (const auto& [heading, key, likely_key, samples] : survey.columns) {
    v1::RosterHeadings::Column& column = *answer.add_columns();
    column.set_heading(heading);
    column.set_key(key);
    column.set_likely_key(likely_key);
    assign(*column.mutable_samples(), samples);
  }
  assign(*answer.mutable_keys(), roster_column_keys());
  assign(*answer.mutable_sheets(), survey.sheets);
  answer.set_sheet(survey.sheet);
  return json_response(200, answer);
}

}  // namespace vedette::host
