#pragma once

// Private to the network layer: one thread's share of the server.

#include <chrono>
#include <functional>
#include <list>
#include <memory>
#include <utility>
#include <vector>

#include <boost/asio/awaitable.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/message.hpp>

#include "server/net/connection_limiter.hpp"
#include "server/net/server.hpp"
#include "server/net/tls/stream.hpp"

namespace vedette::net {

namespace asio = boost::asio;
using Socket = asio::ip::tcp::socket;
using Handshake = boost::beast::http::request<boost::beast::http::empty_body>;

struct Worker;

/// What all the threads share.
struct SharedState {
  ServerOptions options;
  ConnectionLimiter limiter;
  std::vector<std::unique_ptr<Worker>> workers;
};

struct Worker {
  explicit Worker(SharedState& its_shared) : shared(its_shared) {}

  /// Logs and counts a hit on a limit.
  void note_limit(const char* name, const Ticket& ticket) const;
  /// Like `note_limit`, and returns the error message for the client.
  std::string enforce(const char* name, std::size_t value, const std::string& what,
                      const Ticket& ticket) const;
  /// Logs the wrong token, and returns how long to delay the refusal.
  std::chrono::milliseconds note_wrong_token(Ticket& ticket) const;

  SharedState& shared;
  asio::io_context io{1};
  std::unique_ptr<Service> service;
  /// For new connections. Null for plain HTTP.
  tls::Context tls;
  bool stopping = false;
  /// A shutdown callback for each open connection.
  std::list<std::function<void()>> on_stop;
};

/// Registers `action` to be called if the server stops during this object's lifetime.
class StopHook {
 public:
  StopHook(Worker& worker, std::function<void()> action)
      : worker_(worker), entry_(worker.on_stop.insert(worker.on_stop.end(), std::move(action))) {}
  StopHook(const StopHook&) = delete;
  ~StopHook() { worker_.on_stop.erase(entry_); }

 private:
  Worker& worker_;
  std::list<std::function<void()>>::iterator entry_;
};

/// Closes a socket when time runs out, which ends whatever is waiting on it.
class Deadline {
 public:
  explicit Deadline(Socket& socket);
  /// `instead`, if given, is called and the socket left open.
  void set(std::chrono::milliseconds time, std::function<void()> instead = {});
  void clear();

 private:
  asio::steady_timer timer_;
  /// Shared, because a wait that has already expired can outlive this.
  std::shared_ptr<Socket*> socket_;
  Socket* watched_;
};

/// Lets a coroutine wait for a callback on its own thread.
class Signal {
 public:
  explicit Signal(asio::io_context& io) : timer_(io, asio::steady_timer::time_point::max()) {}
  void raise();
  /// Returns once the signal has been raised, and resets it.
  asio::awaitable<void> wait();

 private:
  asio::steady_timer timer_;
  bool raised_ = false;
};

/// Now, for a Date header.
std::string http_date();

asio::awaitable<void> sleep_for(Worker& worker, std::chrono::milliseconds time);

/// Runs a connection's coroutine. What it throws ends that connection alone.
void spawn(Worker& worker, asio::awaitable<void> connection);

asio::awaitable<void> serve_http(Worker& worker, Socket socket, Ticket ticket);
asio::awaitable<void> serve_websocket(Worker& worker, tls::Stream stream, Ticket ticket,
                                      Handshake handshake, Upgrade upgrade);

}  // namespace vedette::net
