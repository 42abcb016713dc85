#include "clients/load/load_game.hpp"

#include <algorithm>

#include "rules/text/quoting.hpp"
#include "vedette/v1/connection.pb.h"

namespace vedette::load {

void LoadGame::connect() {
  ++busy_;
  is_settled_ = [](const std::optional<Knowledge>& known) { return known.has_value(); };
  int seat = 0;
  for (Chair& chair : chairs_) {
    chair.socket = sockets_.open("/v1/games/" + game_.game_id() + "/ws",
                                 [this, &chair](std::string_view frame) { hear(chair, frame); });
    v1::ClientMessage message;
    message.mutable_hello()->set_token(game_.seats(seat++).token());
    sockets_.send(chair.socket, message.SerializeAsString());
  }
}

void LoadGame::play(Stretch& stretch, Clock::time_point start, std::uint64_t most_orders) {
  ++busy_;
  stretch_ = &stretch;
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
  for (std::size_t seat = 0; seat < chairs_.size(); ++seat) {
    if (positions_in(chairs_[seat].knowledge.value()) != script_.known_to(seat)) ++wrong;
  }
  return wrong;
}

void LoadGame::hear(Chair& chair, std::string_view frame) {
  v1::ServerMessage message;
  if (!message.ParseFromArray(frame.data(), static_cast<int>(frame.size()))) {
    throw std::runtime_error("the server sent a damaged frame");
  }
  if (message.has_error()) {
    throw std::runtime_error("the server refused: " + printable(message.error().message()));
  }
  if (message.has_rejection()) on_rejection(message.rejection());
  if (message.has_snapshot()) chair.knowledge.emplace(message.snapshot());
  if (message.has_update()) {
    if (!message.update().order_id().empty() && stretch_ != nullptr) on_answer();
    chair.knowledge.value().apply(message.update());
  }
  finish_if_settled();
}

void LoadGame::on_answer() {
  const Clock::time_point now = Clock::now();
  stretch_->waits_ms.push_back(std::chrono::duration<float, std::milli>(now - due_).count());
  if (under_way_.order.has_move()) ++stretch_->moves;
  due_ = stretch_->interval == Clock::duration() ? now : due_ + stretch_->interval;
  order_when_due();
}

/// Retries after a pause, since one fast game can exceed the server's rate limit for a link.
void LoadGame::on_rejection(const v1::Rejection& rejection) {
  constexpr int most_refusals = 30;
  if (rejection.code() != v1::REJECTION_CODE_UNAVAILABLE || ++refusals_ > most_refusals) {
    throw std::runtime_error("the server rejected an order: " + printable(rejection.message()));
  }
  if (stretch_ != nullptr) ++stretch_->resent;
  sockets_.call_at(Clock::now() + std::chrono::milliseconds(100), [this] { send_order(); });
}

void LoadGame::order_when_due() {
  const Clock::time_point now = Clock::now();
  if (std::max(due_, now) >= stretch_->end || orders_left_-- == 0 || script_.is_over()) {
    stretch_ = nullptr;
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
  sockets_.send(chairs_[under_way_.seat].socket, message.SerializeAsString());
}

void LoadGame::finish_if_settled() {
  if (is_settled_ == nullptr || !std::ranges::all_of(chairs_, is_settled_, &Chair::knowledge)) {
    return;
  }
  is_settled_ = nullptr;
  --busy_;
}

}  // namespace vedette::load
