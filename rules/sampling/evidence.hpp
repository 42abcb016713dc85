#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "rules/scenario/scenario.hpp"
#include "rules/seat/knowledge.hpp"

namespace vedette::sampling {

/// One seat's view, and what its transcript adds to that about the other sides. It is all that a
/// sample is made from.
class Evidence {
 public:
  struct Casualty {
    std::string side;
    /// Empty if it was not examined.
    v1::SeenUnit face;
  };

  /// Throws InputError unless it has a player's briefing.
  explicit Evidence(const v1::Snapshot& opening);

  /// Passes over an update that it has had. Throws InputError if one has been missed.
  void hear(const v1::Update& update);
  /// For a seat that has missed updates.
  void hear(const v1::Snapshot& later);
  /// Replaces the expected forces. Throws InputError, and changes nothing, if any does not fit.
  void expect(std::vector<v1::Unit> forces);

  const std::shared_ptr<const Scenario>& scenario() const { return scenario_; }
  SeatIndex seat() const { return seat_; }
  bool is_refereed() const { return is_refereed_; }
  const Knowledge& view() const { return view_; }

  /// What the other sides are taken to have started with. Unless it is told better, each has the
  /// seat's own forces, turned about the middle of the board.
  const std::vector<v1::Unit>& expected() const { return expected_; }
  /// The contacts that were lost, and that no later one accounts for, oldest first. Unlike the
  /// view's marks, these outlast a look at the place.
  const std::vector<v1::LastKnown>& at_large() const { return at_large_; }
  const std::vector<Casualty>& fallen() const { return fallen_; }
  /// By side: the strength that it was seen to lose.
  const std::map<std::string, std::uint64_t>& losses() const { return losses_; }

 private:
  void mirror_own_forces();
  void start_from_marks();
  /// Before the view has it.
  void note(const v1::Event& event);
  void note_found(const v1::Contact& contact);
  void note_change(const v1::Contact& before, const v1::ContactChanged& change);
  void note_fallen(const std::string& side, const v1::SeenUnit* face);

  std::shared_ptr<const Scenario> scenario_;
  SeatIndex seat_;
  bool is_refereed_;
  Knowledge view_;
  std::vector<v1::Unit> expected_;
  std::vector<v1::LastKnown> at_large_;
  std::vector<Casualty> fallen_;
  std::map<std::string, std::uint64_t> losses_;
};

/// How far a unit could go over easy ground, in that many of its turns.
Length range_in(const Scenario& scenario, Movement movement, std::uint32_t turns);

}  // namespace vedette::sampling
