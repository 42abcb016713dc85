#include "rules/formats/vassal/muster.hpp"

#include <algorithm>

namespace vedette::vassal {
namespace {

using Looks = std::pair<std::string, std::string>;

Looks looks_of(const Piece& piece) {
  const bool is_all_layers =
      piece.image.empty() && !piece.layers.empty() && !piece.layers[0].images.empty();
  return {piece.name, is_all_layers ? piece.layers[0].images[0] : piece.image};
}

/// Finds the slot that a piece came from. One in a palette is best, for its folders.
class SlotIndex {
 public:
  explicit SlotIndex(const Module& module) {
    for (const Slot& slot : module.slots) {
      if (!slot.piece.slot_id.empty()) by_id_.try_emplace(slot.piece.slot_id, &slot);
      const Slot*& known = by_looks_[looks_of(slot.piece)];
      if (known == nullptr || (slot.is_in_a_palette && !known->is_in_a_palette)) known = &slot;
    }
  }

  const Slot* slot_of(const Piece& piece) const {
    const auto own = by_id_.find(piece.slot_id);
    const auto alike = by_looks_.find(looks_of(piece));
    if (alike == by_looks_.end()) return own == by_id_.end() ? nullptr : own->second;
    if (own == by_id_.end()) return alike->second;
    // An id may have been given to another slot since the game was saved.
    const bool is_apt = own->second->is_in_a_palette && own->second->piece.name == piece.name;
    return is_apt || !alike->second->is_in_a_palette ? own->second : alike->second;
  }

 private:
  std::map<std::string, const Slot*> by_id_;
  std::map<Looks, const Slot*> by_looks_;
};

Counter counter_of(const Piece& piece, const SlotIndex& slots, const ModuleMap* map) {
  Counter counter;
  counter.piece = &piece;
  counter.slot = slots.slot_of(piece);
  counter.map = map;
  if (map != nullptr) counter.found_in = map->name;
  return counter;
}

void put_at(Counter& counter, Pixel at, const Layout& layout) {
  const Site site = layout.site_at(at);
  if (site.board != nullptr && !counter.is_in_a_deck) counter.at = at;
  if (site.zone != nullptr && !site.zone->name.empty()) counter.found_in = site.zone->name;
}

std::vector<Counter> from_saved_game(const Module& module, const SavedGame& game,
                                     const Layout& layout, const SlotIndex& slots) {
  std::map<std::string, const ModuleMap*> maps;
  for (const ModuleMap& map : module.maps) maps.try_emplace(map.name, &map);
  std::vector<Counter> counters;
  for (const auto& [piece, is_in_a_deck] : game.pieces) {
    Counter& counter = counters.emplace_back(counter_of(piece, slots, maps[piece.map]));
    counter.is_in_a_deck = is_in_a_deck;
    if (piece.map == layout.map().name) put_at(counter, piece.at, layout);
  }
  return counters;
}

std::vector<Counter> from_piles(const Module& module, Layout& layout, const SlotIndex& slots,
                                Findings& findings) {
  std::vector<Counter> counters;
  Counts unknown_labels;
  Counts other_boards;
  const auto add = [&](const ModuleMap& map, const Pile& pile) {
    const bool is_here = &map == &layout.map();
    const auto at = is_here ? layout.place_of(pile, unknown_labels) : std::nullopt;
    // A map's boards are often its scenarios, each with its own stacks.
    const bool is_idle =
        is_here ? !at
                : !pile.board.empty() && map.boards.size() > 1 && pile.board != map.boards[0].name;
    if (is_idle) {
      other_boards[pile.board] += pile.slots.size();
      return;
    }
    for (const std::size_t index : pile.slots) {
      const Slot& own = module.slots[index];
      Counter& counter = counters.emplace_back(counter_of(own.piece, slots, &map));
      if (counter.slot == nullptr || !counter.slot->is_in_a_palette) counter.slot = &own;
      counter.is_in_a_deck = pile.is_a_deck;
      if (at) put_at(counter, *at, layout);
    }
  };
  for (const ModuleMap& map : module.maps) {
    for (const Pile& pile : map.piles) add(map, pile);
  }
  findings.omit("Counters that start only on other boards", other_boards);
  if (!unknown_labels.empty()) {
    findings.guesses.push_back("The board has no place called " + list_of(unknown_labels) +
                               ", so stacks that start there went by their pixels.");
  }
  return counters;
}

}  // namespace

std::vector<Counter> muster(const Module& module, const std::optional<SavedGame>& game,
                            Layout& layout, Findings& findings) {
  const SlotIndex slots(module);
  std::vector<Counter> counters = game ? from_saved_game(module, *game, layout, slots)
                                       : from_piles(module, layout, slots, findings);
  std::set<Looks> present;
  for (const Counter& counter : counters) {
    present.insert(looks_of(*counter.piece));
    if (counter.slot != nullptr) present.insert(looks_of(counter.slot->piece));
  }
  // Authors hide the palettes that players have no use for, but some hide them all.
  const auto is_offered = [](const Slot& slot) {
    return slot.is_in_a_palette && !slot.is_in_a_hidden_palette;
  };
  const bool hides_all = std::ranges::none_of(module.slots, is_offered);
  for (const Slot& slot : module.slots) {
    if (!(hides_all ? slot.is_in_a_palette : is_offered(slot))) continue;
    if (present.contains(looks_of(slot.piece))) continue;
    Counter& counter = counters.emplace_back();
    counter.piece = &slot.piece;
    counter.slot = &slot;
    counter.is_from_the_palette = true;
  }
  return counters;
}

void exclude_other_armies(std::vector<Counter>& counters) {
  std::array<std::size_t, 2> units{};
  std::set<std::size_t> sides_set_up;
  for (const Counter& counter : counters) {
    if (!counter.side) continue;
    ++units.at(counter.is_from_the_palette ? 1 : 0);
    if (!counter.is_from_the_palette) sides_set_up.insert(*counter.side);
  }
  if (sides_set_up.size() < 2 || units[1] <= units[0]) return;
  for (Counter& counter : counters) {
    if (!counter.side || !counter.is_from_the_palette) continue;
    counter.side.reset();
    counter.exclusion = Exclusion::not_in_setup;
    counter.reason = "it is not in this set-up";
    counter.is_doubtful = false;
  }
}

}  // namespace vedette::vassal
