#pragma once

// For tests of dice: many games that differ only in their secrets.

#include <cmath>
#include <set>
#include <string>

#include "rules/umpire/state/dice.hpp"
#include "tests/support/checks.hpp"

namespace vedette::test {

/// A die roll as the server derives it. Tests spell out each roll's `purpose`, since a stored game
/// can be verified only for as long as that string stays the same.
inline int face_of(const std::string& secret, const std::string& purpose, std::uint32_t sides = 6) {
  return static_cast<int>(roll_dice(secret, purpose, 1, sides).front());
}

/// Requires `happens(secret)` to be true of that share of games, within four standard deviations.
template <class Happens>
void check_odds(double share, int games, const Happens& happens) {
  int count = 0;
  for (int seed = 1; seed <= games; ++seed) count += happens(secret_from_seed(seed)) ? 1 : 0;
  CAPTURE(count);
  CHECK(std::abs(count - share * games) <= 4 * std::sqrt(games * share * (1 - share)));
}

/// `trial(secret)` gives the face that came up and whether it succeeded. Every face must come up,
/// and just those from `least` to `most` succeed.
template <class Trial>
void check_every_face(int sides, int least, int most, const Trial& trial) {
  std::set<int> faces;
  const double share = std::max(std::min(most, sides) - least + 1, 0) / static_cast<double>(sides);
  check_odds(share, 15 * sides, [&](const std::string& secret) {
    const std::pair<int, bool> result = trial(secret);
    faces.insert(result.first);
    CAPTURE(result.first);
    CHECK(result.second == (least <= result.first && result.first <= most));
    return result.second;
  });
  CHECK(std::ssize(faces) == sides);
}

/// A scenario's `seed = N` line, for the first seed whose secret satisfies `is_so`.
template <class IsSo>
std::string seed_where(const IsSo& is_so) {
  int seed = 1;
  while (seed < 1000 && !is_so(secret_from_seed(seed))) ++seed;
  REQUIRE(seed < 1000);
  return "seed = " + std::to_string(seed);
}

}  // namespace vedette::test
