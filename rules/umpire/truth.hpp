#pragma once

#include <memory>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "rules/sight/sight.hpp"
#include "rules/umpire/scenario.hpp"

namespace vedette {

/// A place in the sequence of play.
struct Moment {
  std::uint32_t turn = 1;
  SideIndex side = 0;
  std::uint32_t phase = 0;

  friend bool operator==(Moment, Moment) = default;
};

/// Pairs of enemy units that ran into each other and are still adjacent, each pair both ways round.
using Touches = std::set<std::pair<UnitIndex, UnitIndex>>;

/// The game as it really stands.
class Truth {
 public:
  /// The opening position.
  explicit Truth(const std::shared_ptr<const Scenario>& scenario);
  Truth(std::shared_ptr<const Scenario> scenario, std::vector<Counter> counters, Moment moment,
        Touches touches);

  const Scenario& scenario() const { return *scenario_; }
  const Sight& sight() const { return sight_; }
  const Counter& counter(UnitIndex unit) const { return sight_.counters()[unit]; }
  UnitIndex unit_count() const { return static_cast<UnitIndex>(sight_.counters().size()); }
  Moment moment() const { return moment_; }
  const Touches& touches() const { return touches_; }
  bool is_touching(UnitIndex unit, SideIndex side) const;

  void apply(std::span<const Sight::Change> changes);
  void touch(UnitIndex first, UnitIndex second);
  void set_moment(Moment moment);

  /// The units that some side may make something new of, since this was last called.
  std::vector<Sight::Shift> take_shifts();
  /// Whether the touches have changed since this was last called.
  bool take_touches_changed() { return std::exchange(touches_changed_, false); }

 private:
  void note_touch(UnitIndex first, UnitIndex second);

  std::shared_ptr<const Scenario> scenario_;
  Moment moment_;
  Sight sight_;
  Touches touches_;
  std::vector<Sight::Shift> touch_shifts_;
  bool touches_changed_ = false;
};

}  // namespace vedette
