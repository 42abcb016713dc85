#pragma once

#include <map>
#include <memory>
#include <set>
#include <span>
#include <string>

#include "tests/secrecy/twins/parting.hpp"
#include "tests/support/worlds/playthrough.hpp"
#include "tests/support/worlds/random_world.hpp"

namespace vedette::test {

/// The scenario with its set-up rolled and the order of each stack spelled out, so that neither
/// depends on a unit's id or its place in the roster.
std::shared_ptr<const Scenario> pinned(const Scenario& scenario, const std::string& secret);

/// A second world, which the viewer should not be able to tell from the first.
struct Twin {
  std::shared_ptr<const Scenario> scenario;
  Secrets secrets;
  /// Maps each enemy unit's id in the first world to its id in this one.
  std::map<std::string, std::string> aliases;
  /// What was done to make it: "moved", "added" and so on.
  std::set<std::string> changes;

  /// Translates another seat's order into this world. Nothing if it is for secret units alone.
  std::optional<Step> translate(Step step) const;
};

/// Makes twins of a finished game, by changing what the viewer did not see of it.
class TwinMaker {
 public:
  TwinMaker(std::shared_ptr<const Scenario> scenario, SeatIndex seat,
            std::span<const Scene* const> scenes, SightCache& looks);

  Twin make(Random& random) const;

 private:
  struct Piece {
    UnitCard card;
    Counter counter;
  };

  /// Whether it is the same in every twin: the viewer's, or a patrol of its side.
  bool is_own(const Piece& piece) const;
  Twin draw(Random& random) const;
  std::size_t lifetime(const std::string& id, Secret secret) const;
  /// Where rules affect sight there may be no cover, and distance hides instead.
  bool is_in_plain_sight(Random& random, Counter hider) const;
  Spot likely_place(Random& random, std::span<const Piece> pieces) const;
  std::optional<Spot> hiding_place(Random& random, const Counter& hider,
                                   std::span<const Piece> pieces) const;
  void disguise(Random& random, Piece& piece) const;
  void alter(Random& random, std::size_t index, std::vector<Piece>& pieces, Twin& twin) const;
  void add_ghost(Random& random, std::vector<Piece>& pieces, Twin& twin) const;
  /// Changes what no examiner sees of a counter.
  void reprint(Piece& piece) const;
  void relay_hazards(Random& random, Scenario& scenario, Twin& twin) const;
  std::shared_ptr<const Scenario> shuffled(Random& random, std::vector<Piece> pieces,
                                           Twin& twin) const;

  std::shared_ptr<const Scenario> scenario_;
  SeatIndex seat_;
  SideIndex viewer_;
  std::span<const Scene* const> scenes_;
  SightCache& looks_;
  /// By enemy unit: for how many steps each kind of secret would stay hidden.
  std::map<std::string, std::map<Secret, std::size_t>> lifetimes_;
  /// Units that attack. They keep their ids, because their dice are derived from those.
  std::set<std::string> attackers_;
  std::map<Spot, std::set<SideIndex>> visitors_;
  std::set<std::string> flipped_;
  std::vector<Spot> shelled_;
};

}  // namespace vedette::test
