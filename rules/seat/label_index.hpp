#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace vedette {

/// Numbers, filed by labels that are kept elsewhere. It is one small array, since with many games
/// open, each node of a standard map would be a miss in the cache.
class LabelIndex {
 public:
  void add(std::string_view label, std::uint32_t number);
  /// If it is there.
  void remove(std::string_view label, std::uint32_t number);

  /// Calls `visit(number)`, in no order, for each that has the label, and rarely for another.
  template <class Visit>
  void visit_candidates(std::string_view label, Visit visit) const {
    if (count_ == 0) return;
    const std::uint32_t hash = hash_of(label);
    for (std::size_t at = wrapped(hash); slots_[at].hash != 0; at = wrapped(at + 1)) {
      if (slots_[at].hash == hash) visit(slots_[at].number);
    }
  }

 private:
  struct Slot {
    /// 0 if it is free.
    std::uint32_t hash = 0;
    std::uint32_t number = 0;
  };

  static std::uint32_t hash_of(std::string_view label);
  std::size_t wrapped(std::size_t at) const { return at & (slots_.size() - 1); }
  void put(Slot slot);

  /// A power of two of them, at most half in use. No free one lies between an item and its hash.
  std::vector<Slot> slots_;
  std::size_t count_ = 0;
};

}  // namespace vedette
