#include "rules/seat/packed/known_units.hpp"

#include <stdexcept>
#include <utility>

namespace vedette {
namespace {

/// Among so few, an index of places would cost more to keep than it saves.
constexpr std::size_t most_to_scan = 128;

bool are_equal(const v1::Unit& first, const v1::Unit& second) {
  return &first == &second || first.SerializeAsString() == second.SerializeAsString();
}

}  // namespace

KnownUnits::KnownUnits(const google::protobuf::RepeatedPtrField<v1::Unit>& units) {
  units_.reserve(static_cast<std::size_t>(units.size()));
  for (const v1::Unit& unit : units) place(unit);
}

void KnownUnits::place(const v1::Unit& unit) {
  KnownUnit placed(unit);
  auto card = std::make_shared<v1::Unit>(unit);
  card->clear_at();
  card->clear_target();
  card->clear_movement_left();
  card->clear_facing();
  card->clear_strength();
  card->clear_attempts();
  card->clear_stirred();
  const auto [leading, others] = packed::split_markers(unit.markers());
  placed.set_leading_markers(leading);
  card->mutable_markers()->Assign(others.begin(), others.end());

  const KnownUnit* known = find(unit.id());
  const auto index =
      static_cast<std::uint32_t>(known == nullptr ? std::ssize(units_) : known - units_.data());
  if (known == nullptr) {
    own_deck().by_id.add(unit.id(), index);
    deck_->cards.emplace_back();
    deck_->ids.push_back(unit.id());
    units_.push_back(placed);
    set_card(index, std::move(card));
  } else {
    unindex(index);
    placed.card_ = known->card_;
    units_[index] = placed;
    if (!are_equal(*card, *placed.card_)) set_card(index, std::move(card));
  }
  if (!is_indexed_ && units_.size() > most_to_scan) {
    is_indexed_ = true;
    for (std::uint32_t each = 0; each < units_.size(); ++each) reindex(each);
  } else {
    reindex(index);
  }
  note_target(index);
  largest_base_ = std::max(largest_base_, static_cast<std::int32_t>(length_of(unit.base())));
}

void KnownUnits::remove(std::string_view id) {
  const std::uint32_t index = index_of(id);
  if (units_[index].has_march()) --marchers_;
  unindex(index);
  by_place_.close_gap(index);
  std::erase(attackers_, index);
  for (std::uint32_t& each : attackers_) each -= each > index ? 1 : 0;
  units_.erase(units_.begin() + index);
  Deck& deck = own_deck();
  deck.by_id.remove(id, index);
  deck.by_id.close_gap(index);
  deck.ids.erase(deck.ids.begin() + index);
  deck.cards.erase(deck.cards.begin() + index);
}

void KnownUnits::apply(const packed::UnitMoved& event) {
  const std::uint32_t index = index_of(event.id);
  KnownUnit& unit = units_[index];
  unindex(index);
  unit.at_ = event.to;
  unit.set_movement_left(event.movement_left);
  reindex(index);
}

void KnownUnits::apply(const packed::UnitChanged& event) {
  const std::uint32_t index = index_of(event.id);
  KnownUnit& unit = units_[index];
  unit.set_leading_markers(event.leading_markers);
  unit.set_movement_left(event.movement_left);
  unit.attempts_ = event.attempts;
  unit.set_facing(event.facing);
  unit.stirred_ = event.stirred;
  if (std::exchange(unit.target_, event.target) != event.target) note_target(index);
  if (std::ranges::equal(unit.card_->markers(), event.other_markers) &&
      unit.waypoint() == event.waypoint && unit.top_rank() == event.top_rank)
    return;
  auto card = std::make_shared<v1::Unit>(*unit.card_);
  card->mutable_markers()->Assign(event.other_markers.begin(), event.other_markers.end());
  card->set_top_rank(event.top_rank);
  card->set_waypoint(event.waypoint);
  set_card(index, std::move(card));
}

bool KnownUnits::knows(const packed::UnitChanged& event) const {
  const KnownUnit& unit = at(event.id);
  return unit.leading_markers() == event.leading_markers &&
         unit.movement_left() == event.movement_left && unit.top_rank() == event.top_rank &&
         unit.target_ == event.target && unit.attempts_ == event.attempts &&
         unit.facing() == event.facing && unit.stirred_ == event.stirred &&
         unit.waypoint() == event.waypoint &&
         std::ranges::equal(unit.card_->markers(), event.other_markers);
}

void KnownUnits::set_march(std::string_view id, const v1::Route* march) {
  const std::uint32_t index = index_of(id);
  auto card = std::make_shared<v1::Unit>(*units_[index].card_);
  card->clear_march();
  if (march != nullptr) *card->mutable_march() = *march;
  set_card(index, std::move(card));
}

void KnownUnits::share(const SharedDeck& other) {
  if (!deck_ || !other) return;
  for (std::uint32_t index = 0; index < units_.size(); ++index) {
    const v1::Unit& own = *units_[index].card_;
    const std::optional<std::uint32_t> like = other->find(own.id());
    if (like && are_equal(*other->cards[*like], own)) set_card(index, other->cards[*like]);
  }
  if (deck_->cards == other->cards) deck_ = other;
}

const KnownUnit* KnownUnits::find(std::string_view id) const {
  const std::optional<std::uint32_t> index = deck_ ? deck_->find(id) : std::nullopt;
  return index ? &units_[*index] : nullptr;
}

KnownUnits::List KnownUnits::at_place(Place place) const {
  List stack;
  if (!is_indexed_) {
    for (const KnownUnit& unit : units_) {
      if (unit.at_ == place && unit.arrives() == 0) stack.push_back(&unit);
    }
    return stack;
  }
  by_place_.visit_at(place, [&](std::uint32_t index) {
    if (units_[index].at_ == place) stack.push_back(&units_[index]);
  });
  std::ranges::sort(stack);
  return stack;
}

KnownUnits::List KnownUnits::near(const Board& board, Spot spot, Length range) const {
  if (is_indexed_) return listed(by_place_.near(board, spot, range));
  if (range < whole_length && !board.is_table())
    return board.contains(spot) ? at_place({board, spot}) : List();
  List found;
  for (const KnownUnit& unit : units_) {
    const std::optional<Spot> at = unit.at_.spot_on(board);
    if (at && board.are_within(range, {spot}, {*at}) && unit.arrives() == 0) found.push_back(&unit);
  }
  return found;
}

std::uint32_t KnownUnits::index_of(std::string_view id) const {
  const KnownUnit* found = find(id);
  if (found == nullptr) throw std::out_of_range("there is no such unit");
  return static_cast<std::uint32_t>(found - units_.data());
}

KnownUnits::Deck& KnownUnits::own_deck() {
  if (!deck_) deck_ = std::make_shared<Deck>();
  // Dropping the extra reference orders this thread after any other that has dropped its own.
  if (std::shared_ptr(deck_).use_count() > 2) deck_ = std::make_shared<Deck>(*deck_);
  return *deck_;
}

void KnownUnits::set_card(std::uint32_t index, Card card) {
  if (const Card& old = deck_->cards[index]; old && old->has_march()) --marchers_;
  if (card->has_march()) ++marchers_;
  units_[index].card_ = card.get();
  own_deck().cards[index] = std::move(card);
}

void KnownUnits::unindex(std::uint32_t index) {
  if (is_indexed_) by_place_.remove(units_[index].at_, index);
}

void KnownUnits::reindex(std::uint32_t index) {
  if (is_indexed_ && units_[index].arrives() == 0) by_place_.add(units_[index].at_, index);
}

void KnownUnits::note_target(std::uint32_t index) {
  const auto found = std::ranges::lower_bound(attackers_, index);
  const bool is_listed = found != attackers_.end() && *found == index;
  if (units_[index].has_target() && !is_listed) attackers_.insert(found, index);
  if (!units_[index].has_target() && is_listed) attackers_.erase(found);
}

KnownUnits::List KnownUnits::listed(const std::vector<std::uint32_t>& indexes) const {
  List found;
  found.reserve(indexes.size());
  for (const std::uint32_t index : indexes) found.push_back(&units_[index]);
  return found;
}

}  // namespace vedette
