#include "clients/load/http.hpp"

#include <charconv>

#include <google/protobuf/util/json_util.h>

#include "rules/text/quoting.hpp"
#include "vedette/v1/connection.pb.h"

namespace vedette::load {
namespace {

bool read_body(const bot::HttpResponse& response, google::protobuf::Message& message) {
  google::protobuf::util::JsonParseOptions lenient;
  lenient.ignore_unknown_fields = true;
  return JsonStringToMessage(response.body, &message, lenient).ok();
}

std::optional<double> figure_in(std::string_view metrics, const std::string& name) {
  const std::string label = "\n" + name + " ";
  const std::size_t start = metrics.find(label);
  if (start == std::string_view::npos) return std::nullopt;
  metrics.remove_prefix(start + label.size());
  double figure = 0;
  const bool is_read = std::from_chars(metrics.begin(), metrics.end(), figure).ec == std::errc{};
  return is_read ? std::optional(figure) : std::nullopt;
}

}  // namespace

std::string complaint_in(const bot::HttpResponse& response) {
  v1::ServerMessage message;
  if (read_body(response, message) && message.has_error()) {
    return printable(message.error().message());
  }
  return "the answer was " + std::to_string(response.status) + ", and not Vedette's";
}

v1::CreatedGame create_game(const net::Endpoint& server, const std::string& admin_token,
                            const std::string& scenario, bool keeps_answer_delay) {
  const char* const route = keeps_answer_delay ? "/v1/games" : "/v1/games?answer_delay=none";
  const bot::HttpResponse response = bot::fetch(server, {"POST", route, admin_token, scenario});
  if (response.status == 401) {
    throw std::runtime_error(
        "the server does not take that admin token; give its own in VEDETTE_ADMIN_TOKEN or "
        "--admin-token-file");
  }
  v1::CreatedGame game;
  if (!read_body(response, game) || game.seats_size() < 2) {
    throw std::runtime_error("the server made no game: " + complaint_in(response));
  }
  return game;
}

std::optional<Usage> usage_of(const net::Endpoint& server, const std::string& admin_token) {
  const std::string metrics = bot::fetch(server, {"GET", "/metrics", admin_token, ""}).body;
  Usage usage;
  for (const auto& [name, field] : {std::pair{"process_start_time_seconds", &usage.started},
                                    {"vedette_orders_total", &usage.orders},
                                    {"vedette_open_games", &usage.open_games},
                                    {"process_cpu_seconds_total", &usage.cpu_seconds},
                                    {"process_resident_memory_bytes", &usage.resident_bytes}}) {
    const std::optional<double> figure = figure_in(metrics, name);
    if (!figure) return std::nullopt;
    *field = *figure;
  }
  return usage;
}

}  // namespace vedette::load
