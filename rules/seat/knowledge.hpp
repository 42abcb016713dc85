#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "rules/seat/correspondence.hpp"
#include "rules/seat/packed/known_contacts.hpp"
#include "rules/seat/packed/known_units.hpp"
#include "rules/seat/packed/notice_log.hpp"
#include "rules/seat/sealed_orders.hpp"
#include "vedette/v1/event.pb.h"
#include "vedette/v1/view.pb.h"

namespace vedette {

/// What one seat knows: a snapshot, with every later event applied. The server and the bot share
/// this class, so a seat that joins late gets the same view as one that stayed connected.
class Knowledge {
 public:
  Knowledge() = default;
  /// Copies everything but the briefing.
  explicit Knowledge(const v1::Snapshot& snapshot);

  /// Ignores an update that it has already applied. Each overload throws std::out_of_range on an
  /// event about an unknown unit or contact.
  void apply(const v1::Update& update);
  void apply(const v1::Event& event);
  void apply(const packed::UnitMoved& event) { units_.apply(event); }
  void apply(const packed::UnitChanged& event) { units_.apply(event); }
  void apply(const packed::ContactFound& event);
  void apply(const packed::ContactMoved& event) { contacts_.apply(event); }
  void apply(const packed::ContactChanged& event) { contacts_.apply(event); }
  void apply(const packed::ContactLost& event) { contacts_.apply(event); }
  void apply(const packed::LastKnownCleared& event) { contacts_.apply(event); }
  /// Ends an update whose events were applied one by one, and returns its sequence number.
  std::uint64_t advance() { return ++sequence_; }
  /// Changes nothing that it knows, and saves memory where another's units are like its own.
  void share(const KnownUnits::SharedDeck& other) { units_.share(other); }
  const KnownUnits::SharedDeck& deck() const { return units_.deck(); }

  v1::Snapshot snapshot() const;

  std::uint64_t sequence() const { return sequence_; }
  const v1::Turn& turn() const { return turn_; }
  const std::optional<v1::Result>& result() const { return result_ ? *result_ : no_result; }
  const std::vector<KnownUnit>& units() const { return units_.all(); }
  KnownContacts::View contacts() const { return contacts_.contacts(); }
  KnownContacts::View last_known() const { return contacts_.marks(); }
  ContactId last_contact_id() const { return last_contact_id_; }
  const SealedOrders& sealed() const { return sealed_; }
  std::vector<v1::Notice> log() const { return log_.notices(); }
  const std::vector<v1::Consent>& consents() const { return consents_; }
  const v1::Desk& desk() const { return desk_; }
  const v1::Clouds& clouds() const { return clouds_; }
  const std::vector<v1::Hazard>& hazards() const { return hazards_; }
  const std::vector<v1::Edit>& edits() const { return edits_; }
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
  Length largest_base() const { return std::max(units_.largest_base(), contacts_.largest_base()); }
  bool has_marchers() const { return units_.has_marchers(); }
  /// Whether the event would change nothing.
  bool knows(const packed::UnitChanged& event) const { return units_.knows(event); }

  /// Null if there is none.
  const KnownUnit* unit(std::string_view id) const { return units_.find(id); }
  const v1::Edit* last_edit_by(const std::string& seat) const;
  const KnownContact* contact_at(Place place) const { return contacts_.contact_at(place); }

  // These lists are in the order of `units`, or of ids. Those of units leave out reinforcements
  // that have not entered yet. Those of what is near a spot may include some that are farther off.
  KnownUnits::List units_at(Place place) const { return units_.at_place(place); }
  KnownUnits::List units_near(const Board& board, Spot spot, Length range) const {
    return units_.near(board, spot, range);
  }
  /// Those that have a target.
  KnownUnits::List attackers() const { return units_.attackers(); }
  std::vector<const KnownContact*> contacts_near(const Board& board, Spot spot,
                                                 Length range) const {
    return contacts_.contacts_near(board, spot, range);
  }
  std::vector<ContactId> last_known_at(Place place) const { return contacts_.marks_at(place); }
  std::vector<ContactId> last_known_near(const Board& board, Spot spot, Length range) const {
    return contacts_.marks_near(board, spot, range);
  }

 private:
  static const std::optional<v1::Result> no_result;

  void set_result(const v1::Result& result);
  void add_losses(const KnownUnit& unit, std::uint32_t strength);
  void reset(const v1::Snapshot& snapshot);
  void place_hazard(const v1::Hazard& hazard);
  void remove_hazard(const v1::Hazard& hazard);
  void add_edit(const v1::Edit& edit);
  void undo_edit(const v1::Edit& edit);

  void on(const v1::UnitChanged& event);
  void on(const v1::UnitDestroyed& event);
  void on(const v1::UnitHit& event);
  void on(const v1::MarchChanged& event);
  void on(const v1::Waiting& event);
  void on(const v1::Consent& event);
  void on(const v1::Looks& event);
  void on(const v1::ContactLost& event);

  // Every order reads these, so they are together.
  std::uint64_t sequence_ = 0;
  ContactId last_contact_id_ = 0;
  std::vector<std::string> ready_;
  std::vector<v1::Waiting> waiting_;
  v1::Turn turn_;
  /// Null until the end.
  std::shared_ptr<const std::optional<v1::Result>> result_;
  KnownUnits units_;
  KnownContacts contacts_;
  SealedOrders sealed_;

  std::vector<v1::Losses> losses_;
  NoticeLog log_;
  std::vector<v1::Consent> consents_;
  v1::Desk desk_;
  v1::Clouds clouds_;
  std::vector<v1::Looks> looks_;
  std::vector<v1::Hazard> hazards_;
  std::vector<v1::Edit> edits_;
  Correspondence post_;
};

}  // namespace vedette
