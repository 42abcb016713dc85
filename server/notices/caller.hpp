#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <list>
#include <mutex>
#include <stop_token>
#include <string>

#include "server/ops/settings.hpp"

namespace vedette::host {

/// The most that one call may take.
inline constexpr std::chrono::seconds call_time(10);

/// JSON to post to a URL, or else a whole e-mail for one recipient.
struct Parcel {
  std::string url;
  std::string recipient;
  std::string body;
};

struct Receipt {
  bool is_delivered = false;
  /// HTTP's or SMTP's. 0 if the host gave none.
  unsigned status = 0;
  /// It has none of the host's own words.
  std::string reason;
  /// The host says that the fault is ours, so trying again is unlikely to help.
  bool is_refused = false;
  std::chrono::seconds retry_after{};
};

/// Makes calls, following no redirect and using no proxy. Any thread may use it.
///
/// Each call has a thread, since libcurl's SMTP would block every other call in a multi handle. Its
/// users bound how many there are.
class Caller {
 public:
  explicit Caller(Smtp smtp);
  ~Caller() { stop(); }

  /// `reply` is called on the call's thread, unless `stop` is called first.
  void send(Parcel parcel, std::function<void(Receipt)> reply);
  /// Breaks off the calls in hand. There is no reply after this returns.
  void stop();

 private:
  Smtp smtp_;
  std::stop_source stop_;
  std::mutex mutex_;
  std::list<std::future<void>> calls_;
};

}  // namespace vedette::host
