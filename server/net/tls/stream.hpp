#pragma once

#include <array>
#include <memory>
#include <string>
#include <utility>

#include <boost/asio/any_completion_handler.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/buffers_range.hpp>
#include <boost/beast/core/role.hpp>

#include "server/net/tls/context.hpp"

namespace vedette::tls {

/// A TCP socket for Beast, with or without TLS. Unlike Asio's own TLS stream it is one type for
/// both, so Beast is compiled once, and it can move to another thread's io_context.
///
/// Handlers run on the socket's executor. The TLS handshake is part of the first read or write.
class Stream {
 public:
  using Socket = boost::asio::ip::tcp::socket;
  using executor_type = Socket::executor_type;  // NOLINT(readability-identifier-naming): Asio's
  using Done = boost::asio::any_completion_handler<void(boost::system::error_code, std::size_t)>;
  using Closed = boost::asio::any_completion_handler<void(boost::system::error_code)>;

  explicit Stream(Socket socket);
  Stream(Stream&& other) noexcept;
  ~Stream();

  /// For TLS, call one of these after connecting, and before any read or write.
  void secure_as_server(const Context& context);
  void secure_as_client(const Context& context, const std::string& host);

  /// Only while no read or write is under way.
  void move_to(boost::asio::io_context& io);
  /// Shuts down the sending half of the connection.
  void end_output();
  void tear_down(boost::beast::role_type role, Closed closed);

  Socket& next_layer();
  executor_type get_executor() { return next_layer().get_executor(); }

  /// The buffers may lie within the handler, so they are copied before it is moved.
  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    const auto first = first_of<boost::asio::mutable_buffer, 1>(buffers);
    read(first.front(), std::forward<Handler>(handler));
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    const Pieces pieces = first_of<boost::asio::const_buffer, most_pieces>(buffers);
    write(pieces, std::forward<Handler>(handler));
  }

 private:
  static constexpr std::size_t most_pieces = 16;
  using Pieces = std::array<boost::asio::const_buffer, most_pieces>;

  template <class Buffer, std::size_t count, class Buffers>
  static std::array<Buffer, count> first_of(const Buffers& buffers) {
    std::array<Buffer, count> first;
    std::size_t taken = 0;
    for (const Buffer each : boost::beast::buffers_range_ref(buffers)) {
      if (each.size() > 0) first[taken++] = each;
      if (taken == count) break;
    }
    return first;
  }

  void read(boost::asio::mutable_buffer buffer, Done done);
  void write(const Pieces& pieces, Done done);

  struct State;
  std::unique_ptr<State> state_;
};

/// Beast's hook for closing a WebSocket, found by argument-dependent lookup.
template <class Handler>
void async_teardown(boost::beast::role_type role, Stream& stream, Handler&& handler) {
  stream.tear_down(role, std::forward<Handler>(handler));
}

}  // namespace vedette::tls
