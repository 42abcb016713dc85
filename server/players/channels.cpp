#include "server/players/channels.hpp"

#include "rules/text/plain_text.hpp"
#include "server/notices/destinations.hpp"
#include "server/session/denied.hpp"

namespace vedette::host {
namespace {

const char* advice_for(v1::Service service) {
  switch (service) {
    case v1::SERVICE_DISCORD:
      return "Discord's webhook is a URL that starts with https://discord.com/api/webhooks/";
    case v1::SERVICE_SLACK:
      return "Slack's webhook is a URL that starts with https://hooks.slack.com/services/";
    case v1::SERVICE_NTFY:
      return "give a topic of up to 64 letters, digits, - and _, as in https://ntfy.sh/TOPIC; for "
             "another ntfy server, the operator must list its host with --webhook-host";
    default: return webhook_advice;
  }
}

std::string url_in(const v1::Channel& wanted) {
  std::string typed(trimmed(wanted.url()));
  if (typed.find("://") != std::string::npos) return typed;
  const bool is_a_topic =
      wanted.service() == v1::SERVICE_NTFY && typed.find('/') == std::string::npos;
  return (is_a_topic ? "https://ntfy.sh/" : "https://") + typed;
}

void set_url(v1::Channel& channel, const v1::Channel& wanted, const Settings& settings) {
  channel.set_url(url_in(wanted));
  // A public service takes only its own form, whichever was asked for.
  if (const v1::Service known = service_at(channel.url()); known != v1::SERVICE_WEBHOOK)
    channel.set_service(known);
  if (!may_post_to(channel.url(), settings.webhook_hosts) ||
      (channel.service() == v1::SERVICE_NTFY && ntfy_topic_in(channel.url()).name.empty())) {
    throw Denied(400, advice_for(channel.service()));
  }
}

}  // namespace

void set_channel(Account& account, const v1::Channel& wanted, const Settings& settings) {
  if (!v1::Service_IsValid(wanted.service())) throw Denied(400, "there is no such service");
  v1::Channel channel;
  channel.set_service(wanted.service());
  for (const int kind : std::set(wanted.muted().begin(), wanted.muted().end())) {
    if (v1::NoticeKind_IsValid(kind)) channel.add_muted(static_cast<v1::NoticeKind>(kind));
  }
  if (wanted.service() == v1::SERVICE_EMAIL) {
    if (account.data.email().empty()) throw Denied(409, "first confirm an e-mail address");
  } else if (wanted.service() != v1::SERVICE_UNSPECIFIED) {
    set_url(channel, wanted, settings);
  } else if (!wanted.url().empty()) {
    throw Denied(400, "say which service that URL is for, such as SERVICE_WEBHOOK");
  }
  const v1::Channel& old = account.data.channel();
  if (old.service() != channel.service() || old.url() != channel.url())
    account.data.clear_failure();
  *account.data.mutable_channel() = std::move(channel);
}

}  // namespace vedette::host
