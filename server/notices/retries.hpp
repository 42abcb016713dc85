#pragma once

// When a notice is tried, and tried again. Times are in milliseconds since 1970.

#include <map>
#include <optional>
#include <string>

#include "rules/umpire/state/record.hpp"
#include "server/notices/caller.hpp"
#include "vedette/journal/v1/players.pb.h"

namespace vedette::host {

/// Counts the failure, and returns when to try again. Nothing if the notice is given up.
std::optional<std::int64_t> retry_time_ms(record::Dispatch& notice, const Receipt& receipt,
                                          std::int64_t now_ms);

/// Keeps any one host from taking up all the calls, and holds back from an address that has asked
/// for a pause. For one thread.
class Throttle {
 public:
  /// Begins a call, or else returns when to ask again.
  std::optional<std::int64_t> begin(const std::string& host, const std::string& address,
                                    std::int64_t now_ms);
  void end(const std::string& host);
  void pause(const std::string& address, std::int64_t until_ms);

 private:
  struct Load {
    int calls = 0;
    std::int64_t put_off_to_ms = 0;
  };

  std::map<std::string, Load> hosts_;
  std::map<std::string, std::int64_t> pauses_;
};

}  // namespace vedette::host
