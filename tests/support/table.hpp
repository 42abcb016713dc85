#pragma once

#include <optional>

#include "rules/umpire/game.hpp"
#include "rules/umpire/queries.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/worlds/orders.hpp"
#include "tests/support/worlds/shorthand.hpp"
#include "tests/support/worlds/sketch.hpp"

namespace vedette::test {

/// A game in memory.
class Table {
 public:
  explicit Table(const Sketch& sketch) : Table(sketch.read(), "secret") {}
  Table(const std::shared_ptr<const Scenario>& scenario, const std::string& secret)
      : game_(scenario, {secret}) {}

  /// The order may be rejected.
  const record::Entry& submit(SeatIndex seat, const v1::Order& order) {
    last_ = game_.submit(seat, with_id(std::to_string(++orders_), order));
    return last_;
  }

  void play(SeatIndex seat, const v1::Order& order) {
    REQUIRE(submit(seat, order).rejection().message() == std::string());
  }

  void play(SeatIndex seat, const std::string& text) { play(seat, order_of(text)); }

  /// The reason for its rejection, or "accepted".
  std::string refusal(SeatIndex seat, const v1::Order& order) {
    return submit(seat, order).has_rejection() ? last_.rejection().message() : "accepted";
  }

  std::string refusal(SeatIndex seat, const std::string& text) {
    return refusal(seat, order_of(text));
  }

  /// The referee ends the phase for everyone, that many times.
  void finish_phase(int times = 1) {
    for (; times > 0; --times) play(referee_seat(game_.scenario()), end_phase());
  }

  /// Ends the phases that the active side has left.
  void end_turn() {
    const SideIndex side = game_.truth().moment().side;
    while (game_.truth().moment().side == side && !knows(side).result()) play(side, end_phase());
  }

  /// What the last order told the seat.
  std::optional<v1::Update> update(SeatIndex seat) const {
    for (const record::Told& told : last_.told()) {
      if (told.seat() == seat) return told.update();
    }
    return std::nullopt;
  }

  /// `query` is in Protobuf's text format.
  v1::Reply ask(SeatIndex seat, const std::string& query) const {
    v1::Query parsed;
    parse_text(query, parsed);
    return answer(game_, {seat}, parsed, {});
  }

  Lines told(SeatIndex seat) const { return sightings_in(update(seat).value_or(v1::Update())); }
  Lines contacts(SeatIndex seat) const { return contacts_in(knows(seat)); }
  Lines log(SeatIndex seat) const { return notices_in(knows(seat)); }
  Lines marks(SeatIndex seat) const { return marks_in(knows(seat)); }
  const Knowledge& knows(SeatIndex seat) const { return game_.knowledge(seat); }
  v1::Unit unit(const std::string& id) const {
    return knows(referee_seat(game_.scenario())).unit(id)->message();
  }
  Lines markers(const std::string& id) const { return KnownUnit(unit(id)).markers(); }
  const Game& game() const { return game_; }

 private:
  Game game_;
  record::Entry last_;
  int orders_ = 0;
};

}  // namespace vedette::test
