#include "server/http/editor.hpp"

#include <fmt/core.h>

#include "rules/formats/scenario/starter.hpp"
#include "rules/seat/wire/wire.hpp"
#include "rules/text/quoting.hpp"
#include "rules/umpire/queries.hpp"
#include "server/http/responses.hpp"
#include "server/http/uploads.hpp"
#include "server/net/url/url.hpp"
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
  v1::TrialRequest request;
  read_json_upload(host, body, request);
  if (request.queries_size() > most_trial_queries)
    throw Malformed(fmt::format("a trial has at most {} queries", most_trial_queries));
  if (std::ranges::any_of(request.queries(), reads_history))
    throw Malformed("a trial has no history to replay");
  const Game game(read_upload(host, {"scenario.toml", request.scenario()}), {});
  v1::Trial trial;
  for (const v1::Query& query : request.queries()) {
    *trial.add_replies() = answer(game, {referee_seat(game.scenario())}, query, {});
  }
  assign(*trial.mutable_hexside_features(), game.scenario().rules.hexside_features);
  assign(*trial.mutable_side_traits(), game.scenario().rules.side_traits.names);
  return json_response(200, trial);
}

net::Response send_bundled_scenario(std::string_view query) {
  const auto parameters = net::parse_query(query);
  if (!parameters || parameters->size() != 1 || parameters->front().key != "name")
    throw Malformed("this route takes ?name=NAME");
  const std::string name = parameters->front().value.value_or("");
  if (auto file = find_bundled(bundled_scenarios(), name))
    return text_response(std::move(file->text));
  return error_response(404, v1::ERROR_CODE_NOT_FOUND,
                        "there is no bundled scenario " + quote(name));
}

}  // namespace vedette::host
