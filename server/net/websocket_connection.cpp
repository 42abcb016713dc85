#include <deque>
#include <optional>

#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket.hpp>

#include "server/net/worker.hpp"

namespace vedette::net {
namespace {

namespace beast = boost::beast;
namespace websocket = beast::websocket;

/// One reader and one writer, joined by a bounded queue.
class WebSocketConnection final : public Peer {
 public:
  WebSocketConnection(Worker& worker, Socket socket)
      : worker_(worker),
        stream_(std::move(socket)),
        deadline_(stream_.next_layer()),
        writer_has_work_(worker.io),
        writer_ended_(worker.io),
        frame_handled_(worker.io),
        stop_hook_(worker, [this] { wind_up(); }) {}

  asio::awaitable<void> serve(const Handshake& handshake, const Upgrade& upgrade) {
    configure(upgrade);
    deadline_.set(limits().first_frame_time);
    co_await stream_.async_accept(handshake, asio::use_awaitable);
    std::unique_ptr<Session> session = worker_.service->open(upgrade, *this);
    spawn(worker_, write_all());
    std::exception_ptr failure;
    try {
      co_await read_all(*session);
    } catch (...) {
      // The writer refers to this object, so it must end first.
      failure = std::current_exception();
    }
    session.reset();
    drop();
    co_await writer_ended_.wait();
    if (failure) std::rethrow_exception(failure);
  }

  void send(std::string frame) override {
    if (closing_) return;
    if (queue_.empty()) largest_queued_ = 0;
    if (queued_bytes_ > limits().send_queue_bytes + largest_queued_) {
      drop();
      return;
    }
    queued_bytes_ += frame.size();
    largest_queued_ = std::max(largest_queued_, frame.size());
    queue_.push_back(std::move(frame));
    writer_has_work_.raise();
  }

  void close(CloseCode code) override {
    if (closing_) return;
    closing_ = code;
    deadline_.set(limits().closing_time);
    writer_has_work_.raise();
  }

 private:
  const Limits& limits() const { return worker_.crew.limits; }

  void configure(const Upgrade& upgrade) {
    stream_.text(upgrade.text);
    stream_.auto_fragment(false);
    stream_.read_message_max(limits().frame_bytes);
    stream_.set_option(
        websocket::stream_base::timeout{limits().closing_time, limits().idle_time, true});
    stream_.set_option(websocket::stream_base::decorator(
        [subprotocol = upgrade.subprotocol](websocket::response_type& response) {
          response.set(beast::http::field::server, "vedette");
          if (subprotocol.empty()) return;
          response.set(beast::http::field::sec_websocket_protocol, subprotocol);
        }));
  }

  /// Goes on reading while it closes, since the peer's reply to the close arrives as input.
  asio::awaitable<void> read_all(Session& session) {
    beast::flat_buffer frame;
    for (bool first = true;; first = false) {
      if (worker_.stopping) close(CloseCode::going_away);
      frame.clear();
      beast::error_code error;
      co_await stream_.async_read(frame, asio::redirect_error(asio::use_awaitable, error));
      if (error) co_return;
      if (closing_) continue;
      if (first) deadline_.clear();
      handling_frame_ = true;
      session.receive({static_cast<const char*>(frame.data().data()), frame.size()},
                      stream_.got_text(), [this] { frame_handled_.raise(); });
      co_await frame_handled_.wait();
      handling_frame_ = false;
    }
  }

  asio::awaitable<void> write_all() {
    beast::error_code error;
    while (!error && !(closing_ && queue_.empty())) {
      if (queue_.empty()) {
        co_await writer_has_work_.wait();
        continue;
      }
      const std::string frame = std::move(queue_.front());
      queue_.pop_front();
      queued_bytes_ -= frame.size();
      co_await stream_.async_write(asio::buffer(frame),
                                   asio::redirect_error(asio::use_awaitable, error));
    }
    if (!error && stream_.is_open()) {
      const websocket::close_reason reason(static_cast<std::uint16_t>(*closing_));
      co_await stream_.async_close(reason, asio::redirect_error(asio::use_awaitable, error));
    }
    drop();
    writer_ended_.raise();
  }

  /// A frame in hand gets its answer first; the reader then sees that the server is stopping.
  void wind_up() {
    if (!handling_frame_) close(CloseCode::going_away);
  }

  /// Ends the connection at once, with no goodbye.
  void drop() {
    closing_ = CloseCode::policy;
    queue_.clear();
    queued_bytes_ = 0;
    beast::error_code ignored;
    std::ignore = stream_.next_layer().close(ignored);
    writer_has_work_.raise();
  }

  Worker& worker_;
  websocket::stream<Socket, false> stream_;
  Deadline deadline_;
  Signal writer_has_work_;
  Signal writer_ended_;
  Signal frame_handled_;
  StopHook stop_hook_;
  std::deque<std::string> queue_;
  std::size_t queued_bytes_ = 0;
  /// One huge snapshot is no sign of a slow reader.
  std::size_t largest_queued_ = 0;
  std::optional<CloseCode> closing_;
  bool handling_frame_ = false;
};

}  // namespace

asio::awaitable<void> serve_websocket(Worker& worker, Socket socket, Ticket ticket,
                                      Handshake handshake, Upgrade upgrade) {
  const Ticket counted = std::move(ticket);
  WebSocketConnection connection(worker, std::move(socket));
  co_await connection.serve(handshake, upgrade);
}

}  // namespace vedette::net
