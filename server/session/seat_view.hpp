#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/umpire/queries.hpp"

namespace vedette::host {

/// One connection's copy of its seat's knowledge. Its queries are answered from this, so that they
/// neither wait for the game nor hold it up. Updates are kept as frames until a query needs them.
class SeatView {
 public:
  SeatView(const Game& game, SeatIndex seat)
      : scenario_(game.shared_scenario()),
        parameters_(game.parameters()),
        knowledge_(game.knowledge(seat)) {}

  /// Takes a committed update, as a binary frame. Returns false once so many have gone unused that
  /// the view is not worth keeping.
  bool add_update(std::uint64_t sequence, const std::string& frame);
  /// Removes and returns the updates before that sequence, or all of them.
  std::vector<std::string> take_updates(std::optional<std::uint64_t> before);

  /// Another thread may use these two, while this one adds updates.
  void apply(const std::vector<std::string>& frames);
  QuerySource source() const { return {*scenario_, parameters_, knowledge_}; }

 private:
  std::shared_ptr<const Scenario> scenario_;
  GameParameters parameters_;
  Knowledge knowledge_;
  std::vector<std::string> unused_;
  std::uint64_t last_sequence_ = 0;
  std::size_t unused_bytes_ = 0;
};

}  // namespace vedette::host
