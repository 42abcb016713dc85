#include "clients/cpp/socket/remote_play.hpp"

#include <thread>
#include <utility>

#include <fmt/core.h>

#include "rules/bot/player.hpp"
#include "rules/seat/wire/wire.hpp"
#include "rules/text/quoting.hpp"
#include "vedette/v1/connection.pb.h"

namespace vedette::bot {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds shortest_pause(100);
constexpr std::chrono::milliseconds longest_pause(5000);

v1::ServerMessage next_message(WebSocket& socket) {
  const std::optional<std::string> frame = socket.receive();
  if (!frame) throw NetworkError("the server closed the connection");
  v1::ServerMessage message;
  if (!message.ParseFromString(*frame)) throw NetworkError("the server sent a damaged frame");
  if (message.error().code() == v1::ERROR_CODE_UNAVAILABLE ||
      message.rejection().code() == v1::REJECTION_CODE_UNAVAILABLE) {
    throw NetworkError(printable(message.error().message() + message.rejection().message()));
  }
  if (message.has_error()) {
    throw std::runtime_error("the server refused: " + printable(message.error().message()));
  }
  // A stale order was overtaken by an update, so the next is made from newer knowledge.
  if (message.has_rejection() && message.rejection().code() != v1::REJECTION_CODE_STALE) {
    throw std::runtime_error("the server rejected an order: " +
                             printable(message.rejection().message()));
  }
  return message;
}

class BuiltInSource : public OrderSource {
 public:
  void hear(const v1::ServerMessage& message) override {
    if (message.has_snapshot()) player_.emplace(message.snapshot().briefing());
  }
  v1::Order choose(const Knowledge& knowledge) override {
    return player_.value().advice(knowledge).value();
  }

 private:
  std::optional<Player> player_;
};

/// Plays one seat across connections. It never resends an order. Each order carries the sequence
/// number that it assumes, so only one of those chosen from the same view can apply, even across
/// reconnects and restarts.
class RemoteSeat {
 public:
  RemoteSeat(const SeatLink& link, OrderSource& source,
             const std::function<void(const News&)>& report, const Persistence& persistence)
      : link_(link), source_(source), report_(report), patience_(persistence.patience) {
    hello_.set_token(link.token);
    if (link.is_invitation()) hello_.set_new_token(persistence.new_token);
  }

  v1::Result play_to_the_end() {
    while (true) {
      try {
        play_one_connection();
        return knowledge_.value().result().value();
      } catch (const NetworkError& error) {
        if (!has_connected_ || !pause_after(error)) throw;
      }
    }
  }

 private:
  /// False if it is time to give up.
  bool pause_after(const NetworkError& error) {
    const bool is_news = !lost_at_;
    if (is_news) {
      lost_at_ = Clock::now();
      pause_ = shortest_pause;
    }
    if (Clock::now() - *lost_at_ >= patience_) return false;
    if (is_news) say(std::string("Trying again: ") + error.what() + ".");
    std::this_thread::sleep_for(pause_);
    pause_ = std::min(2 * pause_, longest_pause);
    return true;
  }

  void play_one_connection() {
    WebSocket socket(link_.server, link_.socket_path(), "vedette.v1.proto");
    // Report the token first, so that a bot killed during the claim does not lose the seat.
    if (!std::exchange(has_connected_, true) && !hello_.new_token().empty()) {
      say("Claiming the seat. Its link will end in #" + hello_.new_token());
    }
    v1::ClientMessage outgoing;
    if (knowledge_) hello_.set_resume_after(knowledge_->sequence());
    *outgoing.mutable_hello() = hello_;
    socket.send(outgoing.SerializeAsString(), false);

    std::uint64_t missed_up_to = 0;
    std::string unanswered;
    while (!knowledge_ || !knowledge_->result()) {
      const v1::ServerMessage message = next_message(socket);
      take_in(message);
      if (message.has_resumed()) missed_up_to = message.resumed().sequence();
      if (message.has_rejection() || message.update().order_id() == unanswered) unanswered.clear();
      if (!knowledge_ || knowledge_->sequence() < missed_up_to || !unanswered.empty()) continue;
      if (!seat_.is_referee() && SeatContext{public_rules_, *knowledge_, seat_}.is_awaited()) {
        unanswered = (*outgoing.mutable_order() = next_order()).id();
        socket.send(outgoing.SerializeAsString(), false);
      }
      // A server that accepts the Hello but cannot store orders does not count as recovered.
      if (unanswered.empty() || message.has_update()) lost_at_.reset();
    }
  }

  /// The id includes a hash of the order, since no id may be reused for another, even if rejected.
  v1::Order next_order() {
    v1::Order order = source_.choose(*knowledge_);
    order.clear_id();
    order.set_assumed_sequence(knowledge_->sequence());
    order.set_id(fmt::format("bot-{}-{:x}", knowledge_->sequence(),
                             std::hash<std::string>()(order.SerializeAsString())));
    return order;
  }

  void take_in(const v1::ServerMessage& message) {
    source_.hear(message);
    if (message.has_claimed()) {
      hello_.set_token(message.claimed().token());
      hello_.clear_new_token();
      say("The invitation is used up. The seat's link is " + printable(message.claimed().url()));
    } else if (message.has_snapshot()) {
      seat_ = seat_in(message.snapshot().briefing().seat());
      public_rules_ = read_public_rules(message.snapshot().briefing());
      std::ranges::for_each(narrate(public_rules_.board, knowledge_.emplace(message.snapshot())),
                            report_);
    } else if (knowledge_ && message.update().sequence() > knowledge_->sequence()) {
      std::ranges::for_each(narrate(public_rules_.board, message.update(), *knowledge_), report_);
    }
  }

  void say(std::string text) const {
    report_({knowledge_ ? knowledge_->turn().number() : 0, "", std::move(text)});
  }

  const SeatLink& link_;
  OrderSource& source_;
  const std::function<void(const News&)>& report_;
  std::chrono::seconds patience_;
  v1::Hello hello_;
  Seat seat_;
  PublicRules public_rules_;
  std::optional<Knowledge> knowledge_;
  bool has_connected_ = false;
  std::optional<Clock::time_point> lost_at_;
  std::chrono::milliseconds pause_ = shortest_pause;
};

}  // namespace

v1::Result play(const SeatLink& link, OrderSource& source,
                const std::function<void(const News&)>& report, const Persistence& persistence) {
  return RemoteSeat(link, source, report, persistence).play_to_the_end();
}

void play(const SeatLink& link, const std::function<void(const News&)>& report,
          const Persistence& persistence) {
  BuiltInSource source;
  play(link, source, report, persistence);
}

}  // namespace vedette::bot
