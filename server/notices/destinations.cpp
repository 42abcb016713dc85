#include "server/notices/destinations.hpp"

#include <algorithm>
#include <array>
#include <memory>

#include <curl/curl.h>

#include "rules/text/plain_text.hpp"

namespace vedette::host {
namespace {

constexpr std::size_t longest_url = 2000;

/// Every part of an invalid one is empty.
class Url {
 public:
  explicit Url(const std::string& text) {
    const bool is_valid = text.size() <= longest_url && text.find('\0') == std::string::npos &&
                          curl_url_set(url_.get(), CURLUPART_URL, text.c_str(), 0) == CURLUE_OK;
    if (!is_valid) url_.reset(curl_url());
  }

  std::string part(CURLUPart which, unsigned flags = 0) const {
    char* text = nullptr;
    if (curl_url_get(url_.get(), which, &text, flags) != CURLUE_OK) return "";
    const std::unique_ptr<char, decltype(&curl_free)> owned(text, curl_free);
    return text;
  }

  std::string host() const { return lower_case(part(CURLUPART_HOST)); }
  std::string port() const { return part(CURLUPART_PORT, CURLU_DEFAULT_PORT); }
  void set_path(const std::string& path) {
    curl_url_set(url_.get(), CURLUPART_PATH, path.c_str(), 0);
  }

 private:
  std::unique_ptr<CURLU, decltype(&curl_url_cleanup)> url_{curl_url(), curl_url_cleanup};
};

bool is_plain_segment(const std::string& segment) {
  return std::ranges::all_of(segment, [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '-' || letter == '_';
  });
}

/// /api/webhooks/ID/TOKEN, with or without a version after "api".
bool is_discord_path(const std::vector<std::string>& path) {
  return (path.size() == 4 || path.size() == 5) && path.front() == "api" &&
         path[path.size() - 3] == "webhooks";
}

}  // namespace

v1::Service service_at(const std::string& url) {
  constexpr std::array<std::string_view, 4> discord_hosts{"discord.com", "ptb.discord.com",
                                                          "canary.discord.com", "discordapp.com"};
  const Url parsed(url);
  const std::string host = parsed.host();
  const std::vector<std::string> path = parts_of(parsed.part(CURLUPART_PATH), "/");
  if (parsed.part(CURLUPART_SCHEME) != "https" || parsed.port() != "443" || path.empty() ||
      !std::ranges::all_of(path, is_plain_segment)) {
    return v1::SERVICE_WEBHOOK;
  }
  if (std::ranges::count(discord_hosts, host) > 0 && is_discord_path(path))
    return v1::SERVICE_DISCORD;
  if (host == "hooks.slack.com" && path.front() == "services") return v1::SERVICE_SLACK;
  return host == "ntfy.sh" && path.size() == 1 ? v1::SERVICE_NTFY : v1::SERVICE_WEBHOOK;
}

bool may_post_to(const std::string& url, std::span<const std::string> hosts) {
  if (service_at(url) != v1::SERVICE_WEBHOOK) return true;
  const Url parsed(url);
  const std::string scheme = parsed.part(CURLUPART_SCHEME);
  return (scheme == "http" || scheme == "https") &&
         std::ranges::any_of(hosts, [&](const std::string& listed) {
           return lower_case(listed) == parsed.host() || lower_case(listed) == authority_in(url);
         });
}

std::string authority_in(const std::string& url) {
  const Url parsed(url);
  return parsed.host().empty() ? "" : parsed.host() + ":" + parsed.port();
}

NtfyTopic ntfy_topic_in(const std::string& url) {
  constexpr std::size_t longest_topic = 64;
  Url parsed(url);
  const std::string path = parsed.part(CURLUPART_PATH);
  const std::vector<std::string> segments = parts_of(path, "/");
  if (segments.empty() || segments.back().size() > longest_topic ||
      !is_plain_segment(segments.back())) {
    return {};
  }
  parsed.set_path(path.substr(0, path.rfind(segments.back())));
  return {parsed.part(CURLUPART_URL), segments.back()};
}

}  // namespace vedette::host
