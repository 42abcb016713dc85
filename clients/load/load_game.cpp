#include "clients/load/load_game.hpp"

#include <algorithm>

#include "rules/text/quoting.hpp"
#include "vedette/v1/connection.pb.h"

namespace vedette::load {

void LoadGame::connect() {
  ++busy_;
  is_settled_ = [](const std::optional<Knowledge>& known) { return known.has_value(); };
  int seat = 0;
  for (SeatConnection& connection : connections_) {
    connection.socket =
        sockets_.open("/v1/games/" + game_.game_id() + "/ws",
                      [this, &connection](std::string_view frame) { hear(connection, frame); });
    v1::ClientMessage message;
    message.mutable_hello()->set_token(game_.seats(seat++).token());
    sockets_.send(connection.socket, message.SerializeAsString());
  }
}

void LoadGame::play(PlayPeriod& period, Clock::time_point start, std::uint64_t most_orders) {
  ++busy_;
  period_ = &period;
  due_ = start;
  orders_left_ = most_orders;
  order_when_due();
}

void LoadGame::conclude() {
  ++busy_;
  is_settled_ = [](const std::optional<Knowledge>& known) { return known->result().has_value(); };
  if (script_.is_over()) {
    finish_if_settled();
    return;
  }
  SeatOrder last;
  last.order.set_id("concession");
  last.order.mutable_concede();
  give(std::move(last));
}

std::size_t LoadGame::wrong_views() const {
  std::size_t wrong = 0;
  for (std::size_t seat = 0; seat < connections_.size(); ++seat) {
    if (positions_in(connections_[seat].knowledge.value()) != script_.known_to(seat)) ++wrong;
  }
  return wrong;
}

void LoadGame::hear(SeatConnection& connection, std::string_view frame) {
  v1::ServerMessage message;
  if (!message.ParseFromArray(frame.data(), static_cast<int>(frame.size()))) {
    throw std::runtime_error("the server sent a damaged frame");
  }
  if (message.has_error()) {
    throw std::runtime_error("the server refused: " + printable(message.error().message()));
  }
  if (message.has_rejection()) on_rejection(message.rejection());
  if (message.has_snapshot()) connection.knowledge.emplace(message.snapshot());
  if (message.has_update()) {
    if (!message.update().order_id().empty() && period_ != nullptr) on_answer();
    connection.knowledge.value().apply(message.update());
  }
  finish_if_settled();
}

void LoadGame::on_answer() {
  const Clock::time_point now = Clock::now();
  period_->waits_ms.push_back(std::chrono::duration<float, std::milli>(now - due_).count());
  if (under_way_.order.has_move()) ++period_->moves;
  due_ = period_->interval == Clock::duration() ? now : due_ + period_->interval;
  order_when_due();
}

/// Retries after a pause, since one fast game can exceed the server's rate limit for a link.
void LoadGame::on_rejection(const v1::Rejection& rejection) {
  constexpr int most_refusals = 30;
  if (rejection.code() != v1::REJECTION_CODE_UNAVAILABLE || ++refusals_ > most_refusals) {
    throw std::runtime_error("the server rejected an order: " + printable(rejection.message()));
  }
  if (period_ != nullptr) ++period_->resent;
  sockets_.call_at(Clock::now() + std::chrono::milliseconds(100), [this] { send_order(); });
}

void LoadGame::order_when_due() {
  const Clock::time_point now = Clock::now();
  if (std::max(due_, now) >= period_->end || orders_left_-- == 0 || script_.is_over()) {
    period_ = nullptr;
    --busy_;
  } else if (due_ <= now) {
    give(script_.next());
  } else {
    sockets_.call_at(due_, [this] { give(script_.next()); });
  }
}

void LoadGame::give(SeatOrder order) {
  under_way_ = std::move(order);
  refusals_ = 0;
  send_order();
}

void LoadGame::send_order() {
  v1::ClientMessage message;
  *message.mutable_order() = under_way_.order;
  sockets_.send(connections_[under_way_.seat].socket, message.SerializeAsString());
}

void LoadGame::finish_if_settled() {
  if (is_settled_ == nullptr ||
      !std::ranges::all_of(connections_, is_settled_, &SeatConnection::knowledge)) {
    return;
  }
  is_settled_ = nullptr;
  --busy_;
}

}  // namespace vedette::load
