#pragma once

#include <concepts>
#include <cstdint>
#include <string_view>
#include <vector>

namespace vedette {

/// A hash multimap from labels to numbers, which stores hashes but not the labels. It uses open
/// addressing in one small array: with many games open, each node of a std map is a cache miss.
class LabelIndex {
 public:
  /// A text or a number.
  class Label {
   public:
    template <std::convertible_to<std::string_view> Text>
    Label(const Text& text) : Label(digest_of_text(text)) {}
    explicit Label(std::uint32_t number) {
      // Sequential numbers would otherwise fill runs of slots.
      const std::uint32_t mixed = number * 0x9e3779b1U;
      hash_ = (mixed ^ mixed >> 16U) | 1U << 31U;
    }

    std::uint32_t hash() const { return hash_; }

   private:
    /// FNV-1a, which is the quickest for ids of a few letters.
    static std::uint32_t digest_of_text(std::string_view text) {
      std::uint32_t digest = 0x811c9dc5U;
      for (const char letter : text)
        digest = (digest ^ static_cast<unsigned char>(letter)) * 0x1000193U;
      return digest;
    }

    std::uint32_t hash_;
  };

  void add(Label label, std::uint32_t number);
  /// Does nothing if there is no such entry.
  void remove(Label label, std::uint32_t number);

  /// Lowers by one each number that is above `removed`.
  void close_gap(std::uint32_t removed);

  /// Calls `visit(number)`, in no order, for each entry with this label. Hash collisions can add
  /// false matches, which the caller must check for.
  template <class Visit>
  void visit_candidates(Label label, Visit visit) const {
    if (count_ == 0) return;
    const std::uint32_t hash = label.hash();
    for (std::size_t at = wrapped(hash); slots_[at].hash != 0; at = wrapped(at + 1)) {
      if (slots_[at].hash == hash) visit(slots_[at].number);
    }
  }

  template <class Visit>
  void visit_all(Visit visit) const {
    for (const Slot slot : slots_) {
      if (slot.hash != 0) visit(slot.number);
    }
  }

  std::size_t size() const { return count_; }

 private:
  struct Slot {
    /// 0 if the slot is free.
    std::uint32_t hash = 0;
    std::uint32_t number = 0;
  };

  std::size_t wrapped(std::size_t at) const { return at & (slots_.size() - 1); }
  void put(Slot slot);

  /// The size is a power of two, and at most half are in use. Linear probing: there is no free slot
  /// between an entry and its home slot.
  std::vector<Slot> slots_;
  std::size_t count_ = 0;
};

}  // namespace vedette
