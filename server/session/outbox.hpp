#pragma once

#include <functional>
#include <list>
#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "server/net/service.hpp"
#include "server/session/pacer.hpp"

namespace vedette::host {

/// Holds a connection's frames until they are due.
///
/// *News* is what others' requests cause. A query is answered as if the news that is not yet due
/// had not happened, and its reply goes ahead of that news. Otherwise a stream of queries would
/// find the moment of a commit. Any other answer comes after all the news so far.
class Outbox : public std::enable_shared_from_this<Outbox> {
 public:
  /// A frame, a close, or something to call when all before it has left.
  using Content = std::variant<std::string, net::CloseCode, std::function<void()>>;

  Outbox(const net::EventLoop& loop, net::Peer& peer) : loop_(loop), peer_(&peer) {}

  /// The connection has ended, so nothing more is sent or called.
  void detach();
  void note_wrong_token() const {
    if (peer_ != nullptr) peer_->note_wrong_token();
  }
  void set_jitter(Duration jitter) { jitter_ = jitter; }

  /// `sequence` is that of an update.
  void add_news(Time due, std::string frame, std::optional<std::uint64_t> sequence);
  void add_answer(Time due, Content content);
  /// Calls `then` once the answers so far have left.
  void after_answers(std::function<void()> then);

  /// Lets through the news that is due by `time`, and holds back the rest until `add_reply`.
  /// Returns the sequence of the first update that is held back.
  std::optional<std::uint64_t> begin_reply(Time time);
  void add_reply(Time due, std::string frame);

 private:
  struct Item {
    Time due;
    Content content;
    std::optional<std::uint64_t> sequence = std::nullopt;
  };

  void add(std::list<Item>& queue, Item item);
  void hand_over(Content content);
  /// The queue whose first item leaves next. Null if nothing may.
  std::list<Item>* next_queue();
  void send_what_is_due();
  void wake_at(Time due);

  const net::EventLoop& loop_;
  net::Peer* peer_;
  Duration jitter_{};
  /// What is settled to leave first, in this order.
  std::list<Item> ahead_;
  std::list<Item> news_;
  bool awaits_reply_ = false;
  /// What the earliest timer is set for, without its jitter.
  std::optional<Time> wakes_for_;
};

}  // namespace vedette::host
