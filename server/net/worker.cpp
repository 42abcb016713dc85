#include "server/net/worker.hpp"

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <spdlog/spdlog.h>

namespace vedette::net {

Deadline::Deadline(Socket& socket) : timer_(socket.get_executor()), watched_(&socket) {}

void Deadline::set(std::chrono::milliseconds time) {
  socket_ = std::make_shared<Socket*>(watched_);
  timer_.expires_after(time);
  timer_.async_wait([weak = std::weak_ptr(socket_)](boost::system::error_code error) {
    if (const auto socket = weak.lock()) std::ignore = (*socket)->close(error);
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

void spawn(Worker& worker, asio::awaitable<void> connection) {
  asio::co_spawn(worker.io, std::move(connection), [](const std::exception_ptr& thrown) {
    try {
      if (thrown) std::rethrow_exception(thrown);
    } catch (const boost::system::system_error& error) {
      spdlog::debug("a connection ended: {}", error.code().message());
    } catch (const std::exception& error) {
      spdlog::error("a connection failed: {}", error.what());
    }
  });
}

}  // namespace vedette::net
