#include "server/cli/server_settings.hpp"

#include <array>

#include <fmt/core.h>

#include "rules/text/quoting.hpp"
#include "server/cli/player_settings.hpp"
#include "server/files/disk.hpp"
#include "server/net/url/url.hpp"
#include "storage/database.hpp"

namespace vedette::cli {
namespace {

constexpr std::uint64_t a_gibibyte = 1U << 30U;
constexpr std::uint64_t a_day = 86'400;

/// Calls `visit(name, help, field, least, most)` for each limit.
template <class Visit>
void for_each_limit(net::Limits& wire, host::Limits& play, Visit visit) {
  const host::Limits ceilings;
  visit("max-connections", "Connections in all", wire.connections, 1, 10'000'000);
  visit("max-connections-per-address", "From one address; loopback too, if this is given",
        wire.connections_per_address, 1, 10'000'000);
  visit("max-head-bytes", "An HTTP request's headers", wire.head_bytes, 1024, 1U << 20U);
  visit("max-body-bytes", "An HTTP request's body", wire.body_bytes, 1, a_gibibyte);
  visit("max-module-bytes", "A VASSAL module that is uploaded", wire.module_bytes, 1,
        a_gibibyte / 2);
  visit("max-frame-bytes", "A client's message", wire.frame_bytes, 128, a_gibibyte);
  visit("max-send-queue-bytes", "What may wait for a slow reader", wire.send_queue_bytes, 1U << 20U,
        a_gibibyte);
  visit("max-nesting", "Objects and lists in a message", play.nesting, 8, 100);
  visit("max-games", "Games in the database", play.games, 0, 1'000'000'000);
  visit("max-map-hexes", "Columns times rows", play.map_hexes, 1, ceilings.map_hexes);
  visit("max-units", "Units in a scenario", play.units, 1, ceilings.units);
  visit("max-path-steps", "Steps in a move", play.path_steps, 1, ceilings.path_steps);
  visit("max-chat-bytes", "A line of chat", play.chat_bytes, 0, ceilings.chat_bytes);
  visit("max-orders-per-second", "Orders and queries from one link", play.orders_per_second, 1,
        1'000'000'000);
  visit("max-form-bytes", "A request about a player or a seat", play.form_bytes, 4096, 1U << 20U);
  visit("max-players", "Players in the database", play.players, 0, 1'000'000'000);
  visit("max-new-players-per-hour", "From one address", play.new_players_per_hour, 1,
        1'000'000'000);
  visit("max-games-per-player", "Unfinished games that one player has started",
        play.games_per_player, 1, 500);
  visit("max-new-games-per-hour", "Started by players from one address", play.new_games_per_hour, 1,
        1'000'000'000);
  visit("max-player-upload-bytes", "A scenario, roster or module from a player",
        play.player_upload_bytes, 0, a_gibibyte / 2);
  visit("max-codes-per-hour", "E-mails with a code to one recipient", play.codes_per_hour, 1,
        1'000'000);
  visit("free-guesses", "Wrong tokens a minute before an address is slowed", wire.free_guesses, 0,
        1'000'000'000);
  visit("handshake-seconds", "For a first request, and for a hello", wire.handshake_time, 1, a_day);
  visit("request-seconds", "For each 8 MiB of a body or an answer", wire.request_time, 1, a_day);
  visit("idle-seconds", "Silence, pings included", wire.idle_time, 1, a_day);
}

std::uint64_t number_in(std::uint64_t field) {
  return field;
}

std::uint64_t number_in(std::chrono::milliseconds field) {
  return static_cast<std::uint64_t>(std::chrono::floor<std::chrono::seconds>(field).count());
}

template <std::unsigned_integral Field>
void set_field(Field& field, std::uint64_t number) {
  field = static_cast<Field>(number);
}

void set_field(std::chrono::milliseconds& field, std::uint64_t number) {
  field = std::chrono::seconds(number);
}

void read_network(const ConfigValues& config, net::ServerOptions& network) {
  const ConfigValue listen = config.one("listen").value();
  const auto address = net::parse_endpoint(listen.text);
  if (!address) listen.refuse("HOST:PORT, as in 127.0.0.1:8420");
  network.host = address->host;
  network.port = static_cast<std::uint16_t>(std::stoi(address->port));
  network.threads = static_cast<unsigned>(config.one("threads").value().number(1, 256));
  network.stop_on_signals = true;
  for (const ConfigValue& each : config.all("trusted-proxy")) {
    const auto subnet = net::parse_subnet(each.text);
    if (!subnet) each.refuse("an IP address or a range, as in 127.0.0.1 or 10.0.0.0/8");
    network.proxies.push_back(*subnet);
  }
}

void read_tls(const ConfigValues& config, net::ServerOptions& network) {
  const auto certificate = config.one("tls-cert");
  const auto key = config.one("tls-key");
  if (certificate.has_value() != key.has_value())
    throw InputError("vedette: give both --tls-cert and --tls-key, or neither");
  // With no certificate there is nothing to reload, but SIGHUP must still not end every game.
  network.reload_tls = [certificate, key] {
    return certificate ? tls::server_context(certificate->path(), key->path()) : nullptr;
  };
  try {
    network.tls = network.reload_tls();
  } catch (const std::runtime_error& error) {
    throw InputError(printable(error.what()));
  }
}

std::string read_admin_token(const std::optional<ConfigValue>& file) {
  return read_secret("VEDETTE_ADMIN_TOKEN", "admin-token-file", file);
}

void read_host(const ConfigValues& config, host::Settings& settings) {
  settings.admin_token = read_admin_token(config.one("admin-token-file"));
  for (const ConfigValue& each : config.all("webhook-host")) {
    if (!net::parse_endpoint(each.text, "0") || each.text.find('*') != std::string::npos) {
      each.refuse("HOST or HOST:PORT, as in hooks.example.org");
    }
    settings.webhook_hosts.push_back(each.text);
  }
  for (const ConfigValue& each : config.all("allow-origin")) {
    const auto origin = net::plain_origin(each.text);
    if (!origin) each.refuse("a scheme and a host, as in https://club.example.org");
    settings.origins.push_back(*origin);
  }
  settings.answer_delay =
      std::chrono::milliseconds(config.one("answer-delay-ms")->number(0, 10'000));
  std::vector<std::string> rule_files;
  for (const ConfigValue& each : config.all("rules")) rule_files.push_back(each.path());
  settings.find_rules = rules_among(rule_files);
}

logging::Level read_log_level(const ConfigValue& level) {
  constexpr std::array<std::string_view, 4> names{"debug", "info", "warning", "error"};
  const auto* const found = std::ranges::find(names, level.text);
  if (found == names.end()) level.refuse("debug, info, warning or error");
  return static_cast<logging::Level>(found - names.begin());
}

}  // namespace

std::span<const Option> general_options() {
  static const std::vector<Option> options{
      {"config", "FILE", "Settings in TOML, under the names of these flags", ""},
      {"listen", "HOST:PORT", "Where to listen; port 0 picks a free one", "127.0.0.1:8420"},
      {"db", "FILE", "A SQLite file, made if it is missing, or a postgresql:// URL", "vedette.db"},
      {"threads", "NUMBER", "Threads for games and connections", "1"},
      {"answer-delay-ms", "NUMBER", "Hides the time of hidden work; 0 is for trusted players",
       std::to_string(host::Settings().answer_delay.count())},
      {"admin-token-file", "FILE", "Holds the token for creating games", ""},
      {"tls-cert", "FILE", "Serve HTTPS, with this certificate chain in PEM", ""},
      {"tls-key", "FILE", "The certificate's private key", ""},
      {"trusted-proxy", "ADDRESS[/BITS]", "Believe its X-Forwarded headers; repeatable", "", true},
      {"allow-origin", "ORIGIN", "Another site whose pages may connect; repeatable", "", true},
      {"webhook-host", "HOST[:PORT]", "A host that webhooks may call; repeatable", "", true},
      {"who-may-start", "admin|invited|anyone", "Which players may start games", "admin"},
      {"public-url", "ORIGIN", "Where players find the server, for links in notices", ""},
      {"away-seconds", "NUMBER", "How long a notice waits for a player who is connected",
       std::to_string(number_in(host::Settings().away_time))},
      {"smtp-url", "URL", "Send e-mail through smtp://HOST:PORT or smtps://HOST:PORT", ""},
      {"smtp-from", "ADDRESS", "The address that e-mail comes from", ""},
      {"smtp-user", "NAME", "To log in to the mail server", ""},
      {"smtp-password-file", "FILE", "Holds that user's password", ""},
      {"smtp-tls", "required|none", "Whether smtp:// must start TLS; on loopback, none by default",
       ""},
      {"rules", "FILE", "A house rule that scenarios may name; repeatable", "", true},
      {"log-level", "debug|info|warning|error", "The least that is logged", "info"}};
  return options;
}

std::vector<Option> limit_options() {
  std::vector<Option> options;
  ServerSettings presets;
  for_each_limit(presets.network.limits, presets.host.limits,
                 [&](const char* name, const char* help, auto field, std::uint64_t, std::uint64_t) {
                   options.push_back({name, "NUMBER", help, std::to_string(number_in(field))});
                 });
  return options;
}

std::string admin_token_from(const std::string& file) {
  if (file.empty()) return read_admin_token(std::nullopt);
  return read_admin_token(ConfigValue{file, "vedette: --admin-token-file", ""});
}

ServerSettings settings_for(const Serve& command) {
  std::vector<Option> options = limit_options();
  options.insert(options.end(), general_options().begin(), general_options().end());
  const ConfigValues config(options, command.flags);
  ServerSettings settings;
  const ConfigValue database = config.one("db").value();
  settings.database = storage::is_postgres_url(database.text) ? database.text : database.path();
  settings.log_level = read_log_level(config.one("log-level").value());
  read_network(config, settings.network);
  read_tls(config, settings.network);
  read_host(config, settings.host);
  read_player_settings(config, settings.network, settings.host);
  for_each_limit(
      settings.network.limits, settings.host.limits,
      [&](const char* name, const char*, auto& field, std::uint64_t least, std::uint64_t most) {
        set_field(field, config.one(name).value().number(least, most));
      });
  settings.network.limits.spares_loopback = config.one("max-connections-per-address")->is_preset();
  return settings;
}

}  // namespace vedette::cli
