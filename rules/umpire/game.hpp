#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "rules/seat/seat_context.hpp"
#include "rules/umpire/disclosure/briefing.hpp"
#include "rules/umpire/disclosure/event_outbox.hpp"
#include "rules/umpire/history.hpp"
#include "rules/umpire/state/truth.hpp"

namespace vedette {

std::string_view engine_version();
/// That, and a count of the times that its rulings have changed. The journal records this.
std::string_view rulings_version();

/// The seat of an entry that has no order.
inline constexpr SeatIndex no_seat = 65'535;

/// Inputs from outside the game that judging an order may need.
struct OrderContext {
  /// In milliseconds since 1970.
  std::int64_t now_ms = 0;
  /// The journal so far, for a Rewind, a replay and pictures.
  const History* history = nullptr;
};

/// One game: its truth, and what each seat knows. Orders go in, and journal entries come out.
class Game {
 public:
  Game(const std::shared_ptr<const Scenario>& scenario, GameParameters parameters);
  /// Restores a stored game from a checkpoint and the entries after it, without judging any order
  /// again. Throws if they are inconsistent.
  static Game restore(const std::shared_ptr<const Scenario>& scenario, GameParameters parameters,
                      const record::Checkpoint& checkpoint, std::span<const record::Entry> entries);

  /// Judges an order, and carries it out if it is legal. The caller must have made sure that the
  /// seat has not used its id before.
  EncodedEntry judge(SeatIndex seat, const v1::Order& order,
                     const OrderContext& order_context = {});
  /// The same, for a caller that reads the entry.
  record::Entry submit(SeatIndex seat, const v1::Order& order,
                       const OrderContext& order_context = {}) {
    return judge(seat, order, order_context).message();
  }
  /// False means that the id is certainly new, as it always is for a client that counts upwards.
  bool may_have_used(SeatIndex seat, const std::string& order_id) const;

  /// When `time_out` is due. Nothing while no clock runs.
  std::optional<std::int64_t> deadline_ms() const;
  record::Entry time_out(std::int64_t now_ms);
  /// Records that a seat has a new holder or link. In a game with a clock and no referee, using the
  /// last invitation starts play.
  record::Entry claim(SeatIndex seat, bool is_the_last, std::int64_t now_ms);

  v1::Briefing briefing(SeatIndex seat) const {
    return briefing_for(scenario(), parameters_, seat);
  }
  /// Includes the briefing.
  v1::Snapshot snapshot(SeatIndex seat) const;
  record::Setup setup() const;
  record::Checkpoint checkpoint() const;

  /// By seat. Games of one scenario have much the same cards, and save memory by sharing them.
  using Decks = std::vector<KnownUnits::SharedDeck>;
  Decks decks() const;
  void share(const Decks& others);

  SeatIndex seat_count() const { return scenario().seat_count(); }
  const Scenario& scenario() const { return *scenario_; }
  const std::shared_ptr<const Scenario>& shared_scenario() const { return scenario_; }
  const GameParameters& parameters() const { return parameters_; }
  /// What the seat has been told, which is behind the game while it waits for news.
  const Knowledge& knowledge(SeatIndex seat) const {
    const auto backlog = backlogs_.find(seat);
    return backlog == backlogs_.end() ? seats_.at(seat) : backlog->second.told;
  }
  SeatContext seat_context(SeatIndex seat) const {
    return {scenario().public_rules, knowledge(seat), scenario().seat(seat)};
  }
  const Truth& truth() const { return truth_; }
  bool is_over() const { return seats_.front().result().has_value(); }

 private:
  Game(std::shared_ptr<const Scenario> scenario, GameParameters parameters, Truth truth,
       std::vector<Knowledge> seats);

  bool waits_for_claims() const { return !parameters_.refereed && scenario().clock_seconds > 0; }
  void share_the_referees_cards();
  EncodedEntry new_entry(SeatIndex seat, std::int64_t now_ms) const;
  std::optional<v1::Rejection> check(SeatIndex seat, const v1::Order& order) const;
  /// For an order that the referee gave.
  void judge_for_another_seat(const v1::Order& given, EncodedEntry& entry);
  void rewind(const v1::Rewind& order, const History* history, EncodedEntry& entry);

  /// Calls `act(context)`, and adds the resulting updates to `entry`.
  template <class Act>
  void with_context(EncodedEntry& entry, Act act, std::optional<SeatIndex> for_whom = {});

  std::shared_ptr<const Scenario> scenario_;
  GameParameters parameters_;
  Truth truth_;
  /// Includes what is in `backlogs_`.
  std::vector<Knowledge> seats_;
  Backlogs backlogs_;
  GreatestOrderIds greatest_order_ids_;
  bool contacts_may_be_stale_ = false;
};

GameParameters parameters_in(const record::Setup& setup);
/// Both leave out the bytes.
record::PictureFile record_of(const PictureFile& picture);
std::vector<PictureFile> pictures_in(const record::Setup& setup);

}  // namespace vedette
