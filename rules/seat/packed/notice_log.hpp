#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "vedette/v1/view.pb.h"

namespace vedette {

/// A seat's latest notices. No rule reads them, so they are kept encoded.
class NoticeLog {
 public:
  void add(const v1::Notice& notice);
  /// Oldest first.
  std::vector<v1::Notice> notices() const;

 private:
  /// As fields of a Snapshot.
  std::string encoded_;
  std::vector<std::uint32_t> sizes_;
};

}  // namespace vedette
