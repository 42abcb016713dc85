#include "server/http/editor.hpp"

#include <fmt/core.h>

#include "rules/formats/roster/roster_file.hpp"
#include "rules/formats/scenario/starter.hpp"
#include "rules/seat/wire/wire.hpp"
#include "rules/umpire/queries.hpp"
#include "server/http/responses.hpp"
#include "server/http/uploads.hpp"
#include "vedette/v1/editor.pb.h"

namespace vedette::host {
namespace {

constexpr int most_trial_queries = 32;

v1::Starter starter_for(const BundledFile& file) {
  const std::string name(file.name);
  const ChosenRules chosen = choose_rules({name}, find_bundled_rules);
  v1::Starter starter;
  starter.set_name(name);
  starter.set_title(chosen.title);
  starter.set_add_on(chosen.names.size() > 1);
  starter.set_scenario(write_starter(chosen, find_bundled_rules));
  return starter;
}

std::optional<std::string> fault_in_trial(const std::string& body, v1::TrialRequest& request) {
  if (const auto reason = read_json(body, request)) {
    return "the body is not a TrialRequest in JSON: " + *reason;
  }
  if (request.queries_size() > most_trial_queries) {
    return fmt::format("a trial has at most {} queries", most_trial_queries);
  }
  if (std::ranges::any_of(request.queries(), &v1::Query::has_replay)) {
    return "a trial has no history to replay";
  }
  return std::nullopt;
}

}  // namespace

net::Response list_starters() {
  static const net::Response response = [] {
    v1::StarterList list;
    for (const BundledFile& file : bundled_rules()) *list.add_starters() = starter_for(file);
    return json_response(200, list);
  }();
  return response;
}

net::Response try_scenario(Host& host, const std::string& body) {
  if (const std::uint64_t limit = host.settings.limits.nesting;
      nests_deeper(body, Encoding::json, limit)) {
    throw OverLimit(host.enforce("max-nesting", limit, "the body nests too deeply"));
  }
  v1::TrialRequest request;
  if (auto fault = fault_in_trial(body, request)) {
    return error_response(400, v1::ERROR_CODE_MALFORMED, std::move(*fault));
  }
  const Game game(read_upload(host, {"scenario.toml", request.scenario()}), {});
  v1::Trial trial;
  for (const v1::Query& query : request.queries()) {
    *trial.add_replies() = answer(game, {referee_seat(game.scenario())}, query, {});
  }
  assign(*trial.mutable_hexside_features(), game.scenario().rules.hexside_features);
  assign(*trial.mutable_side_traits(), game.scenario().rules.side_traits.names);
  return json_response(200, trial);
}

net::Response read_roster(const std::string& body, std::string_view query) {
  const PlaceForm on_hexes = query == "board=numbered" ? PlaceForm::printed_label : PlaceForm::code;
  auto [units, faults] = translate_roster(
      {"roster", body}, {query == "board=table" ? PlaceForm::point : on_hexes, "", {}});
  if (!faults.empty()) return error_response(400, v1::ERROR_CODE_INVALID_SCENARIO, faults);
  v1::RosterUnits message;
  message.set_units(std::move(units.toml));
  return json_response(200, message);
}

}  // namespace vedette::host
