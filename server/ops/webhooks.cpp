#include "server/ops/webhooks.hpp"

#include <algorithm>
#include <memory>

#include <curl/curl.h>
#include <strings.h>

#include "server/ops/log.hpp"

namespace vedette::host {
namespace {

constexpr std::size_t longest_url = 2000;
constexpr std::size_t most_calls_waiting = 10'000;
constexpr long call_timeout_ms = 5000;

using Url = std::unique_ptr<CURLU, decltype(&curl_url_cleanup)>;

/// Null if the URL is invalid. The allowlist check and the call share this parser, so they cannot
/// disagree about the host.
Url parse_url(const std::string& text) {
  Url url(curl_url(), curl_url_cleanup);
  const bool is_valid = text.size() <= longest_url && text.find('\0') == std::string::npos &&
                        curl_url_set(url.get(), CURLUPART_URL, text.c_str(), 0) == CURLUE_OK;
  if (!is_valid) url.reset();
  return url;
}

std::string part_of(const Url& url, CURLUPart which) {
  char* part = nullptr;
  if (curl_url_get(url.get(), which, &part, CURLU_DEFAULT_PORT) != CURLUE_OK) return "";
  const std::unique_ptr<char, decltype(&curl_free)> owned(part, curl_free);
  return part;
}

std::size_t discard(char* /*data*/, std::size_t size, std::size_t count, void* /*context*/) {
  return size * count;
}

CURLcode deliver(const std::string& target, const std::string& json) {
  const Url url = parse_url(target);
  const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> call(curl_easy_init(),
                                                                 curl_easy_cleanup);
  const std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers(
      curl_slist_append(nullptr, "Content-Type: application/json"), curl_slist_free_all);
  curl_easy_setopt(call.get(), CURLOPT_CURLU, url.get());
  curl_easy_setopt(call.get(), CURLOPT_PROTOCOLS_STR, "http,https");
  curl_easy_setopt(call.get(), CURLOPT_PROXY, "");
  curl_easy_setopt(call.get(), CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(call.get(), CURLOPT_FAILONERROR, 1L);
  curl_easy_setopt(call.get(), CURLOPT_TIMEOUT_MS, call_timeout_ms);
  curl_easy_setopt(call.get(), CURLOPT_USERAGENT, "vedette");
  curl_easy_setopt(call.get(), CURLOPT_HTTPHEADER, headers.get());
  curl_easy_setopt(call.get(), CURLOPT_POSTFIELDS, json.c_str());
  curl_easy_setopt(call.get(), CURLOPT_WRITEFUNCTION, discard);
  return curl_easy_perform(call.get());
}

}  // namespace

Webhooks::Webhooks(std::vector<std::string> hosts) : hosts_(std::move(hosts)) {
  if (hosts_.empty()) return;
  if (curl_global_init(CURL_GLOBAL_DEFAULT) != CURLE_OK) {
    throw std::runtime_error("cannot start libcurl");
  }
  thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

bool Webhooks::allows(const std::string& url) const {
  const Url parsed = hosts_.empty() ? Url(nullptr, curl_url_cleanup) : parse_url(url);
  if (!parsed) return false;
  const std::string scheme = part_of(parsed, CURLUPART_SCHEME);
  const std::string host = part_of(parsed, CURLUPART_HOST);
  const std::string authority = host + ":" + part_of(parsed, CURLUPART_PORT);
  return (scheme == "http" || scheme == "https") &&
         std::ranges::any_of(hosts_, [&](const std::string& listed) {
           return ::strcasecmp(listed.c_str(), host.c_str()) == 0 ||
                  ::strcasecmp(listed.c_str(), authority.c_str()) == 0;
         });
}

void Webhooks::post(std::string url, std::string json, std::string game_id) {
  // The list may have changed since the webhook was set.
  if (!allows(url)) return;
  const std::scoped_lock lock(mutex_);
  if (calls_.size() == most_calls_waiting) return;
  calls_.push_back({std::move(url), std::move(json), std::move(game_id)});
  arrived_.notify_one();
}

void Webhooks::run(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (arrived_.wait(lock, stop, [this] { return !calls_.empty(); }) && !stop.stop_requested()) {
    const Call call = std::move(calls_.front());
    calls_.pop_front();
    lock.unlock();
    const CURLcode outcome = deliver(call.url, call.json);
    if (outcome != CURLE_OK) {
      logging::write(logging::Level::warning, "webhook_failed",
                     {{"game", call.game_id}, {"reason", curl_easy_strerror(outcome)}});
    }
    lock.lock();
  }
}

}  // namespace vedette::host
