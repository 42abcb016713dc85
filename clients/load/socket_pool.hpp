#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "clients/cpp/socket/transport.hpp"

namespace vedette::load {

using Clock = std::chrono::steady_clock;

/// Thousands of binary WebSockets to one server, on the calling thread.
class SocketPool {
 public:
  using OnFrame = std::function<void(std::string_view frame)>;

  explicit SocketPool(const net::Endpoint& server);
  ~SocketPool();

  /// Starts connecting, and returns the socket's number. Frames may be sent to it at once.
  std::size_t open(const std::string& target, OnFrame on_frame);
  void send(std::size_t socket, std::string frame);
  void call_at(Clock::time_point time, std::function<void()> action);

  /// Throws what a handler throws, or bot::NetworkError if a socket fails or all are silent for a
  /// minute.
  void run_until(const std::function<bool()>& is_done);
  /// Includes the WebSocket frame headers.
  std::uint64_t bytes_received() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace vedette::load
