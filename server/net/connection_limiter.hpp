#pragma once

// Counts connections and wrong tokens, in all and by address. Any thread may call it.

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
  /// `on_empty` is called, on any thread, when the last ticket goes.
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

/// Counts a connection for as long as it lives, whichever thread has it.
class Ticket {
 public:
  enum class Verdict : std::uint8_t { admitted, server_is_full, address_has_too_many };

  Ticket(ConnectionLimiter& limiter, const Address& peer);
  Ticket(Ticket&& other) noexcept;
  ~Ticket();

  /// Counts it against this client, instead of any earlier one.
  void charge_to(const Address& client);

  Verdict verdict() const { return verdict_; }
  /// False when so many are being turned away that there is no room to tell this one why.
  bool deserves_an_answer() const;
  const Address& client() const { return client_; }

  /// Gives how long to put off the refusal. The connection stays counted meanwhile, which is what
  /// slows a guesser who does not wait.
  std::chrono::milliseconds note_wrong_token();

 private:
  void discharge();

  ConnectionLimiter* limiter_;
  Address client_;
  bool is_charged_ = false;
  Verdict verdict_ = Verdict::admitted;
};

}  // namespace vedette::net
