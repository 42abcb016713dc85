#include "server/http/uploads.hpp"

#include <typeinfo>

#include <fmt/core.h>

#include "rules/formats/scenario/scenario_file.hpp"
#include "server/http/responses.hpp"
#include "server/ops/log.hpp"
#include "server/session/denied.hpp"

namespace vedette::host {

void read_json_upload(Host& host, const std::string& body, google::protobuf::Message& message) {
  const std::uint64_t limit = host.settings.limits.nesting;
  if (nests_deeper(body, Encoding::json, limit))
    throw OverLimit(host.enforce("max-nesting", limit, "the body nests too deeply"));
  if (const auto reason = read_json(body, message)) {
    throw Malformed(
        fmt::format("the body is not a {} in JSON: {}", message.GetDescriptor()->name(), *reason));
  }
}

std::shared_ptr<const Scenario> read_upload(Host& host, const SourceFile& source) {
  auto scenario = read_scenario(source, host.settings.find_rules);
  const Limits& limits = host.settings.limits;
  const Board& board = scenario->board();
  const std::size_t hexes = board.is_table() ? 0 : board.grid().cell_count();
  if (hexes > limits.map_hexes) {
    throw OverLimit(host.enforce("max-map-hexes", limits.map_hexes,
                                 fmt::format("the map's {} hexes are over the limit", hexes)));
  }
  if (const std::size_t units = scenario->opening.size(); units > limits.units) {
    throw OverLimit(host.enforce("max-units", limits.units,
                                 fmt::format("the scenario's {} units are over the limit", units)));
  }
  return scenario;
}

net::Response response_to_failure(const std::exception_ptr& thrown) try {
  std::rethrow_exception(thrown);
} catch (const Denied& denied) {
  net::Response response = error_response(denied.status, denied.code(), denied.what());
  if (denied.status == 401) response.headers.emplace_back("WWW-Authenticate", "Bearer");
  response.refuses_a_guess = dynamic_cast<const WrongCode*>(&denied) != nullptr;
  return response;
} catch (const FileTooLarge& error) {
  return error_response(413, v1::ERROR_CODE_TOO_LARGE, error.what());
} catch (const InputError& error) {
  return error_response(400, v1::ERROR_CODE_INVALID_SCENARIO, error.what());
} catch (const Malformed& error) {
  return error_response(400, v1::ERROR_CODE_MALFORMED, error.what());
} catch (const OverLimit& error) {
  return error_response(413, v1::ERROR_CODE_TOO_LARGE, error.what());
} catch (const std::exception& error) {
  // Log only the type: the message might name a hidden unit.
  logging::write(logging::Level::error, "request_failed", {{"type", typeid(error).name()}});
  return error_response(500, v1::ERROR_CODE_UNAVAILABLE, "the server failed at this request");
}

}  // namespace vedette::host
