#pragma once

// Terrain, traits and markers are names in files and on the wire, and bits everywhere else.

#include <algorithm>
#include <bit>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace vedette {

/// A set of up to 64 values of an enumeration.
template <class Tag>
class TagSet {
 public:
  static constexpr std::size_t capacity = 64;

  constexpr TagSet() = default;
  constexpr TagSet(std::initializer_list<Tag> tags) {
    for (const Tag tag : tags) add(tag);
  }

  static constexpr TagSet from_bits(std::uint64_t bits) {
    TagSet set;
    set.bits_ = bits;
    return set;
  }

  static constexpr TagSet all() { return from_bits(~std::uint64_t{0}); }
  /// It, and every tag with a lower value.
  static constexpr TagSet up_to(Tag last) {
    return from_bits((std::uint64_t{2} << static_cast<unsigned>(last)) - 1);
  }

  constexpr std::uint64_t bits() const { return bits_; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr bool has(Tag tag) const { return any_of({tag}); }
  constexpr bool any_of(TagSet other) const { return (bits_ & other.bits_) != 0; }
  /// The member with the lowest value. The set must not be empty.
  constexpr Tag first() const { return static_cast<Tag>(std::countr_zero(bits_)); }
  constexpr void add(Tag tag) { bits_ |= std::uint64_t{1} << static_cast<unsigned>(tag); }

  friend constexpr TagSet operator|(TagSet a, TagSet b) { return from_bits(a.bits_ | b.bits_); }
  friend constexpr TagSet operator&(TagSet a, TagSet b) { return from_bits(a.bits_ & b.bits_); }
  friend constexpr TagSet operator-(TagSet a, TagSet b) { return from_bits(a.bits_ & ~b.bits_); }
  friend constexpr auto operator<=>(TagSet, TagSet) = default;

 private:
  std::uint64_t bits_ = 0;
};

/// The empty set, and a set for each member.
template <class Tag>
std::vector<TagSet<Tag>> none_or_each_of(TagSet<Tag> tags) {
  std::vector<TagSet<Tag>> sets(1);
  for (; !tags.empty(); tags = tags - sets.back()) sets.push_back({tags.first()});
  return sets;
}

/// The names of one kind of tag. A tag's value is its index in the list.
template <class Tag>
struct Vocabulary {
  std::vector<std::string> names;

  const std::string& name(Tag tag) const { return names[static_cast<std::size_t>(tag)]; }

  std::optional<Tag> find(std::string_view name) const {
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) return std::nullopt;
    return static_cast<Tag>(found - names.begin());
  }

  /// Ignores unknown names.
  template <class Names>
  TagSet<Tag> set_of(const Names& wanted) const {
    TagSet<Tag> set;
    for (const auto& each : wanted) {
      if (const auto tag = find(each)) set.add(*tag);
    }
    return set;
  }

  std::vector<std::string> names_in(TagSet<Tag> set) const {
    std::vector<std::string> members;
    visit_names(set, [&](const std::string& each) { members.push_back(each); });
    return members;
  }

  template <class Visit>
  void visit_names(TagSet<Tag> set, Visit visit) const {
    for (; !set.empty() && static_cast<std::size_t>(set.first()) < names.size();
         set = set - TagSet<Tag>{set.first()})
      visit(name(set.first()));
  }
};

}  // namespace vedette
