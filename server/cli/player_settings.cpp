#include "server/cli/player_settings.hpp"

#include "rules/text/source.hpp"
#include "server/http/addresses.hpp"
#include "server/net/url/url.hpp"
#include "server/notices/mail.hpp"

namespace vedette::cli {
namespace {

v1::WhoMayStart read_who_may_start(const ConfigValue& who) {
  if (who.text == "admin") return v1::WHO_MAY_START_ADMIN;
  if (who.text == "invited") return v1::WHO_MAY_START_INVITED;
  if (who.text != "anyone") who.refuse("admin, invited or anyone");
  return v1::WHO_MAY_START_ANYONE;
}

bool is_this_machine(const std::string& name) {
  const std::optional<net::Address> address = net::parse_ip(name);
  return address ? net::is_loopback(*address) : name == "localhost";
}

net::Endpoint mail_server_in(const ConfigValue& url) {
  // The usual refusal would quote it.
  if (url.text.find('@') != std::string::npos) {
    throw InputError(
        "vedette: --smtp-url takes no user or password; give --smtp-user, and "
        "VEDETTE_SMTP_PASSWORD or --smtp-password-file");
  }
  std::optional<net::Endpoint> server;
  if (url.text.starts_with("smtp://") || url.text.starts_with("smtps://"))
    server = net::parse_server_url("http" + url.text.substr(4));
  if (!server) url.refuse("smtp://HOST:PORT or smtps://HOST:PORT, as in smtp://example.org:587");
  return *server;
}

host::Smtp read_smtp(const ConfigValues& config) {
  const std::optional<ConfigValue> url = config.one("smtp-url");
  const std::optional<ConfigValue> from = config.one("smtp-from");
  if (url.has_value() != from.has_value())
    throw InputError("vedette: give both --smtp-url and --smtp-from, or neither");
  host::Smtp smtp;
  if (!url) return smtp;
  smtp.url = url->text;
  smtp.needs_tls = !is_this_machine(mail_server_in(*url).host);
  smtp.from = host::email_address_in(from->text).value_or("");
  if (smtp.from.empty()) from->refuse("an e-mail address, as in vedette@example.org");
  if (const auto tls = config.one("smtp-tls")) {
    if (tls->text != "required" && tls->text != "none") tls->refuse("required or none");
    smtp.needs_tls = tls->text == "required";
  }
  if (const auto user = config.one("smtp-user")) smtp.user = user->text;
  smtp.password =
      read_secret("VEDETTE_SMTP_PASSWORD", "smtp-password-file", config.one("smtp-password-file"));
  if (smtp.user.empty() != smtp.password.empty()) {
    throw InputError(
        "vedette: give --smtp-user together with VEDETTE_SMTP_PASSWORD or --smtp-password-file");
  }
  return smtp;
}

}  // namespace

void read_player_settings(const ConfigValues& config, const net::ServerOptions& network,
                          host::Settings& settings) {
  settings.who_may_start = read_who_may_start(config.one("who-may-start").value());
  settings.away_time = std::chrono::seconds(config.one("away-seconds").value().number(0, 86'400));
  if (const auto url = config.one("public-url")) {
    settings.public_url = net::plain_origin(url->text).value_or("");
    if (!net::parse_server_url(settings.public_url))
      url->refuse("a scheme and a host, as in https://games.example.org");
  }
  settings.smtp = read_smtp(config);
  const bool has_another_address = host::is_wildcard(network.host) || !network.proxies.empty();
  if (!settings.smtp.url.empty() && settings.public_url.empty() && has_another_address) {
    throw InputError(
        "vedette: the links in e-mails need the address that players use; give --public-url, as in "
        "https://games.example.org");
  }
}

}  // namespace vedette::cli
