#pragma once

// Counts connections and wrong tokens, in total and by address. Any thread may call it.

#include <chrono>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <utility>

#include "server/net/addresses.hpp"
#include "server/net/limits.hpp"

namespace vedette::net {

class ConnectionLimiter {
 public:
  /// `on_empty` is called, on any thread, when the last Ticket is destroyed.
  ConnectionLimiter(const Limits& limits, std::function<void()> on_empty)
      : limits_(limits), on_empty_(std::move(on_empty)) {}

  bool is_empty() const;

 private:
  friend class Ticket;
  using Clock = std::chrono::steady_clock;

  Limits limits_;
  std::function<void()> on_empty_;
  mutable std::mutex mutex_;
  std::size_t admitted_ = 0;
  std::size_t turned_away_ = 0;
  std::map<Address, std::size_t> admitted_by_household_;
  std::map<Address, std::size_t> guesses_by_household_;
  Clock::time_point guesses_forgotten_at_;
};

/// One connection's slot in the limiter, held until destruction. It may move between threads.
class Ticket {
 public:
  enum class Verdict : std::uint8_t { admitted, server_is_full, address_has_too_many };

  Ticket(ConnectionLimiter& limiter, const Address& peer);
  Ticket(Ticket&& other) noexcept;
  ~Ticket();

  /// Counts the connection against this address, instead of any earlier one.
  void charge_to(const Address& client);

  Verdict verdict() const { return verdict_; }
  /// False if so many connections are being refused that this one is closed with no response.
  bool deserves_an_answer() const;
  const Address& client() const { return client_; }

  /// Returns how long to delay the refusal. The connection stays counted meanwhile, which slows
  /// even a guesser who does not wait for the answer.
  std::chrono::milliseconds note_wrong_token();

 private:
  void discharge();

  ConnectionLimiter* limiter_;
  Address client_;
  bool is_charged_ = false;
  Verdict verdict_ = Verdict::admitted;
};

}  // namespace vedette::net
