#pragma once

#include <chrono>
#include <functional>
#include <string>

#include "vedette/belief.hpp"

namespace vedette {

struct PlayOptions {
  /// How long to go on trying after a connection is lost.
  std::chrono::seconds patience{600};
  /// If set, it is called with a sentence for each piece of news. It is required for an invitation,
  /// since the seat's own link is reported through it.
  std::function<void(const std::string&)> report = nullptr;
};

/// Takes a player's seat on a server, and gives the order that `choose` picks each time that the
/// game waits for it. It resumes after a lost connection, and no order applies twice.
///
/// Throws std::invalid_argument for a bad link, and std::runtime_error if the server refuses the
/// seat or an order, cannot be reached at first, or stays unreachable. Calling it again resumes the
/// game; after an invitation, use the link that was reported.
v1::Result play(const std::string& link, const std::function<v1::Order(Belief&)>& choose,
                const PlayOptions& options = {});

}  // namespace vedette
