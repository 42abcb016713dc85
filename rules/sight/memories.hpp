#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "rules/sight/groups.hpp"

namespace vedette {

/// What a group has found out about one enemy unit. The unit's owner is never told of it.
struct Memory {
  bool spotted = false;
  /// It has been spotted at some time.
  bool known = false;
  bool examined = false;
  /// In per cent.
  std::optional<int> strength_error;
  std::optional<Point> displacement;
  bool tracked = false;
  /// The d100 behind `strength_error`, negative if it understates. 0 if there is none.
  int report_die = 0;

  friend bool operator==(const Memory&, const Memory&) = default;
};

/// Every memory that is not blank, in one list: by unit, then by group. The referee's desk has the
/// same list, and is kept in step by the splices.
class Memories {
 public:
  struct Entry {
    UnitIndex unit;
    GroupIndex group;
    Memory memory;
  };

  /// Takes out the entry at `index` if `removes`, and puts `entry` there unless it is blank.
  struct Splice {
    std::uint32_t index;
    bool removes;
    Entry entry;
  };

  Memories() = default;
  /// `entries` may be in any order.
  Memories(std::vector<Entry> entries, const Groups& groups);

  std::span<const Entry> all() const { return entries_; }
  std::span<const Entry> of(UnitIndex unit) const;
  Memory of(GroupIndex group, UnitIndex unit) const;

  void set(const Entry& entry, const Groups& groups);
  /// Those since the last call, in order.
  std::vector<Splice> take_splices() { return std::exchange(splices_, {}); }

 private:
  std::vector<Entry> entries_;
  std::vector<Splice> splices_;
};

}  // namespace vedette
