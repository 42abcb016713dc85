#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace vedette::host {

/// Posts to the hosts that the operator lists, and to no others: it follows no redirect and uses no
/// proxy. One thread makes the calls in turn, and tries each once. Any thread may use it.
class Webhooks {
 public:
  /// Each is HOST, for any port, or HOST:PORT.
  explicit Webhooks(std::vector<std::string> hosts);

  bool allows(const std::string& url) const;
  /// The log names the call by `game_id`, since a URL may hold a secret.
  void post(std::string url, std::string json, std::string game_id);

 private:
  struct Call {
    std::string url;
    std::string json;
    std::string game_id;
  };

  void run(const std::stop_token& stop);

  std::vector<std::string> hosts_;
  std::mutex mutex_;
  std::condition_variable_any arrived_;
  std::deque<Call> calls_;
  std::jthread thread_;
};

}  // namespace vedette::host
