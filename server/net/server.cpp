#include "server/net/server.hpp"

#include <csignal>
#include <stdexcept>
#include <thread>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <fmt/core.h>
#include <sodium/randombytes.h>

#include "server/net/worker.hpp"
#include "server/ops/log.hpp"

namespace vedette::net {
namespace {

using asio::ip::tcp;

tcp::acceptor listen_on(asio::io_context& io, const ServerOptions& options) try {
  const auto found = tcp::resolver(io).resolve(options.host, std::to_string(options.port));
  return {io, found.begin()->endpoint()};
} catch (const boost::system::system_error& error) {
  throw std::runtime_error(fmt::format("cannot listen on {}:{}: {}", options.host, options.port,
                                       error.code().message()));
}

std::string authority_of(const std::string& host, std::uint16_t port) {
  const bool is_ipv6 = host.find(':') != std::string::npos;
  return is_ipv6 ? fmt::format("[{}]:{}", host, port) : fmt::format("{}:{}", host, port);
}

Address address_of(const tcp::endpoint& peer) {
  const asio::ip::address address = peer.address();
  return (address.is_v4() ? asio::ip::make_address_v6(asio::ip::v4_mapped, address.to_v4())
                          : address.to_v6())
      .to_bytes();
}

EventLoop event_loop_of(asio::io_context& io) {
  return {
      [&io](std::function<void()> task) { asio::post(io, std::move(task)); },
      [&io](Clock::time_point time, Clock::duration jitter, std::function<void()> task) {
        if (jitter.count() > 0) time += jitter * randombytes_uniform(1024) / 1024;
        auto timer = std::make_unique<asio::steady_timer>(io, time);
        asio::steady_timer& waiting = *timer;
        waiting.async_wait([timer = std::move(timer), task = std::move(task)](auto) { task(); });
      }};
}

Worker& add_worker(SharedState& shared, unsigned threads, const Server::MakeService& make_service) {
  for (unsigned count = 0; count < threads; ++count) {
    Worker& worker = *shared.workers.emplace_back(std::make_unique<Worker>(shared));
    worker.tls = shared.options.tls;
    worker.service = make_service(event_loop_of(worker.io));
  }
  return *shared.workers.front();
}

}  // namespace

struct Server::State {
  State(const ServerOptions& options, const MakeService& make_service)
      : shared{options,
               ConnectionLimiter(options.limits,
                                 [this] { asio::post(first.io, [this] { finish_if_drained(); }); }),
               {}},
        first(add_worker(shared, options.threads, make_service)),
        acceptor(listen_on(first.io, options)),
        signals(first.io),
        authority(authority_of(options.host, acceptor.local_endpoint().port())) {}

  asio::awaitable<void> accept_all() {
    for (std::size_t turn = 0; acceptor.is_open(); ++turn) {
      Worker& worker = *shared.workers[turn % shared.workers.size()];
      Socket socket(worker.io);
      boost::system::error_code error;
      tcp::endpoint peer;
      co_await acceptor.async_accept(socket, peer,
                                     asio::redirect_error(asio::use_awaitable, error));
      if (!acceptor.is_open()) break;
      if (error) {
        // Usually out of descriptors. Trying again at once would spin.
        logging::write(logging::Level::warning, "accept_failed", {{"reason", error.message()}});
        co_await sleep_for(first, std::chrono::milliseconds(250));
        continue;
      }
      Ticket ticket(shared.limiter, address_of(peer));
      // A proxy's connection is counted by address later, once its headers name the client.
      if (!is_among(address_of(peer), shared.options.proxies)) ticket.charge_to(address_of(peer));
      if (ticket.deserves_an_answer()) {
        spawn(worker, serve_http(worker, std::move(socket), std::move(ticket)));
      }
    }
  }

  asio::awaitable<void> heed_signals() {
    for (;;) {
      const int number = co_await signals.async_wait(asio::use_awaitable);
      if (number != SIGHUP) break;
      reload_tls();
    }
    begin_stop();
  }

  /// Open connections keep the certificate that they began with.
  void reload_tls() const try {
    const tls::Context context = shared.options.reload_tls();
    if (!context) return;
    for (const auto& each : shared.workers) {
      asio::post(each->io, [&worker = *each, context] { worker.tls = context; });
    }
    logging::write(logging::Level::info, "certificate_reloaded");
  } catch (const std::exception& error) {
    logging::write(logging::Level::error, "reload_failed", {{"reason", error.what()}});
  }

  void begin_stop() {
    if (!acceptor.is_open()) return;
    logging::write(logging::Level::info, "draining");
    acceptor.close();
    signals.cancel();
    for (const auto& each : shared.workers) {
      asio::post(each->io, [&worker = *each] {
        worker.stopping = true;
        for (const auto& begin_shutdown : worker.on_stop) begin_shutdown();
      });
    }
    finish_if_drained();
  }

  /// Keeps every thread running until all connections end, since another thread may hand it one.
  void finish_if_drained() {
    if (acceptor.is_open() || !shared.limiter.is_empty()) return;
    // Timers may be left, such as a bot's. What they wait to do is stored, and resumes at a
    // restart.
    for (const auto& worker : shared.workers) worker->io.stop();
  }

  SharedState shared;
  Worker& first;
  tcp::acceptor acceptor;
  asio::signal_set signals;
  std::string authority;
  std::vector<asio::executor_work_guard<asio::io_context::executor_type>> keep_running;
  std::vector<std::jthread> threads;
};

Server::Server(const ServerOptions& options, const MakeService& make_service)
    : state_(std::make_unique<State>(options, make_service)) {
  State& state = *state_;
  if (options.stop_on_signals) {
    state.signals.add(SIGINT);
    state.signals.add(SIGTERM);
    if (options.reload_tls) state.signals.add(SIGHUP);
    spawn(state.first, state.heed_signals());
  }
  spawn(state.first, state.accept_all());
  for (const auto& worker : state.shared.workers) {
    state.keep_running.push_back(asio::make_work_guard(worker->io));
  }
  for (const auto& worker : state.shared.workers) {
    state.threads.emplace_back([&io = worker->io] { io.run(); });
  }
}

Server::~Server() {
  try {
    stop();
  } catch (const std::exception&) {
    // With no way to tell the threads to stop, waiting for them would never end.
    std::terminate();
  }
  wait();
}

std::string Server::scheme() const {
  return state_->shared.options.tls ? "https" : "http";
}

const std::string& Server::authority() const {
  return state_->authority;
}

void Server::stop() {
  asio::post(state_->first.io, [&state = *state_] { state.begin_stop(); });
}

void Server::wait() {
  state_->threads.clear();
}

}  // namespace vedette::net
