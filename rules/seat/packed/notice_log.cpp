#include "rules/seat/packed/notice_log.hpp"

#include "rules/invariant.hpp"
#include "rules/seat/packed/encoder.hpp"

namespace vedette {

void NoticeLog::add(const v1::Notice& notice) {
  constexpr std::size_t longest_log = 200;
  if (sizes_.size() == longest_log) {
    encoded_.erase(0, sizes_.front());
    sizes_.erase(sizes_.begin());
  }
  const std::size_t start = encoded_.size();
  Encoder(encoded_).bytes(v1::Snapshot::kLogFieldNumber, notice.SerializeAsString());
  sizes_.push_back(static_cast<std::uint32_t>(encoded_.size() - start));
}

std::vector<v1::Notice> NoticeLog::notices() const {
  v1::Snapshot snapshot;
  ensure(snapshot.ParseFromString(encoded_), "notices can be read back");
  auto& log = *snapshot.mutable_log();
  return {std::make_move_iterator(log.begin()), std::make_move_iterator(log.end())};
}

}  // namespace vedette
