#pragma once

// Where notices may be posted: the three public services, and the hosts that the operator lists.
// These checks share libcurl's parser with the call itself, so they cannot disagree about the host.

#include <span>
#include <string>

#include "vedette/v1/player.pb.h"

namespace vedette::host {

inline constexpr const char* webhook_advice =
    "a webhook is the https URL that Discord, Slack or ntfy.sh gives, or an http or https URL on a "
    "host that the server's operator has listed with --webhook-host";

/// The public service that takes posts at this URL. For any other it is SERVICE_WEBHOOK.
v1::Service service_at(const std::string& url);

/// Each of `hosts` is HOST, for any port, or HOST:PORT.
bool may_post_to(const std::string& url, std::span<const std::string> hosts);

/// HOST:PORT in lower case. Empty if the URL is invalid.
std::string authority_in(const std::string& url);

struct NtfyTopic {
  /// The server's own URL, with the topic's query.
  std::string root;
  /// Empty if the URL ends in none.
  std::string name;
};

NtfyTopic ntfy_topic_in(const std::string& url);

}  // namespace vedette::host
