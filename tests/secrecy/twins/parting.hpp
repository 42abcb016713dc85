#pragma once

// The reference (test oracle) for when the rules let a side tell two worlds apart. It uses the
// plain version of sight, and never the umpire. Where it is unsure, it says that they diverge.

#include <map>
#include <string>
#include <tuple>

#include "tests/secrecy/twins/scene.hpp"

namespace vedette::test {

/// How much of a unit differs between the worlds.
enum class Secret : std::uint8_t {
  /// Its name and strength.
  face,
  /// Anything, even whether it exists.
  whole,
};

/// By unit.
using Secrets = std::map<std::string, Secret>;

/// A cache of sight results for one game, since they are slow to compute.
struct SightCache {
  /// The plain version's results for pairs of models on a table, by their places and sizes.
  std::map<std::tuple<Spot, Length, Length, Length, Spot, Length, Length>, Perception> on_a_table;
  /// `by_rules` has the rules' results: by the conditions and clouds, then by the pair's `Poise`.
  using Poise = std::tuple<Spot, SideIndex, TraitSet, MarkerSet, Length, Length, Length>;
  std::map<std::string, std::map<std::tuple<Poise, Poise, Relations>, Perception>> by_rules;
};

/// On hexes: adds a counter for each state that the unit may have been in, at its most observant
/// and most visible. With all of them on the board at once, nothing seen at any instant is missed.
/// `target` is the trail of the unit that is looked for.
void add_stances(const Scenario& scenario, const Scene& scene, const std::string& id,
                 const std::vector<Counter>& target, std::vector<Counter>& stances);

struct Reference {
  const Scenario& scenario;
  SeatIndex seat;
  const Secrets& secrets;
  SightCache& looks;
  SideIndex viewer = scenario.side_of(seat);

  /// Whether the seat is told what the unit sees, if only in a patrol's report.
  bool sees_through(const Scene& scene, const std::string& id) const;
  /// For a game whose rules affect sight: the most that the seat can have perceived of a unit that
  /// followed `trail`, and of which it may have remembered any of `found`. `id` is empty if the
  /// unit is not in the scene.
  Perception seen_by_rules(const Scene& scene, const std::string& id,
                           const std::vector<Counter>& trail, Relations found) const;
  /// Whether the unit kept company with one that the seat could see in company.
  bool makes_another_show(const Scene& scene, const std::string& id) const;
  /// Whether the seat had a line to any cloud that the unit made.
  bool could_see_clouds_of(const Scene& scene, const std::string& id) const;

  /// Whether a zone of control, an alarm, or units that could not be brought on, may have shown it.
  bool is_met_by_hand(const Scene& scene, const std::string& id) const;
  /// Whether a secret unit was split or merged.
  bool passes_on_a_secret(const Scene& scene) const;
  /// Whether a unit that is no secret is printed differently, or met different hazards.
  bool have_parted_by_hand(const Scene& first, const Scene& second) const;

  /// Whether the unit is a colleague's that shared a place with the seat's, or became the seat's.
  bool joins_the_viewer(const Scene& scene, const std::string& id) const;
  /// Whether the seat was handed different letters or had different company, or others marched or
  /// waited differently.
  bool have_parted_by_post(const Scene& first, const Scene& second) const;
  /// Whether the seat took over from a colleague.
  bool inherits(const Scene& scene) const;

  /// Whether a secret could be seen in this step, or had a part in something that could.
  bool gives_away(const Scene& scene) const;
  /// Whether the secrets have led the other sides to do different things with their other units,
  /// or make the game end differently.
  bool have_parted(const Scene& first, const Scene& second) const;
  /// Whether a step changed nothing but the secret units.
  bool touches_only_secrets(const Scene& scene) const;
};

}  // namespace vedette::test
