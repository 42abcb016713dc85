#include "server/notices/caller.hpp"

#include <memory>

#include <curl/curl.h>
#include <fmt/core.h>

namespace vedette::host {
namespace {

using CurlList = std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)>;

CurlList list_of(const std::string& item) {
  return {curl_slist_append(nullptr, item.c_str()), curl_slist_free_all};
}

std::size_t discard(char* /*data*/, std::size_t size, std::size_t count, void* /*context*/) {
  return size * count;
}

std::size_t read_out(char* buffer, std::size_t size, std::size_t count, void* context) {
  std::string_view& unsent = *static_cast<std::string_view*>(context);
  const std::size_t copied = unsent.copy(buffer, size * count);
  unsent.remove_prefix(copied);
  return copied;
}

int should_break_off(void* stop, curl_off_t /*expected*/, curl_off_t /*received*/,
                     curl_off_t /*to_send*/, curl_off_t /*sent*/) {
  return static_cast<const std::stop_token*>(stop)->stop_requested() ? 1 : 0;
}

/// Returns what is known whatever the protocol.
Receipt perform_call(CURL* call) {
  const CURLcode outcome = curl_easy_perform(call);
  long status = 0;
  curl_easy_getinfo(call, CURLINFO_RESPONSE_CODE, &status);
  Receipt receipt;
  receipt.is_delivered = outcome == CURLE_OK;
  receipt.status = static_cast<unsigned>(status);
  if (outcome != CURLE_OK)
    receipt.reason = fmt::format("the call failed ({})", curl_easy_strerror(outcome));
  return receipt;
}

Receipt post_json(CURL* call, const Parcel& parcel) {
  const CurlList headers = list_of("Content-Type: application/json");
  curl_easy_setopt(call, CURLOPT_URL, parcel.url.c_str());
  curl_easy_setopt(call, CURLOPT_PROTOCOLS_STR, "http,https");
  curl_easy_setopt(call, CURLOPT_USERAGENT, "vedette");
  curl_easy_setopt(call, CURLOPT_HTTPHEADER, headers.get());
  curl_easy_setopt(call, CURLOPT_POSTFIELDS, parcel.body.c_str());
  Receipt receipt = perform_call(call);
  const unsigned status = receipt.status;
  // The status decides, even if the rest of the answer never comes.
  receipt.is_delivered = status / 100 == 2;
  if (status < 200) return receipt;
  receipt.reason = fmt::format("it answered {}{}", status,
                               status / 100 == 3 ? ", a redirect, which is not followed" : "");
  receipt.is_refused = status >= 300 && status < 500 && status != 408 && status != 429;
  curl_off_t seconds = 0;
  curl_easy_getinfo(call, CURLINFO_RETRY_AFTER, &seconds);
  // A date, or a fraction, has been rounded down.
  if (seconds > 0)
    receipt.retry_after = std::chrono::seconds(std::min<curl_off_t>(seconds, 86'400) + 1);
  return receipt;
}

Receipt send_mail(CURL* call, const Parcel& parcel, const Smtp& smtp) {
  const CurlList recipients = list_of("<" + parcel.recipient + ">");
  std::string_view unsent = parcel.body;
  curl_easy_setopt(call, CURLOPT_URL, smtp.url.c_str());
  curl_easy_setopt(call, CURLOPT_PROTOCOLS_STR, "smtp,smtps");
  curl_easy_setopt(call, CURLOPT_USE_SSL, long{smtp.needs_tls ? CURLUSESSL_ALL : CURLUSESSL_NONE});
  if (!smtp.user.empty()) {
    curl_easy_setopt(call, CURLOPT_USERNAME, smtp.user.c_str());
    curl_easy_setopt(call, CURLOPT_PASSWORD, smtp.password.c_str());
  }
  curl_easy_setopt(call, CURLOPT_MAIL_FROM, smtp.from.c_str());
  curl_easy_setopt(call, CURLOPT_MAIL_RCPT, recipients.get());
  curl_easy_setopt(call, CURLOPT_UPLOAD, 1L);
  curl_easy_setopt(call, CURLOPT_READFUNCTION, read_out);
  curl_easy_setopt(call, CURLOPT_READDATA, &unsent);
  Receipt receipt = perform_call(call);
  if (receipt.is_delivered) return receipt;
  if (receipt.status >= 400) {
    receipt.reason = fmt::format("the mail server answered {}", receipt.status);
  } else {
    // That was the answer to an earlier step.
    receipt.status = 0;
  }
  receipt.is_refused = receipt.status >= 500;
  return receipt;
}

Receipt make_call(const Parcel& parcel, const Smtp& smtp, const std::stop_token& stop) {
  const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> owned(curl_easy_init(),
                                                                  curl_easy_cleanup);
  CURL* const call = owned.get();
  curl_easy_setopt(call, CURLOPT_PROXY, "");
  curl_easy_setopt(call, CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(call, CURLOPT_TIMEOUT, long{call_time.count()});
  curl_easy_setopt(call, CURLOPT_SERVER_RESPONSE_TIMEOUT, long{call_time.count()});
  curl_easy_setopt(call, CURLOPT_WRITEFUNCTION, discard);
  curl_easy_setopt(call, CURLOPT_NOPROGRESS, 0L);
  curl_easy_setopt(call, CURLOPT_XFERINFOFUNCTION, should_break_off);
  curl_easy_setopt(call, CURLOPT_XFERINFODATA, &stop);
  if (const char* const authorities = ::secure_getenv("SSL_CERT_FILE"))
    curl_easy_setopt(call, CURLOPT_CAINFO, authorities);
  return parcel.recipient.empty() ? post_json(call, parcel) : send_mail(call, parcel, smtp);
}

}  // namespace

Caller::Caller(Smtp smtp) : smtp_(std::move(smtp)) {
  static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
  if (started != CURLE_OK) throw std::runtime_error("cannot start libcurl");
}

void Caller::send(Parcel parcel, std::function<void(Receipt)> reply) {
  const std::scoped_lock lock(mutex_);
  if (stop_.stop_requested()) return;
  calls_.remove_if([](const std::future<void>& call) {
    return call.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  });
  calls_.push_back(
      std::async(std::launch::async, [this, parcel = std::move(parcel), reply = std::move(reply)] {
        Receipt receipt = make_call(parcel, smtp_, stop_.get_token());
        if (!stop_.stop_requested()) reply(std::move(receipt));
      }));
}

void Caller::stop() {
  stop_.request_stop();
  const std::scoped_lock lock(mutex_);
  calls_.clear();
}

}  // namespace vedette::host
