#include "rules/umpire/game.hpp"

#include <stdexcept>

#include "rules/seat/order_check.hpp"
#include "rules/umpire/briefing.hpp"
#include "rules/umpire/dice.hpp"
#include "rules/umpire/own_view.hpp"
#include "rules/umpire/resolution.hpp"

namespace vedette {
namespace {

record::Touches record_of(const Touches& touches) {
  record::Touches message;
  for (const auto& [first, second] : touches) {
    if (first > second) continue;
    record::Touch& pair = *message.add_pairs();
    pair.set_first(first);
    pair.set_second(second);
  }
  return message;
}

Touches touches_in(const record::Touches& message) {
  Touches touches;
  for (const record::Touch& pair : message.pairs()) {
    touches.insert({{pair.first(), pair.second()}, {pair.second(), pair.first()}});
  }
  return touches;
}

}  // namespace

std::string_view engine_version() {
  return VEDETTE_VERSION;
}

Game::Game(const std::shared_ptr<const Scenario>& scenario, std::string dice_secret)
    : truth_(scenario),
      dice_secret_(scenario->seed ? secret_from_seed(*scenario->seed) : std::move(dice_secret)),
      seats_(opening_knowledge(truth_)),
      greatest_order_ids_(seats_.size()) {}

Game::Game(Truth truth, std::string dice_secret, std::vector<Knowledge> seats)
    : truth_(std::move(truth)),
      dice_secret_(std::move(dice_secret)),
      seats_(std::move(seats)),
      greatest_order_ids_(seats_.size()),
      needs_review_(true) {}

Game Game::restore(const std::shared_ptr<const Scenario>& scenario, std::string dice_secret,
                   const record::Checkpoint& checkpoint, std::span<const record::Entry> entries) {
  std::vector<Knowledge> seats;
  for (const record::SeatState& state : checkpoint.seats()) seats.emplace_back(state.view());
  if (seats.size() != scenario->sides.size() + 1) {
    throw std::runtime_error("the stored game's seats do not fit its scenario");
  }
  const record::Touches* touches = &checkpoint.touches();
  for (const record::Entry& entry : entries) {
    for (const record::Told& told : entry.told()) seats.at(told.seat()).apply(told.update());
    if (entry.has_touches()) touches = &entry.touches();
  }
  Truth truth = truth_from(scenario, seats.back(), touches_in(*touches));
  Game game(std::move(truth), std::move(dice_secret), std::move(seats));
  SeatIndex seat = 0;
  for (const record::SeatState& state : checkpoint.seats()) {
    game.note_order_id(seat++, state.greatest_order_id());
  }
  for (const record::Entry& entry : entries) game.note_order_id(entry.seat(), entry.order().id());
  return game;
}

record::Entry Game::submit(SeatIndex seat, const v1::Order& order) {
  record::Entry entry;
  entry.set_engine(std::string(engine_version()));
  entry.set_seat(seat);
  *entry.mutable_order() = order;
  note_order_id(seat, order.id());

  const bool is_player = seat != referee_seat(scenario());
  const std::string_view side = is_player ? scenario().sides[seat].id : std::string_view();
  if (auto rejection = check_order(scenario().theatre, seats_[seat], side, order)) {
    *entry.mutable_rejection() = std::move(*rejection);
    return entry;
  }

  Disclosure disclosure(truth_, seats_);
  // Every seat hears of a new phase anyway, so a correction made now betrays no hidden order.
  if (order.has_end_phase() && std::exchange(needs_review_, false)) disclosure.review_everything();
  resolve(order, dice_secret_, disclosure);
  std::vector<Dispatch> dispatches = disclosure.finish();
  for (SeatIndex receiver = 0; receiver < dispatches.size(); ++receiver) {
    if (receiver != seat && dispatches[receiver].empty()) continue;
    record::Told& told = *entry.add_told();
    told.set_seat(receiver);
    *told.mutable_update() = dispatches[receiver].seal();
    if (receiver == seat) told.mutable_update()->set_order_id(order.id());
  }
  if (truth_.take_touches_changed()) *entry.mutable_touches() = record_of(truth_.touches());
  return entry;
}

bool Game::may_have_used(SeatIndex seat, const std::string& order_id) const {
  const std::string& greatest = greatest_order_ids_.at(seat);
  return order_id.size() != greatest.size() ? order_id.size() < greatest.size()
                                            : order_id <= greatest;
}

void Game::note_order_id(SeatIndex seat, const std::string& order_id) {
  if (!may_have_used(seat, order_id)) greatest_order_ids_[seat] = order_id;
}

v1::Snapshot Game::snapshot(SeatIndex seat) const {
  v1::Snapshot snapshot = seats_.at(seat).snapshot();
  *snapshot.mutable_briefing() = briefing_for(scenario(), dice_secret_, seat);
  return snapshot;
}

record::Setup Game::setup() const {
  record::Setup setup;
  setup.set_engine(std::string(engine_version()));
  setup.set_scenario(scenario().text);
  for (const std::string& text : scenario().rule_texts) setup.add_rule_files(text);
  setup.set_dice_secret(dice_secret_);
  return setup;
}

record::Checkpoint Game::checkpoint() const {
  record::Checkpoint checkpoint;
  for (SeatIndex seat = 0; seat < seats_.size(); ++seat) {
    record::SeatState& state = *checkpoint.add_seats();
    *state.mutable_view() = seats_[seat].snapshot();
    state.set_greatest_order_id(greatest_order_ids_[seat]);
  }
  *checkpoint.mutable_touches() = record_of(truth_.touches());
  return checkpoint;
}

}  // namespace vedette
