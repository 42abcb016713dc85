#include "server/session/holders.hpp"

#include <algorithm>

namespace vedette::host {

bool has_holder(const storage::Access& access, Holder holder) {
  return access.token_hashes.contains(holder.number());
}

bool has_invitations(const storage::Access& access) {
  return std::ranges::any_of(access.token_hashes, [](const auto& entry) {
    return Holder::from_number(entry.first).kind == Holder::Kind::invitation;
  });
}

std::string player_in(const storage::Access& access, std::uint32_t seat) {
  const auto found = access.token_hashes.find(Holder{Holder::Kind::player, seat}.number());
  return found != access.token_hashes.end() ? found->second : "";
}

std::optional<std::uint32_t> seat_of_player(const storage::Access& access,
                                            const std::string& player) {
  for (const auto& [number, id] : access.token_hashes) {
    const Holder holder = Holder::from_number(number);
    if (holder.kind == Holder::Kind::player && id == player) return holder.seat;
  }
  return std::nullopt;
}

void end_link(storage::Access& access, std::uint32_t seat) {
  access.webhooks.erase(seat);
  for (const Holder::Kind kind : {Holder::Kind::seat, Holder::Kind::spectators})
    access.token_hashes.erase(Holder{kind, seat}.number());
}

void vacate_seat(storage::Access& access, std::uint32_t seat) {
  access.webhooks.erase(seat);
  std::erase_if(access.token_hashes,
                [&](const auto& entry) { return Holder::from_number(entry.first).seat == seat; });
}

}  // namespace vedette::host
