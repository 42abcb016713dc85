#include "server/session/client.hpp"

namespace vedette::host {

Client::Client(const net::EventLoop& its_loop, net::Peer& peer, const net::Upgrade& upgrade,
               Duration delay)
    : loop(its_loop),
      outbox(std::make_shared<Outbox>(its_loop, peer)),
      encoding(upgrade.text ? Encoding::json : Encoding::binary),
      site(upgrade.site) {
  pace_with(std::make_shared<Pacer>(delay));
}

void Client::answer(Outbox::Content content) {
  if (is_dismissed) return;
  settled = pacer->release_time(start, loop.now());
  outbox->add_answer(settled, std::move(content));
}

void Client::answer(Frames frames) {
  for (std::string& frame : frames) answer(std::move(frame));
}

void Client::reply(std::string frame) {
  // The next request gets the whole delay for its own work.
  start = loop.now();
  if (is_dismissed) return;
  // A late reply still waits for a timer, which has the jitter.
  const Duration least = pacer->jitter() / 8;
  outbox->add_reply(std::max(pacer->release_time(arrival, arrival), start + least),
                    std::move(frame));
}

void Client::reply(const v1::ServerMessage& message) {
  outbox->begin_reply(start);
  reply(encode(message, encoding));
}

void Client::tell(Time cause, std::string frame, std::optional<std::uint64_t> sequence) const {
  if (is_dismissed) return;
  outbox->add_news(pacer->release_time(cause, loop.now()), std::move(frame), sequence);
}

void Client::dismiss(Time cause, v1::ErrorCode code, std::string text) {
  if (std::exchange(is_dismissed, true)) return;
  const Time due = pacer->release_time(cause, loop.now());
  outbox->add_answer(due, encode(error_message(code, std::move(text)), encoding));
  outbox->add_answer(
      due, code == v1::ERROR_CODE_UNAVAILABLE ? net::CloseCode::try_again : net::CloseCode::policy);
}

void Client::pace_with(std::shared_ptr<Pacer> links_pacer) {
  pacer = std::move(links_pacer);
  outbox->set_jitter(pacer->jitter());
}

}  // namespace vedette::host
