#include "server/http/seat_session.hpp"

#include "server/game/live_game.hpp"
#include "server/players/accounts.hpp"
#include "server/session/admission.hpp"
#include "server/session/tokens.hpp"

namespace vedette::host {
namespace {

// A frame is timed from its arrival, so the socket is read this far ahead of the answers.
constexpr std::size_t most_unanswered_frames = 64;
constexpr std::size_t most_unanswered_bytes = 256U << 10U;
/// Decoding more JSON than this would hold up the thread's other games.
constexpr std::size_t most_bytes_read_in_place = 4U << 10U;

/// One connection's requests, which are served in turn, even if it has closed since they came.
class Requests : public std::enable_shared_from_this<Requests> {
 public:
  Requests(Shard& shard, const net::Upgrade& upgrade, net::Peer& peer)
      : shard_(shard),
        game_id_(upgrade.key),
        client_(std::make_shared<Client>(shard.loop, peer, upgrade,
                                         shard.host.settings.answer_delay)) {}
  Requests(const Requests&) = delete;
  ~Requests() {
    if (game_) game_->leave(*client_);
    if (as_device_) shard_.devices.erase(*as_device_);
  }

  void add(std::string_view frame, bool is_text, std::function<void()> read_on) {
    waiting_.push_back({std::string(frame), is_text, shard_.loop.now()});
    ++unanswered_frames_;
    unanswered_bytes_ += frame.size();
    read_on_ = std::move(read_on);
    read_on_if_there_is_room();
    if (waiting_.size() == 1) shard_.spawn(serve_all(shared_from_this()));
  }

  void when_answered(std::function<void()> then) {
    when_answered_ = std::move(then);
    if (unanswered_frames_ == 0) client_->outbox->add_answer(Time(), when_answered_);
  }

  void detach() { client_->outbox->detach(); }

 private:
  struct Frame {
    std::string bytes;
    bool is_text;
    Time arrival;
  };

  Task<> serve_all(std::shared_ptr<Requests> /*self*/) {
    while (!waiting_.empty()) {
      const Frame& frame = waiting_.front();
      client_->arrival = frame.arrival;
      client_->start = std::max(client_->start, frame.arrival);
      try {
        if (!client_->is_dismissed) co_await serve(frame);
      } catch (const std::exception&) {
        client_->dismiss(client_->start, v1::ERROR_CODE_UNAVAILABLE,
                         "the server failed at this request");
      }
      const std::size_t bytes = frame.bytes.size();
      waiting_.pop_front();
      // Room is made as an answer leaves, and not as its work ends, which would time that work.
      client_->outbox->after_answers([this, bytes] { note_answered(bytes); });
    }
  }

  /// The message, or why the frame is not one.
  std::variant<v1::ClientMessage, std::string> message_in(const Frame& frame) const {
    const std::uint64_t nesting = shard_.host.settings.limits.nesting;
    if (nests_deeper(frame.bytes, frame.is_text ? Encoding::json : Encoding::binary, nesting)) {
      return shard_.host.enforce("max-nesting", nesting, "the frame nests too deeply");
    }
    return decode(frame.bytes, frame.is_text, client_->encoding);
  }

  Task<> serve(const Frame& frame) {
    const auto read = [&] { return message_in(frame); };
    std::variant<v1::ClientMessage, std::string> decoded;
    if (frame.bytes.size() > most_bytes_read_in_place) {
      co_await wait_until_settled();
      decoded = co_await shard_.on_pool(read);
      client_->start = shard_.loop.now();
    } else {
      decoded = read();
    }
    const auto* const message = std::get_if<v1::ClientMessage>(&decoded);
    // Only orders may follow each other closely, since each has its time booked.
    const bool is_order = message != nullptr && message->has_order();
    if (!is_order) co_await wait_until_settled();
    if (message == nullptr)
      co_return complain(v1::ERROR_CODE_MALFORMED, std::get<std::string>(decoded));
    if (message->has_hello() == (game_ != nullptr)) {
      co_return complain(v1::ERROR_CODE_OUT_OF_ORDER, game_ ? "this connection already has a seat"
                                                            : "send a hello before anything else");
    }
    if (message->has_hello()) co_await find_game(message->hello());
    if (game_) co_await game_->take(client_, *message);
    if (!is_order) client_->start = std::max(client_->start, client_->settled);
  }

