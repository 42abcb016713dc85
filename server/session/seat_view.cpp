#include "server/session/seat_view.hpp"

#include "rules/invariant.hpp"
#include "vedette/v1/connection.pb.h"

namespace vedette::host {

bool SeatView::add_update(std::uint64_t sequence, const std::string& frame) {
  constexpr std::size_t most_unused_bytes = 64U << 10U;
  unused_.push_back(frame);
  last_sequence_ = sequence;
  unused_bytes_ += frame.size();
  return unused_bytes_ <= most_unused_bytes;
}

std::vector<std::string> SeatView::take_updates(std::optional<std::uint64_t> before) {
  const auto end =
      unused_.end() - static_cast<std::ptrdiff_t>(before ? last_sequence_ + 1 - *before : 0);
  std::vector<std::string> taken(std::make_move_iterator(unused_.begin()),
                                 std::make_move_iterator(end));
  unused_.erase(unused_.begin(), end);
  for (const std::string& frame : taken) unused_bytes_ -= frame.size();
  return taken;
}

void SeatView::apply(const std::vector<std::string>& frames) {
  v1::ServerMessage message;
  for (const std::string& frame : frames) {
    ensure(message.ParseFromString(frame), "an update can be read back");
    knowledge_.apply(message.update());
  }
}

}  // namespace vedette::host
