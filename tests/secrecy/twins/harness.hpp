#pragma once

// Plays a game and twins of it, which differ only in hidden state. One seat must be sent the same
// bytes in both until the reference says that it may tell them apart. See docs/secrecy.md.

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "tests/secrecy/twins/seat_recorder.hpp"
#include "tests/support/worlds/random_boards.hpp"

namespace vedette::test {

struct Trial {
  /// How many usable twins to look for. It gives up after trying twice as many.
  std::uint64_t twins = 0;
  /// If null, the trial plays random campaigns and the bundled scenarios.
  std::shared_ptr<const Scenario> scenario = nullptr;
  /// Games are numbered from this, and each game's number is its seed.
  std::uint32_t first_game = 1;
  Leak leak = nullptr;
  /// To play only this kind of random campaign.
  Sketch (*campaign)(Random&) = nullptr;
  /// The trial goes on to this many twins while some kind of message or order has yet to come up,
  /// or most steps were before contact.
  std::uint64_t patience = 0;
};

struct Findings {
  std::uint64_t games = 0;
  std::uint64_t tried = 0;
  /// The twins that differed from their game, and were compared for at least 20 steps.
  std::uint64_t usable = 0;
  std::uint64_t steps = 0;
  std::uint64_t steps_in_contact = 0;
  /// Coverage of the steps compared: the kinds of message and order, by their names in the schema,
  /// and the ways in which twins differed.
  std::map<std::string, std::uint64_t> seen;
  std::vector<std::string> leaks;

  void add(const Findings& other);
};

/// It stops early if it finds a leak.
Findings look_for_leaks(const Trial& trial);

/// The leaks, and each way in which the trial was too weak to count. Empty if it passed.
std::vector<std::string> faults_in(const Trial& trial, const Findings& findings);

}  // namespace vedette::test
