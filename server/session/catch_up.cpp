#include "server/session/catch_up.hpp"

#include "rules/umpire/transcript.hpp"

namespace vedette::host {

std::optional<Messages> updates_between(const History& history, SeatIndex seat, std::uint64_t after,
                                        std::uint64_t last) {
  Messages messages;
  if (after == last) return messages;
  std::size_t bytes = 0;
  read_updates(history, seat, after, [&](const v1::Update& update, std::uint64_t /*position*/) {
    messages.push_back(server_message(update));
    bytes += update.ByteSizeLong();
    return update.sequence() < last && bytes <= page_of_updates_bytes;
  });
  return bytes <= page_of_updates_bytes ? std::optional(std::move(messages)) : std::nullopt;
}

Messages first_view(const Game& game, const History& history, SeatIndex seat,
                    const v1::Hello& hello) {
  const std::uint64_t sequence = game.knowledge(seat).sequence();
  std::optional<Messages> missed;
  if (hello.has_resume_after() && hello.resume_after() <= sequence) {
    missed = updates_between(history, seat, hello.resume_after(), sequence);
  }
  if (missed) {
    missed->emplace(missed->begin())->mutable_resumed()->set_sequence(sequence);
  } else {
    missed.emplace().push_back(server_message(game.snapshot(seat)));
  }
  return std::move(*missed);
}

}  // namespace vedette::host
