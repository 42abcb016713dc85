#pragma once

#include "server/cli/config_values.hpp"
#include "server/net/server.hpp"
#include "server/ops/settings.hpp"

namespace vedette::cli {

/// Reads who may start games, and how notices and e-mail go out. Throws InputError.
void read_player_settings(const ConfigValues& config, const net::ServerOptions& network,
                          host::Settings& settings);

}  // namespace vedette::cli
