#pragma once

// The reference: when the rules entitle a side to tell two worlds apart. It asks the plain version
// of sight, and never the umpire. Where it is unsure, it says that they part.

#include <map>
#include <string>
#include <tuple>

#include "tests/secrecy/scene.hpp"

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

/// What the plain version said of pairs of models on one table, by their places and sizes.
using Looks = std::map<std::tuple<Spot, Length, Length, Length, Spot, Length, Length>, Perception>;

struct Reference {
  const Scenario& scenario;
  SideIndex viewer;
  const Secrets& secrets;
  Looks& looks;

  /// Whether a secret could be seen in this step, or had a part in something that could.
  bool gives_away(const Scene& scene) const;
  /// Whether the secrets have led the other sides to do different things with their other units,
  /// or make the game end differently.
  bool have_parted(const Scene& first, const Scene& second) const;
  /// Whether a step has left everything but the secrets as it was.
  bool touches_only_secrets(const Scene& scene) const;
};

}  // namespace vedette::test
