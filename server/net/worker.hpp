#pragma once

// Private to the network layer: one thread's share of the server.

#include <atomic>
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

#include "server/net/limits.hpp"
#include "server/net/service.hpp"

namespace vedette::net {

namespace asio = boost::asio;
using Socket = asio::ip::tcp::socket;
using Handshake = boost::beast::http::request<boost::beast::http::empty_body>;

struct Worker;

/// What all the threads share.
struct Crew {
  Limits limits;
  std::atomic<std::size_t> connections = 0;
  /// Called, on any thread, when the count of connections falls to zero.
  std::function<void()> on_empty;
  std::vector<std::unique_ptr<Worker>> workers;
};

struct Worker {
  explicit Worker(Crew& its_crew) : crew(its_crew) {}

  Crew& crew;
  asio::io_context io{1};
  std::unique_ptr<Service> service;
  bool stopping = false;
  /// How to wind up each open connection.
  std::list<std::function<void()>> on_stop;
};

/// Counts a connection for as long as it lives, whichever thread has it.
class Ticket {
 public:
  explicit Ticket(Crew& crew) : crew_(&crew) { ++crew.connections; }
  Ticket(Ticket&& other) noexcept : crew_(std::exchange(other.crew_, nullptr)) {}
  ~Ticket() {
    if (crew_ != nullptr && --crew_->connections == 0) crew_->on_empty();
  }

 private:
  Crew* crew_;
};

/// Has `action` called if the server stops while this lives.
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
  void set(std::chrono::milliseconds time);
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
  /// Returns once the signal has been raised, and lowers it.
  asio::awaitable<void> wait();

 private:
  asio::steady_timer timer_;
  bool raised_ = false;
};

/// Runs a connection's coroutine. What it throws ends that connection alone.
void spawn(Worker& worker, asio::awaitable<void> connection);

asio::awaitable<void> serve_http(Worker& worker, Socket socket, Ticket ticket);
asio::awaitable<void> serve_websocket(Worker& worker, Socket socket, Ticket ticket,
                                      Handshake handshake, Upgrade upgrade);

}  // namespace vedette::net
