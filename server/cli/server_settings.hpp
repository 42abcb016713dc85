#pragma once

#include <span>
#include <string>

#include "server/cli/commands.hpp"
#include "server/cli/config_values.hpp"
#include "server/game_server.hpp"
#include "server/ops/log.hpp"

namespace vedette::cli {

struct ServerSettings {
  std::string database;
  logging::Level log_level = logging::Level::info;
  net::ServerOptions network;
  /// Its admin token is empty if none was given.
  host::Settings host;
};

std::span<const Option> general_options();
std::vector<Option> limit_options();

/// Reads the token from `file`, or from the environment if `file` is empty. Empty if there is none.
std::string admin_token_from(const std::string& file);

/// Throws InputError, which says where the bad value came from.
ServerSettings settings_for(const Serve& command);

}  // namespace vedette::cli
