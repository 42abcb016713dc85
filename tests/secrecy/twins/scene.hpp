#pragma once

// What really happened in one step. It is read from the truth, and from nothing that a player is
// told.

#include <map>
#include <set>
#include <string>
#include <vector>

#include "rules/umpire/game.hpp"

namespace vedette::test {

/// A twin may rename a unit with any prefix that ends in this character. No real id contains it.
inline constexpr char end_of_alias = '\t';

/// The side that `Scene::estrange_colleagues_of` gives that side's units to.
inline SideIndex other_than(SideIndex side) {
  return side == 0 ? 1 : 0;
}

/// Units go by their ids in the first world.
struct Scene {
  /// By unit: as it was at the start, after each step or placing, and at the end.
  std::map<std::string, std::vector<Counter>> trails;
  std::vector<Conditions> conditions;
  std::vector<v1::Engagement> engagements;
  /// Moves that halted on meeting another side.
  std::vector<v1::MoveHalted> collisions;
  /// The stacks of sealed attacks, by order id; and those whose attacks were opened in this step.
  std::map<std::string, Spot> sealed_attacks;
  std::set<Spot> declared_from;
  /// The referee's rulings on sight that were in force at any time in the step.
  std::vector<v1::RuleOnSight> rulings;
  /// By unit: who is told what it sees.
  std::map<std::string, std::set<Viewer>> viewers;
  /// By a side's id and a unit's: all that any group of the side remembered of it at any time.
  std::map<std::pair<std::string, std::string>, Relations> finds;
  /// The clouds present at any time, with their makers; and those that lasted the whole step.
  std::set<std::pair<std::string, Cloud>> plumes;
  std::optional<std::set<Cloud>> lasting_clouds;
  /// The units that took a step or came on to the board, or whose bases changed.
  std::set<std::string> movers;
  Length largest_base = 0;
  /// By unit, at the end: what is printed on it that an examiner would see, beside its counter.
  std::map<std::string, std::string> printing;
  /// The units that had a face other than their first up.
  std::set<std::string> flipped;
  /// Those present at any time, by their bytes.
  std::map<std::string, v1::Hazard> hazards;
  struct Edit {
    std::vector<std::string> units;
    /// It splits or merges them.
    bool regroups = false;
  };
  std::vector<Edit> edits;
  /// By a seat's name: the letters that it was handed, with their maps.
  std::map<std::string, std::string> post;
  /// By a seat's name: who was with it, as that changed; and when it began or ceased to wait.
  std::map<std::string, std::string> company;
  std::map<std::string, std::string> waits;
  /// By unit, at the end.
  std::map<std::string, std::string> marches;
  /// By courier: the map that he carries.
  std::map<std::uint32_t, std::string> saddlebags;
  /// The names of the seats that resigned in this step.
  std::vector<std::string> retiring;
  /// With couriers: the units of the viewer's colleagues.
  std::set<std::string> colleagues;
  /// By side.
  std::vector<std::uint64_t> losses;
  bool rejected = false;
  /// Whether the whole step was within deployment.
  bool deploying = true;
  bool game_over = false;

  /// By true id: what is called so here, for a unit that a player has added.
  std::map<std::string, std::string> added;

  /// Records the game's state. Call it once before the step, and once after it.
  void note(const Game& game);
  void note(const Scenario& scenario, const record::Entry& entry);
  /// Call this last. With couriers, it gives the seat's colleagues to another side, so that the
  /// reference looks for them as it does for enemies; but not those that share a place with it.
  void estrange_colleagues_of(const Scenario& scenario, SeatIndex seat);
};

}  // namespace vedette::test
