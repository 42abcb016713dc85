#pragma once

#include <memory>
#include <span>
#include <vector>

#include "rules/umpire/game.hpp"

namespace vedette::test {

/// One line of a script, which can be played in more than one game.
struct Step {
  /// `no_seat` lets the clock run out.
  SeatIndex seat = no_seat;
  /// The `sequence` of a Rewind is the number of steps to keep, and the `courier` of a HandleLetter
  /// counts among those on the road.
  v1::Order order;
};

/// A game in memory, with its journal and a fake clock. Its referee settles every pending combat at
/// once, by the server's dice.
class Playthrough {
 public:
  Playthrough(const std::shared_ptr<const Scenario>& scenario, const std::string& secret);

  /// Returns the journal entries that the step produced.
  std::vector<record::Entry> play(const Step& step);
  /// Like `play`, but takes no time and does not count as a step.
  std::vector<record::Entry> play_aside(Step step);
  /// Undoes the last `play_aside`.
  void take_back();

  const Game& game() const { return game_; }
  const record::Archive& history() const { return history_; }
  /// As `Game::submit`, for another game with this history.
  record::Entry submit_again(Game& other, const record::Entry& entry) const;
  std::size_t steps() const { return sequences_.size(); }

 private:
  std::vector<record::Entry> enact(Step step);

  Game game_;
  record::Archive history_;
  /// The referee's sequence number before each step.
  std::vector<std::uint64_t> sequences_;
  std::int64_t now_ms_ = 0;
  std::optional<std::pair<Game, int>> before_aside_;
};

}  // namespace vedette::test
