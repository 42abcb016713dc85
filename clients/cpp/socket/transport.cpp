#include "clients/cpp/socket/transport.hpp"

#include <boost/asio/connect.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>

#include "server/net/tls/stream.hpp"

namespace vedette::bot {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::ip::tcp;

constexpr std::chrono::seconds usual_patience(60);
constexpr std::size_t largest_message_bytes = 256U << 20U;

/// Runs one asynchronous operation at a time to completion, since blocking ones cannot time out.
class Waiter {
 public:
  asio::io_context& io() { return io_; }

  auto handler() {
    outcome_.reset();
    return [this](beast::error_code error, auto&&...) { outcome_ = error; };
  }

  beast::error_code wait(tcp::socket& socket, std::optional<std::chrono::seconds> patience) {
    const auto deadline =
        std::chrono::steady_clock::now() + patience.value_or(std::chrono::seconds(0));
    io_.restart();
    while (!outcome_ && (patience ? io_.run_one_until(deadline) : io_.run_one()) > 0) {
    }
    if (outcome_) return *outcome_;
    socket.close();
    while (!outcome_) io_.run_one();
    return asio::error::timed_out;
  }

  void expect(tcp::socket& socket, const std::string& task) {
    const beast::error_code error = wait(socket, usual_patience);
    if (error) throw NetworkError("cannot " + task + ": " + error.message());
  }

 private:
  asio::io_context io_{1};
  std::optional<beast::error_code> outcome_;
};

void connect(Waiter& waiter, tls::Stream& stream, const net::Endpoint& server) {
  tcp::socket& socket = stream.next_layer();
  beast::error_code error;
  const auto found = tcp::resolver(waiter.io()).resolve(server.host, server.port, error);
  if (error) throw NetworkError("cannot find " + authority_of(server) + ": " + error.message());
  asio::async_connect(socket, found, waiter.handler());
  waiter.expect(socket, "connect to " + authority_of(server));
  socket.set_option(tcp::no_delay(true));
  if (server.is_secure) stream.secure_as_client(tls::client_context(), server.host);
}

}  // namespace

HttpResponse fetch(const net::Endpoint& server, const HttpRequest& request) {
  Waiter waiter;
  tls::Stream stream(tcp::socket(waiter.io()));
  tcp::socket& socket = stream.next_layer();
  connect(waiter, stream, server);

  http::request<http::string_body> message;
  message.method_string(request.method);
  message.target(request.target);
  message.set(http::field::host, authority_of(server));
  if (!request.bearer_token.empty()) {
    message.set(http::field::authorization, "Bearer " + request.bearer_token);
  }
  message.body() = request.body;
  message.prepare_payload();
  http::async_write(stream, message, waiter.handler());
  waiter.expect(socket, "send the request");

  beast::flat_buffer buffer;
  http::response_parser<http::string_body> parser;
  parser.body_limit(largest_message_bytes);
  http::async_read(stream, buffer, parser, waiter.handler());
  waiter.expect(socket, "read the answer");
  return {parser.get().result_int(), std::move(parser.get().body())};
}

struct WebSocket::State {
  Waiter waiter;
  beast::websocket::stream<tls::Stream, false> stream{tcp::socket(waiter.io())};
};

WebSocket::WebSocket(const net::Endpoint& server, const std::string& target,
                     const std::string& subprotocol)
    : state_(std::make_unique<State>()) {
  auto& [waiter, stream] = *state_;
  connect(waiter, stream.next_layer(), server);
  stream.read_message_max(largest_message_bytes);
  stream.set_option(
      beast::websocket::stream_base::timeout{usual_patience, std::chrono::minutes(5), true});
  stream.set_option(beast::websocket::stream_base::decorator(
      [subprotocol](beast::websocket::request_type& request) {
        if (!subprotocol.empty()) request.set(http::field::sec_websocket_protocol, subprotocol);
      }));
  beast::websocket::response_type answer;
  stream.async_handshake(answer, authority_of(server), target, waiter.handler());
  const beast::error_code error = waiter.wait(beast::get_lowest_layer(stream), usual_patience);
  if (error == beast::websocket::error::upgrade_declined) {
    throw NetworkError("cannot open a WebSocket: the answer was " +
                       std::to_string(answer.result_int()) + " " +
                       std::string(http::obsolete_reason(answer.result())));
  }
  if (error) throw NetworkError("cannot open a WebSocket: " + error.message());
}

WebSocket::~WebSocket() = default;

void WebSocket::send(std::string_view frame, bool text) {
  auto& [waiter, stream] = *state_;
  stream.text(text);
  stream.async_write(asio::buffer(frame), waiter.handler());
  waiter.expect(beast::get_lowest_layer(stream), "send to the server");
}

std::optional<std::string> WebSocket::receive(std::optional<std::chrono::seconds> patience) {
  auto& [waiter, stream] = *state_;
  beast::flat_buffer frame;
  stream.async_read(frame, waiter.handler());
  const beast::error_code error = waiter.wait(beast::get_lowest_layer(stream), patience);
  // The server may have closed the socket without waiting for the reply to its close frame.
  if (error && (error == beast::websocket::error::closed || close_code() != 0)) return std::nullopt;
  if (error) throw NetworkError("cannot read from the server: " + error.message());
  return beast::buffers_to_string(frame.data());
}

unsigned WebSocket::close_code() const {
  return state_->stream.reason().code;
}

std::string WebSocket::close_reason() const {
  return state_->stream.reason().reason.c_str();
}

}  // namespace vedette::bot
