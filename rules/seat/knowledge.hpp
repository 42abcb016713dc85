#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "rules/seat/correspondence.hpp"
#include "rules/seat/sealed_orders.hpp"
#include "vedette/v1/event.pb.h"
#include "vedette/v1/view.pb.h"

namespace vedette {

using ContactId = std::uint32_t;

/// What one seat knows: a snapshot, with every later event applied. The server and the bot share
/// this class, so a seat that joins late gets the same view as one that stayed connected.
class Knowledge {
 public:
  Knowledge() = default;
  /// Copies everything but the briefing.
  explicit Knowledge(const v1::Snapshot& snapshot);

  /// Ignores an update that it has already applied. Both overloads throw std::out_of_range on an
  /// event about an unknown unit or contact.
  void apply(const v1::Update& update);
  void apply(const v1::Event& event);
  /// Ends an update whose events were applied one by one, and returns its sequence number.
  std::uint64_t advance() { return ++sequence_; }

  v1::Snapshot snapshot() const;

  std::uint64_t sequence() const { return sequence_; }
  const v1::Turn& turn() const { return turn_; }
  const std::optional<v1::Result>& result() const { return result_; }
  const std::vector<v1::Unit>& units() const { return units_; }
  const std::map<ContactId, v1::Contact>& contacts() const { return contacts_; }
  const std::map<ContactId, v1::LastKnown>& last_known() const { return last_known_; }
  ContactId last_contact_id() const { return last_contact_id_; }
  const SealedOrders& sealed() const { return sealed_; }
  const std::deque<v1::Notice>& log() const { return log_; }
  const std::vector<v1::Consent>& consents() const { return consents_; }
  const v1::Desk& desk() const { return desk_; }
  const v1::Clouds& clouds() const { return clouds_; }
  const std::vector<v1::Hazard>& hazards() const { return hazards_; }
  const std::deque<v1::Edit>& edits() const { return edits_; }
  const Correspondence& post() const { return post_; }
  const std::vector<v1::Waiting>& waiting() const { return waiting_; }
  /// The turn at which the seat's wait ends. 0 if it does not wait.
  std::uint32_t waits_until(const std::string& seat) const;
  bool has_resigned(const std::string& side) const;
  bool has_retired(const std::string& seat) const;
  std::vector<std::string> retired() const {
    return {turn_.retired().begin(), turn_.retired().end()};
  }
  std::uint32_t looks_of(const std::string& side) const;
  bool is_ready(const std::string& seat) const;
  std::uint64_t losses_of(const std::string& side) const;
  /// Whether a sealed order names the unit. A free action does not count.
  bool has_sealed_order(const std::string& unit) const;
  /// On a table: a diameter that no base that the seat has known of exceeds.
  Length largest_base() const { return largest_base_; }

  /// Null if there is none.
  const v1::Unit* unit(const std::string& id) const;
  const v1::Edit* last_edit_by(const std::string& seat) const;
  const v1::Contact* contact_at(const v1::Place& place) const;

  // These lists are in the order of `units`, or of ids. Those of units leave out reinforcements
  // that have not entered yet. Those of what is near a spot may include some that are farther off.
  std::vector<const v1::Unit*> units_at(const v1::Place& place) const;
  std::vector<const v1::Unit*> units_near(const Board& board, Spot spot, Length range) const;
  /// Those that have a target.
  std::vector<const v1::Unit*> attackers() const;
  std::vector<const v1::Contact*> contacts_near(const Board& board, Spot spot, Length range) const;
  std::vector<ContactId> last_known_at(const v1::Place& place) const;
  std::vector<ContactId> last_known_near(const Board& board, Spot spot, Length range) const {
    return last_known_by_place_.near(board, spot, range);
  }

 private:
  /// Throws std::out_of_range if there is no such unit.
  std::uint32_t index_of(const std::string& id) const;
  std::optional<std::uint32_t> find_index(const std::string& id) const;
  /// These two are for the indexes other than that by id.
  void index_unit(std::uint32_t index);
  void unindex_unit(std::uint32_t index);
  void index_contact(const v1::Contact& contact);
  void place_unit(const v1::Unit& placed);
  void remove_unit(const std::string& id);
  void add_losses(const v1::Unit& unit, std::uint32_t strength);
  void reset(const v1::Snapshot& snapshot);
  void note_bases(const v1::Contact& contact);
  void add_contact(v1::Contact contact);
  v1::Contact take_contact(ContactId id);
  void add_last_known(v1::LastKnown mark);
  void place_hazard(const v1::Hazard& hazard);
  void remove_hazard(const v1::Hazard& hazard);
  void add_edit(const v1::Edit& edit);
  void undo_edit(const v1::Edit& edit);

  void on(const v1::UnitMoved& event);
  void on(const v1::UnitChanged& event);
  void on(const v1::UnitDestroyed& event);
  void on(const v1::UnitHit& event);
  void on(const v1::MarchChanged& event);
  void on(const v1::Waiting& event);
  void on(const v1::Notice& event);
  void on(const v1::Consent& event);
  void on(const v1::Looks& event);
  void on(const v1::ContactMoved& event);
  void on(const v1::ContactLost& event);
  void on(const v1::LastKnownCleared& event);

  std::uint64_t sequence_ = 0;
  v1::Turn turn_;
  std::optional<v1::Result> result_;
  std::vector<v1::Unit> units_;
  std::map<ContactId, v1::Contact> contacts_;
  std::map<ContactId, v1::LastKnown> last_known_;
  ContactId last_contact_id_ = 0;
  std::vector<std::string> ready_;
  SealedOrders sealed_;
  std::vector<v1::Losses> losses_;
  std::deque<v1::Notice> log_;
  std::vector<v1::Consent> consents_;
  v1::Desk desk_;
  v1::Clouds clouds_;
  std::vector<v1::Looks> looks_;
  std::vector<v1::Hazard> hazards_;
  std::deque<v1::Edit> edits_;
  std::vector<v1::Waiting> waiting_;
  Correspondence post_;

  LabelIndex unit_by_id_;
  PlaceIndex unit_by_place_;
  std::set<std::uint32_t> attackers_;
  PlaceIndex contact_by_place_;
  PlaceIndex last_known_by_place_;
  Length largest_base_ = 0;
};

}  // namespace vedette
