#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <unordered_map>

#include "rules/umpire/disclosure/event_outbox.hpp"

namespace vedette::host {

/// Lets open games made from the same files share one scenario, with its map and rules. It holds
/// only weak references. Any thread may use it.
class ScenarioCache {
 public:
  /// Throws if the setup cannot be read.
  std::shared_ptr<const Scenario> scenario_for(const record::Setup& setup);

 private:
  std::mutex mutex_;
  /// By a hash of their files.
  std::unordered_map<std::string, std::weak_ptr<const Scenario>> in_use_;
};

}  // namespace vedette::host