  TimerAwaiter wait_until_settled() {
    client_->start = std::max(client_->start, client_->settled);
    return shard_.sleep_until(client_->start);
  }

  /// Opens the game only for a known token. The game then checks the hello again itself.
  Task<> find_game(const v1::Hello& hello) {
    // It is listed before its key is looked up, so that no sign-out can fall between the two.
    if (is_device_key(hello.token()))
      as_device_ = shard_.devices.emplace(hexadecimal(hash_of_token(hello.token())), client_);
    std::optional<Holding> holding;
    try {
      holding = co_await holding_in(shard_, game_id_, hello.token());
      if (!holding && is_invitation(hello.token()) && !hello.new_token().empty())
        holding = co_await holding_in(shard_, game_id_, hello.new_token());
    } catch (const Denied&) {
      co_return complain(v1::ERROR_CODE_UNAVAILABLE, storage_failed);
    }
    if (holding) {
      if (as_device_) client_->player = holding->player;
      game_ = LiveGame::open(shard_, game_id_);
    } else {
      client_->outbox->note_wrong_token();
      complain(v1::ERROR_CODE_UNAUTHORIZED, std::string(unknown_token));
    }
  }

  /// Sends the error. A client that is not yet in a game is also disconnected, so it gets one try.
  void complain(v1::ErrorCode code, std::string text) {
    if (game_) {
      client_->reply(error_message(code, std::move(text)));
    } else {
      client_->dismiss(client_->start, code, std::move(text));
    }
  }

  void note_answered(std::size_t bytes) {
    --unanswered_frames_;
    unanswered_bytes_ -= bytes;
    if (when_answered_ && unanswered_frames_ == 0) when_answered_();
    read_on_if_there_is_room();
  }

  void read_on_if_there_is_room() {
    const std::size_t most_frames = client_->pacer->is_on() ? most_unanswered_frames : 1;
    if (read_on_ && unanswered_frames_ < most_frames && unanswered_bytes_ < most_unanswered_bytes) {
      std::exchange(read_on_, nullptr)();
    }
  }

  Shard& shard_;
  std::string game_id_;
  std::shared_ptr<Client> client_;
  std::shared_ptr<LiveGame> game_;
  std::optional<decltype(Shard::devices)::iterator> as_device_;
  /// The first is being served.
  std::list<Frame> waiting_;
  std::size_t unanswered_frames_ = 0;
  std::size_t unanswered_bytes_ = 0;
  std::function<void()> read_on_;
  std::function<void()> when_answered_;
};

class SeatSession final : public net::Session {
 public:
  SeatSession(Shard& shard, const net::Upgrade& upgrade, net::Peer& peer)
      : metrics_(shard.host.metrics), requests_(std::make_shared<Requests>(shard, upgrade, peer)) {
    ++metrics_.open_sockets;
  }

  ~SeatSession() override {
    --metrics_.open_sockets;
    requests_->detach();
  }

  void receive(std::string_view frame, bool text, std::function<void()> done) override {
    requests_->add(frame, text, std::move(done));
  }

  void when_answered(const std::function<void()>& then) override { requests_->when_answered(then); }

 private:
  Metrics& metrics_;
  std::shared_ptr<Requests> requests_;
};

}  // namespace

std::unique_ptr<net::Session> open_seat_session(Shard& shard, const net::Upgrade& upgrade,
                                                net::Peer& peer) {
  return std::make_unique<SeatSession>(shard, upgrade, peer);
}

}  // namespace vedette::host
