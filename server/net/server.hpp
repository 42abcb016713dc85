#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "server/net/addresses.hpp"
#include "server/net/limits.hpp"
#include "server/net/service.hpp"
#include "server/net/tls/context.hpp"

namespace vedette::net {

struct ServerOptions {
  std::string host = "127.0.0.1";
  /// 0 picks a free one.
  std::uint16_t port = 0;
  unsigned threads = 1;
  bool stop_on_signals = false;
  Limits limits;
  /// Null for plain HTTP.
  tls::Context tls = nullptr;
  /// The proxies whose X-Forwarded headers are trusted.
  std::vector<Subnet> proxies;
  /// If set, SIGHUP calls it for a new `tls`. It may throw, which keeps the old.
  std::function<tls::Context()> reload_tls = nullptr;
};

/// Serves HTTP and WebSockets on threads of its own, from construction until stopped.
class Server {
 public:
  using MakeService = std::function<std::unique_ptr<Service>(EventLoop)>;

  /// Throws std::runtime_error if it cannot listen.
  Server(const ServerOptions& options, const MakeService& make_service);
  /// Stops, and waits.
  ~Server();

  /// "http" or "https".
  std::string scheme() const;
  /// HOST:PORT, with the port that was picked.
  const std::string& authority() const;

  /// Stops accepting, answers pending requests, and closes each connection. Any thread may call it.
  void stop();
  /// Returns once the server has stopped.
  void wait();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace vedette::net
