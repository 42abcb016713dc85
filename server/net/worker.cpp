#include "server/net/worker.hpp"

#include <ctime>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <fmt/chrono.h>

#include "server/ops/log.hpp"

namespace vedette::net {

using logging::Level;

void Worker::note_limit(const char* name, const Ticket& ticket) const {
  service->note_limit(name);
  logging::write(Level::warning, "limit_reached",
                 {{"limit", name}, {"address", text_of(ticket.client())}});
}

std::string Worker::enforce(const char* name, std::size_t value, const std::string& what,
                            const Ticket& ticket) const {
  note_limit(name, ticket);
  return what + " (" + name + " is " + std::to_string(value) + ")";
}

std::chrono::milliseconds Worker::note_wrong_token(Ticket& ticket) const {
  logging::write(Level::info, "wrong_token", {{"address", text_of(ticket.client())}});
  const std::chrono::milliseconds delay = ticket.note_wrong_token();
  if (delay.count() > 0) service->note_limit("free-guesses");
  return delay;
}

Deadline::Deadline(Socket& socket) : timer_(socket.get_executor()), watched_(&socket) {}

void Deadline::set(std::chrono::milliseconds time, std::function<void()> instead) {
  socket_ = std::make_shared<Socket*>(watched_);
  timer_.expires_after(time);
  timer_.async_wait([weak = std::weak_ptr(socket_),
                     instead = std::move(instead)](boost::system::error_code error) {
    const auto socket = weak.lock();
    if (socket && instead) instead();
    if (socket && !instead) std::ignore = (*socket)->close(error);
  });
}

void Deadline::clear() {
  socket_.reset();
  timer_.cancel();
}

void Signal::raise() {
  raised_ = true;
  timer_.cancel();
}

asio::awaitable<void> Signal::wait() {
  boost::system::error_code cancelled;
  // The analyzer cannot see that Asio sets up a coroutine's context before resuming it.
  // NOLINTNEXTLINE(clang-analyzer-core.NullDereference)
  while (!raised_) co_await timer_.async_wait(asio::redirect_error(asio::use_awaitable, cancelled));
  raised_ = false;
}

std::string http_date() {
  return fmt::format("{:%a, %d %b %Y %H:%M:%S} GMT", fmt::gmtime(std::time(nullptr)));
}

asio::awaitable<void> sleep_for(Worker& worker, std::chrono::milliseconds time) {
  if (time.count() == 0) co_return;
  asio::steady_timer timer(worker.io, time);
  co_await timer.async_wait(asio::use_awaitable);
}

void spawn(Worker& worker, asio::awaitable<void> connection) {
  asio::co_spawn(worker.io, std::move(connection), [](const std::exception_ptr& thrown) {
    try {
      if (thrown) std::rethrow_exception(thrown);
    } catch (const boost::system::system_error& error) {
      logging::write(Level::debug, "connection_lost", {{"reason", error.code().message()}});
    } catch (const std::exception& error) {
      logging::write(Level::error, "connection_failed", {{"reason", error.what()}});
    }
  });
}

}  // namespace vedette::net
