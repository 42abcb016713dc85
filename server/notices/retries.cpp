#include "server/notices/retries.hpp"

#include <algorithm>
#include <array>

namespace vedette::host {

std::optional<std::int64_t> retry_time_ms(record::Dispatch& notice, const Receipt& receipt,
                                          std::int64_t now_ms) {
  constexpr std::array<std::int64_t, 8> waits_in_seconds{2, 5, 15, 60, 300, 900, 1800, 3600};
  constexpr std::uint32_t most_tries_if_refused = 3;
  constexpr std::int64_t a_day_ms = 86'400'000;
  if (notice.failures() == 0) notice.set_first_failure_ms(now_ms);
  const std::int64_t wait =
      waits_in_seconds.at(std::min<std::size_t>(notice.failures(), waits_in_seconds.size() - 1));
  notice.set_failures(notice.failures() + 1);
  if (now_ms - notice.first_failure_ms() >= a_day_ms ||
      (receipt.is_refused && notice.failures() >= most_tries_if_refused)) {
    return std::nullopt;
  }
  return now_ms + 1000 * std::max<std::int64_t>(wait, receipt.retry_after.count());
}

std::optional<std::int64_t> Throttle::begin(const std::string& host, const std::string& address,
                                            std::int64_t now_ms) {
  constexpr int most_calls_to_a_host = 8;
  std::erase_if(pauses_, [&](const auto& pause) { return pause.second <= now_ms; });
  if (pauses_.contains(address)) return pauses_.at(address);
  Load& load = hosts_[host];
  if (load.calls < most_calls_to_a_host) {
    ++load.calls;
    return std::nullopt;
  }
  // They are spread out, so that a host that hangs costs 40 writes a second at the most.
  return load.put_off_to_ms = std::max(load.put_off_to_ms + 25, now_ms + 1000);
}

void Throttle::end(const std::string& host) {
  if (--hosts_.at(host).calls == 0) hosts_.erase(host);
}

void Throttle::pause(const std::string& address, std::int64_t until_ms) {
  pauses_[address] = until_ms;
}

}  // namespace vedette::host
