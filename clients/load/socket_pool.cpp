#include "clients/load/socket_pool.hpp"

#include <list>
#include <vector>

#include <boost/asio/connect.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket.hpp>

#include "clients/load/http.hpp"
#include "server/net/tls/stream.hpp"

namespace vedette::load {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace websocket = beast::websocket;
using asio::ip::tcp;

std::size_t header_bytes(std::size_t payload_bytes) {
  if (payload_bytes < 126) return 2;
  return payload_bytes < 65'536 ? 4 : 10;
}

void expect_success(beast::error_code error, const char* task) {
  if (error) throw bot::NetworkError(std::string("cannot ") + task + ": " + error.message());
}

/// What a socket pool's sockets share.
struct SharedState {
  net::Endpoint server;
  asio::io_context io{1};
  tcp::resolver::results_type endpoints;
  /// Null without TLS.
  tls::Context tls;
  std::uint64_t bytes_received = 0;
};

// NOLINTBEGIN(misc-no-recursion): each call comes from the completion of the one before
class Connection {
 public:
  Connection(SharedState& shared, std::string target, SocketPool::OnFrame on_frame)
      : shared_(shared), target_(std::move(target)), on_frame_(std::move(on_frame)) {
    asio::async_connect(socket(), shared.endpoints, [this](beast::error_code error, const auto&) {
      expect_success(error, "connect");
      shake_hands();
    });
  }

  void send(std::string frame) {
    outbox_.push_back(std::move(frame));
    if (is_open_ && outbox_.size() == 1) write();
  }

 private:
  tcp::socket& socket() { return stream_.next_layer().next_layer(); }

  void shake_hands() {
    socket().set_option(tcp::no_delay(true));
    if (shared_.tls) stream_.next_layer().secure_as_client(shared_.tls, shared_.server.host);
    stream_.binary(true);
    stream_.secure_prng(false);
    stream_.set_option(websocket::stream_base::decorator([](websocket::request_type& request) {
      request.set(beast::http::field::sec_websocket_protocol, "vedette.v1.proto");
    }));
    const auto answer = std::make_shared<websocket::response_type>();
    stream_.async_handshake(*answer, net::authority_of(shared_.server), target_,
                            [this, answer](beast::error_code error) { begin(error, *answer); });
  }

  void begin(beast::error_code error, const websocket::response_type& answer) {
    if (error == websocket::error::upgrade_declined) {
      throw bot::NetworkError("cannot open a WebSocket: " +
                              complaint_in({answer.result_int(), answer.body()}));
    }
    expect_success(error, "open a WebSocket");
    is_open_ = true;
    if (!outbox_.empty()) write();
    read();
  }

  void write() {
    stream_.async_write(asio::buffer(outbox_.front()), [this](beast::error_code error, auto) {
      expect_success(error, "send to the server");
      outbox_.pop_front();
      if (!outbox_.empty()) write();
    });
  }

  void read() {
    stream_.async_read(frame_, [this](beast::error_code error, std::size_t size) {
      if (error == websocket::error::closed) {
        throw bot::NetworkError("the server closed a connection, with status " +
                                std::to_string(stream_.reason().code));
      }
      expect_success(error, "read from the server");
      shared_.bytes_received += header_bytes(size) + size;
      on_frame_({static_cast<const char*>(frame_.data().data()), size});
      frame_.clear();
      read();
    });
  }

  SharedState& shared_;
  std::string target_;
  SocketPool::OnFrame on_frame_;
  websocket::stream<tls::Stream, false> stream_{tcp::socket(shared_.io)};
  beast::flat_buffer frame_;
  std::list<std::string> outbox_;
  bool is_open_ = false;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

struct SocketPool::State {
  SharedState shared;
  std::vector<std::unique_ptr<Connection>> connections;
};

SocketPool::SocketPool(const net::Endpoint& server) : state_(std::make_unique<State>()) {
  SharedState& shared = state_->shared;
  shared.server = server;
  beast::error_code error;
  shared.endpoints = tcp::resolver(shared.io).resolve(server.host, server.port, error);
  expect_success(error, "find the server");
  if (server.is_secure) shared.tls = tls::client_context();
}

SocketPool::~SocketPool() = default;

std::size_t SocketPool::open(const std::string& target, OnFrame on_frame) {
  state_->connections.push_back(
      std::make_unique<Connection>(state_->shared, target, std::move(on_frame)));
  return state_->connections.size() - 1;
}

void SocketPool::send(std::size_t socket, std::string frame) {
  state_->connections[socket]->send(std::move(frame));
}

void SocketPool::call_at(Clock::time_point time, std::function<void()> action) {
  const auto timer = std::make_shared<asio::steady_timer>(state_->shared.io, time);
  timer->async_wait([timer, action = std::move(action)](beast::error_code) { action(); });
}

void SocketPool::run_until(const std::function<bool()>& is_done) {
  constexpr std::chrono::minutes patience(1);
  asio::io_context& io = state_->shared.io;
  while (!is_done()) {
    if (io.run_one_for(patience) == 0) throw bot::NetworkError("the server has stopped answering");
  }
}

std::uint64_t SocketPool::bytes_received() const {
  return state_->shared.bytes_received;
}

}  // namespace vedette::load
