#pragma once

#include <memory>
#include <vector>

#include "rules/seat/packed/events.hpp"
#include "rules/seat/packed/known_unit.hpp"
#include "rules/seat/place_index.hpp"

namespace vedette {

/// The units that a seat knows as its own. A copy shares their cards, so it costs little more than
/// a `memcpy`. The members that take an id throw std::out_of_range if there is no such unit.
class KnownUnits {
 public:
  using List = std::vector<const KnownUnit*>;
  using Card = std::shared_ptr<const v1::Unit>;

  /// What changes only as units come and go, or are edited. It never does while it is shared.
  struct Deck {
    std::optional<std::uint32_t> find(std::string_view id) const {
      std::optional<std::uint32_t> found;
      by_id.visit_candidates(id, [&](std::uint32_t index) {
        if (std::ranges::equal(ids[index], id, [](char a, char b) { return a == b; }))
          found = index;
      });
      return found;
    }

    std::vector<Card> cards;
    /// Those of the cards, which are three misses of the cache away.
    std::vector<std::string> ids;
    LabelIndex by_id;
  };
  /// Null if there have been no units.
  using SharedDeck = std::shared_ptr<Deck>;

  KnownUnits() = default;
  explicit KnownUnits(const google::protobuf::RepeatedPtrField<v1::Unit>& units);

  /// Replaces the one that has its id, or adds it at the end.
  void place(const v1::Unit& unit);
  void remove(std::string_view id);
  void apply(const packed::UnitMoved& event);
  void apply(const packed::UnitChanged& event);
  void weaken(std::string_view id, std::uint32_t loss) { units_[index_of(id)].strength_ -= loss; }
  /// Null for none.
  void set_march(std::string_view id, const v1::Route* march);
  /// Swaps each card that is just like one of `other`'s for that one, to save memory.
  void share(const SharedDeck& other);
  const SharedDeck& deck() const { return deck_; }

  const std::vector<KnownUnit>& all() const { return units_; }
  /// Null if there is none.
  const KnownUnit* find(std::string_view id) const;
  const KnownUnit& at(std::string_view id) const { return units_[index_of(id)]; }
  /// Whether the event would change nothing.
  bool knows(const packed::UnitChanged& event) const;
  bool has_marchers() const { return marchers_ > 0; }
  /// On a table: a diameter that no base here has exceeded.
  Length largest_base() const { return largest_base_; }

  // These are as in `Knowledge`.
  List at_place(Place place) const;
  List near(const Board& board, Spot spot, Length range) const;
  List attackers() const { return listed(attackers_); }

 private:
  std::uint32_t index_of(std::string_view id) const;
  /// The deck, which no other object now has.
  Deck& own_deck();
  void set_card(std::uint32_t index, Card card);
  void unindex(std::uint32_t index);
  void reindex(std::uint32_t index);
  void note_target(std::uint32_t index);
  List listed(const std::vector<std::uint32_t>& indexes) const;

  SharedDeck deck_;
  std::vector<KnownUnit> units_;
  std::int32_t largest_base_ = 0;
  std::uint32_t marchers_ : 31 = 0;
  bool is_indexed_ : 1 = false;
  /// Without reinforcements that are yet to enter.
  PlaceIndex by_place_;
  /// In ascending order.
  std::vector<std::uint32_t> attackers_;
};

}  // namespace vedette
