#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "rules/scenario/scenario.hpp"
#include "rules/seat/knowledge.hpp"

namespace vedette::sampling {

/// One seat's view, plus what its transcript reveals about the other sides. This is the only
/// information that a sample is built from.
class Evidence {
 public:
  struct Casualty {
    std::string side;
    /// Empty if it was not examined.
    v1::SeenUnit face;
  };

  /// Throws InputError unless `opening` has a player's briefing.
  explicit Evidence(const v1::Snapshot& opening);

  /// Ignores an update that it already has. Throws InputError if one has been skipped.
  void hear(const v1::Update& update);
  /// Catches up from a later snapshot, for a seat that has missed updates.
  void hear(const v1::Snapshot& later);
  /// Replaces the expected forces. Throws InputError, and changes nothing, if any unit is invalid.
  void expect(std::vector<v1::Unit> forces);

  const std::shared_ptr<const Scenario>& scenario() const { return scenario_; }
  SeatIndex seat() const { return seat_; }
  bool is_refereed() const { return is_refereed_; }
  const Knowledge& view() const { return view_; }

  /// The other sides' assumed starting forces. By default each has a copy of the seat's own,
  /// rotated 180 degrees about the middle of the board.
  const std::vector<v1::Unit>& expected() const { return expected_; }
  /// The lost contacts that no later contact accounts for, oldest first. Unlike the view's
  /// last-known marks, these remain after the place is seen to be empty.
  const std::vector<v1::LastKnown>& lost_contacts() const { return lost_contacts_; }
  const std::vector<Casualty>& fallen() const { return fallen_; }
  /// By side: the strength that it was seen to lose.
  const std::map<std::string, std::uint64_t>& losses() const { return losses_; }

 private:
  void mirror_own_forces();
  void start_from_marks();
  /// Must be called before the event is applied to the view.
  void note(const v1::Event& event);
  void note_found(const v1::Contact& contact);
  void note_change(const v1::Contact& before, const v1::ContactChanged& change);
  void note_fallen(const std::string& side, const v1::SeenUnit* face);

  std::shared_ptr<const Scenario> scenario_;
  SeatIndex seat_;
  bool is_refereed_;
  Knowledge view_;
  std::vector<v1::Unit> expected_;
  std::vector<v1::LastKnown> lost_contacts_;
  std::vector<Casualty> fallen_;
  std::map<std::string, std::uint64_t> losses_;
};

/// How far a unit could go over easy ground, in that many of its turns.
Length range_in(const Scenario& scenario, Movement movement, std::uint32_t turns);

}  // namespace vedette::sampling
