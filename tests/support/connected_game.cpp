#include "tests/support/connected_game.hpp"

namespace vedette::test {

ConnectedGame::ConnectedGame(const Sketch& sketch, Lines serve_flags)
    : ServedGame(sketch.toml(), std::move(serve_flags)) {
  connect();
}

void ConnectedGame::connect() {
  seats_.clear();
  for (SeatIndex seat = 0; std::cmp_less(seat, game.seats_size()); ++seat) {
    seats_.emplace_back(address(), game, seat, seat % 2 == 0 ? Encoding::json : Encoding::binary);
  }
}

void ConnectedGame::reopen() {
  restart();
  connect();
}

std::unique_ptr<Connection> ConnectedGame::knock(const std::string& token,
                                                 const std::string& more) const {
  auto connection = std::make_unique<Connection>(address(), game.game_id(), Encoding::json);
  connection->say("hello { token: '" + token + "' " + more + " }");
  return connection;
}

v1::ServerMessage ConnectedGame::submit(SeatIndex seat, const v1::Order& order) {
  v1::ServerMessage answer =
      at(seat).ask(order.id().empty() ? with_id(std::to_string(++orders_), order) : order);
  news_.assign(seats_.size(), {});
  if (answer.has_update()) news_[seat].push_back(answer.update());
  for (SeatIndex each = 0; each < seats_.size(); ++each) {
    for (const v1::ServerMessage& message : at(each).catch_up()) {
      news_[each].push_back(message.update());
    }
  }
  return answer;
}

v1::Update ConnectedGame::play(SeatIndex seat, const v1::Order& order) {
  const v1::ServerMessage answer = submit(seat, order);
  if (answer.has_update()) return answer.update();
  throw std::runtime_error(order.ShortDebugString() + " got " + answer.ShortDebugString());
}

std::string ConnectedGame::refusal(SeatIndex seat, const v1::Order& order) {
  const v1::ServerMessage answer = submit(seat, order);
  return answer.has_update() ? "accepted" : answer.rejection().message();
}

void ConnectedGame::finish_phase(int times) {
  for (; times > 0; --times) {
    std::vector<SeatIndex> playing;
    for (SeatIndex seat = 0; seat < seats_.size(); ++seat) {
      const v1::LegalOrders legal = at(seat).query("legal_orders {}").legal_orders();
      if (std::ranges::any_of(legal.orders(), &v1::Order::has_end_phase) &&
          game.seats(static_cast<int>(seat)).name() != referee_name) {
        playing.push_back(seat);
      }
    }
    if (playing.empty()) throw std::runtime_error("no player can end this phase");
    for (const SeatIndex seat : playing) play(seat, end_phase());
  }
}

Lines ConnectedGame::told(SeatIndex seat) const {
  Lines lines;
  for (const v1::Update& update : news(seat)) {
    std::ranges::copy(sightings_in(update), std::back_inserter(lines));
  }
  return lines;
}

v1::Unit ConnectedGame::unit(const std::string& id) const {
  const auto link = std::ranges::find(game.seats(), referee_name, &v1::SeatLink::name);
  const KnownUnit* found = knows(static_cast<SeatIndex>(link - game.seats().begin())).unit(id);
  if (found == nullptr) throw std::runtime_error("there is no unit " + id);
  return found->message();
}

Lines ConnectedGame::markers(const std::string& id) const {
  return KnownUnit(unit(id)).markers();
}

}  // namespace vedette::test
