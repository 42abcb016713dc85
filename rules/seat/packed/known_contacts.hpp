#pragma once

#include <utility>
#include <vector>

#include "rules/seat/packed/events.hpp"
#include "rules/seat/place_index.hpp"

namespace vedette {

/// A seat's contacts and its last-known marks, in one array by id: losing a contact only changes
/// its state. Any change invalidates pointers into it.
class KnownContacts {
  using State = KnownContact::State;

 public:
  /// The contacts, or else the marks, in order of id.
  class View {
   public:
    class Iterator {
     public:
      // NOLINTBEGIN(readability-identifier-naming): the standard library fixes these names
      using value_type = KnownContact;
      using difference_type = std::ptrdiff_t;
      // NOLINTEND(readability-identifier-naming)

      Iterator() = default;
      Iterator(const KnownContact* at, const KnownContact* end, State state)
          : at_(at), end_(end), state_(state) {
        while (at_ != end_ && at_->state_ != state_) ++at_;
      }

      const KnownContact& operator*() const { return *at_; }
      const KnownContact* operator->() const { return at_; }
      Iterator& operator++() { return *this = {at_ + 1, end_, state_}; }
      Iterator operator++(int) { return std::exchange(*this, {at_ + 1, end_, state_}); }
      friend bool operator==(const Iterator&, const Iterator&) = default;

     private:
      const KnownContact* at_ = nullptr;
      const KnownContact* end_ = nullptr;
      State state_ = State::present;
    };

    View(const KnownContacts& all, State state) : all_(&all), state_(state) {}

    Iterator begin() const { return from(0); }
    Iterator end() const { return {last(), last(), state_}; }
    /// The first whose id is no lower.
    Iterator from(ContactId id) const { return {all_->lower_bound(id), last(), state_}; }
    std::size_t size() const { return state_ == State::present ? all_->present_ : all_->marked_; }
    bool empty() const { return size() == 0; }
    /// Null if there is none.
    const KnownContact* find(ContactId id) const { return all_->find(id, state_); }
    /// Throws std::out_of_range if there is none.
    const KnownContact& at(ContactId id) const { return all_->at(id, state_); }

   private:
    const KnownContact* last() const { return all_->entries_.data() + all_->entries_.size(); }

    const KnownContacts* all_;
    State state_;
  };

  /// A contact or a mark. It replaces any that has its id.
  void put(KnownContact contact);
  // These throw std::out_of_range if there is no such contact or mark.
  void apply(const packed::ContactMoved& event);
  void apply(const packed::ContactChanged& event);
  void apply(const packed::ContactLost& event);
  void apply(const packed::LastKnownCleared& event);

  View contacts() const { return {*this, State::present}; }
  View marks() const { return {*this, State::marked}; }
  /// On a table: a diameter that no base here has exceeded.
  Length largest_base() const { return largest_base_; }

  // These are as in `Knowledge`.
  const KnownContact* contact_at(Place place) const;
  std::vector<const KnownContact*> contacts_near(const Board& board, Spot spot, Length range) const;
  std::vector<ContactId> marks_at(Place place) const;
  std::vector<ContactId> marks_near(const Board& board, Spot spot, Length range) const {
    return marks_by_place_.near(board, spot, range);
  }

 private:
  const KnownContact* lower_bound(ContactId id) const;
  const KnownContact* find(ContactId id, State state) const;
  const KnownContact& at(ContactId id, State state) const;
  KnownContact& entry(const KnownContact& known) {
    return entries_[static_cast<std::size_t>(&known - entries_.data())];
  }
  void index(const KnownContact& contact);
  void unindex(const KnownContact& contact);
  void drop(KnownContact& contact);

  std::vector<KnownContact> entries_;
  std::uint32_t present_ = 0;
  std::uint32_t marked_ = 0;
  PlaceIndex contacts_by_place_;
  PlaceIndex marks_by_place_;
  Length largest_base_ = 0;
};

}  // namespace vedette
