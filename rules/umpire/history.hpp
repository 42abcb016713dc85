#pragma once

// Reads a game's past from its journal, without judging any order again. Each read costs what it
// reaches back over, and not the length of the game.

#include <cstdint>
#include <functional>
#include <map>
#include <utility>
#include <vector>

#include "rules/umpire/disclosure/event_outbox.hpp"

namespace vedette {

/// A game's journal, up to some entry. Reading it may throw.
class History {
 public:
  virtual ~History() = default;

  virtual std::uint64_t length() const = 0;
  /// Positions start at 1. The entry is valid until the next call.
  virtual const record::Entry& entry(std::uint64_t position) const = 0;
  /// A checkpoint at or before the position, and where it is. The opening is at 0.
  virtual std::pair<std::uint64_t, record::Checkpoint> checkpoint_by(
      std::uint64_t position) const = 0;
  /// The bytes of one of the pictures that are kept beside it. Empty if it has no such picture.
  virtual std::string picture(const std::string& id) const = 0;
};

/// A journal that is all in memory.
class ArchiveHistory final : public History {
 public:
  explicit ArchiveHistory(const record::Archive& archive) : archive_(archive) {}

  std::uint64_t length() const override {
    return static_cast<std::uint64_t>(archive_.entries_size());
  }
  const record::Entry& entry(std::uint64_t position) const override {
    return archive_.entries(static_cast<int>(position) - 1);
  }
  std::pair<std::uint64_t, record::Checkpoint> checkpoint_by(
      std::uint64_t /*position*/) const override {
    return {0, archive_.opening()};
  }
  std::string picture(const std::string& id) const override;

 private:
  const record::Archive& archive_;
};

/// The last order id of each seat, by length and then by bytes.
class GreatestOrderIds {
 public:
  explicit GreatestOrderIds(std::size_t seats) : ids_(seats) {}

  bool is_greater(SeatIndex seat, const std::string& order_id) const;
  void note(SeatIndex seat, const std::string& order_id);
  const std::string& of(SeatIndex seat) const { return ids_.at(seat); }

 private:
  std::vector<std::string> ids_;
};

record::Checkpoint checkpoint_of(const std::vector<Knowledge>& seats,
                                 const GreatestOrderIds& order_ids, record::Touches touches);

/// Every seat's knowledge, plus the touches: the only part of the truth not in the referee's view.
struct ReplayState {
  std::vector<Knowledge> seats;
  record::Touches touches;
  GreatestOrderIds order_ids;
  /// The events that `seats` lack, for those that wait for news.
  std::map<SeatIndex, v1::Update> withheld;

  explicit ReplayState(const record::Checkpoint& checkpoint);
  void apply(const record::Entry& entry);
  record::Checkpoint checkpoint() const;
  /// Brings the seats that wait up to date, as the umpire needs them, and returns their backlogs.
  Backlogs take_backlogs(const Scenario& scenario);
};

/// The state after the last whole entry that leaves the referee at or before `sequence`.
ReplayState replay_state_at(const History& history, SeatIndex referee, std::uint64_t sequence);

/// A seat's view at one of its sequence numbers, without the briefing.
v1::Snapshot view_at(const History& history, SeatIndex seat, std::uint64_t sequence);

/// Gets an update and its entry's position, and returns whether to go on. It must not read the
/// history.
using UpdateVisitor = std::function<bool(const v1::Update&, std::uint64_t position)>;

/// Visits what the seat was told after the sequence `after`, in order.
void read_updates(const History& history, SeatIndex seat, std::uint64_t after,
                  const UpdateVisitor& visit);
/// Visits what the seat was told, from the latest.
void read_updates_backwards(const History& history, SeatIndex seat, const UpdateVisitor& visit);

}  // namespace vedette
