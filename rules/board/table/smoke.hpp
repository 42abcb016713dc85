#pragma once

// What smoke does to a line between two bases.

#include <vector>

#include "rules/board/table/cloud.hpp"
#include "rules/board/table/tabletop.hpp"

namespace vedette {

bool is_in(const Tabletop& table, const Cloud& cloud, Disc base);

/// A box round the cloud, and round the place that it was fired from.
Box extent_of(const Cloud& cloud);

/// The clouds on a table, indexed by place.
class CloudCover {
 public:
  CloudCover() = default;
  explicit CloudCover(std::vector<Cloud> clouds);

  const std::vector<Cloud>& all() const { return clouds_; }
  /// The clouds that the base is in.
  std::vector<const Cloud*> over(const Tabletop& table, Disc base) const;
  /// Whether every line between the bases goes through smoke that neither is in, nor has made.
  bool lies_between(const Tabletop& table, Disc from, Disc to) const;

 private:
  std::vector<Cloud> clouds_;
  AreaIndex index_;
};

}  // namespace vedette
