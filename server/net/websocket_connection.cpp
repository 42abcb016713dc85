#include <list>
#include <optional>

#include <boost/asio/post.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket.hpp>

#include "server/net/worker.hpp"
#include "server/ops/log.hpp"

namespace vedette::net {
namespace {

namespace beast = boost::beast;
namespace websocket = beast::websocket;

/// One reader and one writer, joined by a bounded queue. Every order passes through both, so they
/// are chains of callbacks: as coroutines, each would need a timer to be woken by.
// NOLINTBEGIN(misc-no-recursion): each call comes from the completion of the one before
class WebSocketConnection final : public Peer,
                                  public std::enable_shared_from_this<WebSocketConnection> {
 public:
  WebSocketConnection(Worker& worker, tls::Stream stream, Ticket ticket)
      : worker_(worker),
        ticket_(std::move(ticket)),
        stream_(std::move(stream)),
        deadline_(socket()),
        idle_check_(socket()),
        stop_hook_(worker, [this] { begin_shutdown(); }) {}

  void serve(const Handshake& handshake, const Upgrade& upgrade) {
    configure(upgrade);
    deadline_.set(limits().handshake_time);
    stream_.async_accept(handshake, then([this, upgrade](beast::error_code error) {
                           if (!error) begin(upgrade);
                         }));
  }

  void send(std::string frame) override {
    if (closing_) return;
    if (queue_.empty()) largest_queued_ = 0;
    if (queued_bytes_ > limits().send_queue_bytes + largest_queued_) {
      dismiss_as_slow();
    } else if (is_writing_) {
      queued_bytes_ += frame.size();
      largest_queued_ = std::max(largest_queued_, frame.size());
      queue_.push_back(std::move(frame));
    } else {
      write(std::move(frame));
    }
  }

  void close(CloseCode code) override { close_because(code, ""); }

  void note_wrong_token() override {
    delay_ = worker_.note_wrong_token(ticket_);
    if (delay_.count() > 0 && !is_writing_) write_next();
  }

 private:
  /// Enough for most frames. The read buffer is shrunk between frames if it is larger.
  static constexpr std::size_t usual_frame_bytes = 256;

  const Limits& limits() const { return worker_.shared.options.limits; }
  Socket& socket() { return stream_.next_layer().next_layer(); }

  /// The handler keeps the connection alive. What `step` throws ends this connection alone.
  template <class Step>
  struct Handler {
    std::shared_ptr<WebSocketConnection> connection;
    Step step;

    void operator()(beast::error_code error, std::size_t /*bytes*/ = 0) const {
      try {
        step(error);
      } catch (const std::exception& thrown) {
        logging::write(logging::Level::error, "connection_failed", {{"reason", thrown.what()}});
        connection->drop();
      }
    }
  };

  template <class Step>
  Handler<Step> then(Step step) {
    return {shared_from_this(), std::move(step)};
  }

  void configure(const Upgrade& upgrade) {
    stream_.text(upgrade.text);
    stream_.auto_fragment(false);
    // Beast's size limit would close with no reason given, and its timer is reset for each frame.
    stream_.read_message_max(0);
    stream_.set_option(websocket::stream_base::timeout{limits().closing_time,
                                                       websocket::stream_base::none(), false});
    stream_.control_callback([this](auto, auto) { last_heard_ = Clock::now(); });
    stream_.set_option(websocket::stream_base::decorator(
        [subprotocol = upgrade.subprotocol](websocket::response_type& response) {
          response.set(beast::http::field::server, "vedette");
          response.set(beast::http::field::date, http_date());
          if (subprotocol.empty()) return;
          response.set(beast::http::field::sec_websocket_protocol, subprotocol);
        }));
  }

  void begin(const Upgrade& upgrade) {
    if (!closing_) deadline_.set(limits().handshake_time, [this] { dismiss_as_mute(); });
    session_ = worker_.service->open(upgrade, *this);
    last_heard_ = Clock::now();
    check_for_silence();
    write_next();
    read_frame();
  }

  void check_for_silence() {
    const auto silence = std::chrono::floor<std::chrono::milliseconds>(Clock::now() - last_heard_);
    const std::chrono::milliseconds interval =
        std::min(limits().ping_interval, limits().idle_time / 2);
    if (silence >= limits().idle_time) {
      if (!closing_) worker_.note_limit("idle-seconds", ticket_);
      drop();
      return;
    }
    if (silence >= interval && !closing_ && !std::exchange(is_pinging_, true)) {
      stream_.async_ping({}, then([this](beast::error_code) { is_pinging_ = false; }));
    }
    idle_check_.set(std::min(interval - silence % interval, limits().idle_time - silence),
                    [this] { check_for_silence(); });
  }

  /// Keeps reading while closing, since the peer's reply to the close frame has to be read.
  void read_frame() {
    if (worker_.stopping) close_when_answered();
    frame_.clear();
    if (frame_.capacity() > usual_frame_bytes) frame_.shrink_to_fit();
    read_part(usual_frame_bytes);
  }

  void read_part(std::size_t most_bytes) {
    stream_.async_read_some(frame_, most_bytes,
                            then([this](beast::error_code error) { error ? end() : take_part(); }));
  }

  void take_part() {
    last_heard_ = Clock::now();
    if (frame_.size() > limits().frame_bytes && !closing_) {
      close_because(CloseCode::too_big, worker_.enforce("max-frame-bytes", limits().frame_bytes,
                                                        "the frame is over the limit", ticket_));
    }
    if (closing_) frame_.clear();
    if (!stream_.is_message_done()) {
      read_part(64U << 10U);
    } else if (closing_ || worker_.stopping) {
      read_frame();
    } else {
      hand_over_frame();
    }
  }

  void hand_over_frame() {
    if (!std::exchange(has_spoken_, true)) deadline_.clear();
    while_handling_ = shared_from_this();
    try {
      session_->receive({static_cast<const char*>(frame_.data().data()), frame_.size()},
                        stream_.got_text(), [this] {
                          read_frame();
                          while_handling_.reset();
                        });
    } catch (...) {
      while_handling_.reset();
      throw;
    }
  }

  /// The connection counts towards the limits until its frames have been dealt with. Otherwise a
  /// client could pile up any amount of work, by sending some and hanging up.
  void end() {
    drop();
    session_->when_answered([self = shared_from_this()] {
      asio::post(self->worker_.io, [self] { self->session_.reset(); });
    });
  }

  void write(std::string frame) {
    is_writing_ = true;
    being_written_ = std::move(frame);
    stream_.async_write(asio::buffer(being_written_), then([this](beast::error_code error) {
                          // Swap, since assigning would keep the capacity of a large snapshot.
                          std::string().swap(being_written_);
                          error ? drop() : write_next();
                        }));
  }

  void write_next() {
    is_writing_ = true;
    if (delay_.count() > 0) {
      const auto timer = std::make_shared<asio::steady_timer>(worker_.io, delay_);
      timer->async_wait(then([this, timer](beast::error_code) {
        delay_ = {};
        write_next();
      }));
    } else if (!queue_.empty()) {
      queued_bytes_ -= queue_.front().size();
      write(std::move(queue_.front()));
      queue_.pop_front();
    } else if (!closing_) {
      is_writing_ = false;
    } else if (stream_.is_open() && socket().is_open()) {
      stream_.async_close(*closing_, then([this](beast::error_code) { drop(); }));
    } else {
      drop();
    }
  }

  void close_because(CloseCode code, const std::string& reason) {
    if (closing_) return;
    closing_.emplace(static_cast<websocket::close_code>(code), reason);
    deadline_.set(delay_ + limits().closing_time);
    if (!is_writing_) write_next();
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

  /// If a frame is being handled, `read_frame` starts the close afterwards.
  void begin_shutdown() {
    if (!while_handling_) close_when_answered();
  }

  void close_when_answered() {
    if (closing_) return;
    const auto go_away = [this] { close(CloseCode::going_away); };
    session_ ? session_->when_answered(go_away) : go_away();
  }

  /// Closes the socket at once, with no close frame.
  void drop() {
    closing_.emplace();
    queue_.clear();
    queued_bytes_ = 0;
    beast::error_code ignored;
    std::ignore = socket().close(ignored);
  }

  Worker& worker_;
  Ticket ticket_;
  websocket::stream<tls::Stream, false> stream_;
  beast::flat_buffer frame_;
  Clock::time_point last_heard_;
  /// A self-reference while the session handles a frame, when no read keeps the connection alive.
  std::shared_ptr<WebSocketConnection> while_handling_;
  bool has_spoken_ = false;
  bool is_pinging_ = false;
  /// Also true while writes are blocked: by the handshake, by `delay_`, or for good by the close.
  bool is_writing_ = true;
  std::string being_written_;
  std::list<std::string> queue_;
  std::size_t queued_bytes_ = 0;
  /// Not counted against the queue's limit, since one huge snapshot does not mean a slow reader.
  std::size_t largest_queued_ = 0;
  /// How long to wait before the next write.
  std::chrono::milliseconds delay_{0};
  std::optional<websocket::close_reason> closing_;
  Deadline deadline_;
  Deadline idle_check_;
  StopHook stop_hook_;
  std::unique_ptr<Session> session_;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

asio::awaitable<void> serve_websocket(Worker& worker, tls::Stream stream, Ticket ticket,
                                      Handshake handshake, Upgrade upgrade) {
  std::make_shared<WebSocketConnection>(worker, std::move(stream), std::move(ticket))
      ->serve(handshake, upgrade);
  co_return;
}

}  // namespace vedette::net
