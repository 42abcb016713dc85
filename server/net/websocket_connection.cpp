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
  WebSocketConnection(Worker& worker, tls::Stream stream, Ticket ticket)
      : worker_(worker),
        ticket_(std::move(ticket)),
        stream_(std::move(stream)),
        deadline_(socket()),
        writer_has_work_(worker.io),
        writer_ended_(worker.io),
        frame_handled_(worker.io),
        stop_hook_(worker, [this] { wind_up(); }) {}

  asio::awaitable<void> serve(const Handshake& handshake, const Upgrade& upgrade) {
    configure(upgrade);
    deadline_.set(limits().handshake_time);
    co_await stream_.async_accept(handshake, asio::use_awaitable);
    if (!closing_) deadline_.set(limits().handshake_time, [this] { dismiss_as_mute(); });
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
      dismiss_as_slow();
      return;
    }
    queued_bytes_ += frame.size();
    largest_queued_ = std::max(largest_queued_, frame.size());
    queue_.push_back(std::move(frame));
    writer_has_work_.raise();
  }

  void close(CloseCode code) override { close_because(code, ""); }

  void note_wrong_token() override { delay_ = worker_.note_wrong_token(ticket_); }

 private:
  const Limits& limits() const { return worker_.crew.options.limits; }
  Socket& socket() { return stream_.next_layer().next_layer(); }

  void close_because(CloseCode code, const std::string& reason) {
    if (closing_) return;
    closing_.emplace(static_cast<websocket::close_code>(code), reason);
    deadline_.set(delay_ + limits().closing_time);
    writer_has_work_.raise();
  }

  void dismiss_as_mute() {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(limits().handshake_time).count();
    close_because(CloseCode::try_again,
                  worker_.enforce("handshake-seconds", static_cast<std::size_t>(seconds),
                                  "no hello came in time", ticket_));
  }

  void dismiss_as_slow() {
    queue_.clear();
    queued_bytes_ = 0;
    close_because(CloseCode::try_again,
                  worker_.enforce("max-send-queue-bytes", limits().send_queue_bytes,
                                  "you fell too far behind; connect again and resume", ticket_));
  }

  void configure(const Upgrade& upgrade) {
    stream_.text(upgrade.text);
    stream_.auto_fragment(false);
    // Beast's own limit would close without saying why.
    stream_.read_message_max(0);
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
      const beast::error_code error = co_await read_frame(frame);
      if (error == beast::error::timeout && !closing_) worker_.note_limit("idle-seconds", ticket_);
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

  asio::awaitable<beast::error_code> read_frame(beast::flat_buffer& frame) {
    constexpr std::size_t bytes_at_a_time = 64U << 10U;
    beast::error_code error;
    frame.clear();
    do {
      if (closing_) frame.clear();
      co_await stream_.async_read_some(frame, bytes_at_a_time,
                                       asio::redirect_error(asio::use_awaitable, error));
      if (frame.size() > limits().frame_bytes && !closing_) {
        close_because(CloseCode::too_big, worker_.enforce("max-frame-bytes", limits().frame_bytes,
                                                          "the frame is over the limit", ticket_));
      }
    } while (!error && !stream_.is_message_done());
    co_return error;
  }

  asio::awaitable<void> write_all() {
    beast::error_code error;
    while (!error && (!closing_ || !queue_.empty() || delay_.count() > 0)) {
      if (delay_.count() > 0) {
        co_await sleep_for(worker_, std::exchange(delay_, {}));
        continue;
      }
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
      const websocket::close_reason reason = *closing_;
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
    closing_.emplace();
    queue_.clear();
    queued_bytes_ = 0;
    beast::error_code ignored;
    std::ignore = socket().close(ignored);
    writer_has_work_.raise();
  }

  Worker& worker_;
  Ticket ticket_;
  websocket::stream<tls::Stream, false> stream_;
  Deadline deadline_;
  Signal writer_has_work_;
  Signal writer_ended_;
  Signal frame_handled_;
  StopHook stop_hook_;
  std::deque<std::string> queue_;
  std::size_t queued_bytes_ = 0;
  /// One huge snapshot is no sign of a slow reader.
  std::size_t largest_queued_ = 0;
  std::optional<websocket::close_reason> closing_;
  /// Before anything more is written.
  std::chrono::milliseconds delay_{0};
  bool handling_frame_ = false;
};

}  // namespace

asio::awaitable<void> serve_websocket(Worker& worker, tls::Stream stream, Ticket ticket,
                                      Handshake handshake, Upgrade upgrade) {
  WebSocketConnection connection(worker, std::move(stream), std::move(ticket));
  co_await connection.serve(handshake, upgrade);
}

}  // namespace vedette::net
