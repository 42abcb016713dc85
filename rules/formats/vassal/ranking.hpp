#pragma once

#include <functional>
#include <map>
#include <vector>

namespace vedette::vassal {

/// Puts those with the highest key first, and keeps the order of equals. Clang warns of a
/// deprecated call within GCC 12's `stable_sort`.
template <class Item, class Key>
void rank_by(std::vector<Item>& items, const Key& key) {
  std::multimap<std::decay_t<std::invoke_result_t<Key, Item&>>, Item, std::greater<>> ranked;
  for (Item& item : items) {
    auto rank = std::invoke(key, item);
    ranked.emplace(std::move(rank), std::move(item));
  }
  items.clear();
  for (auto& [rank, item] : ranked) items.push_back(std::move(item));
}

}  // namespace vedette::vassal
