#include "server/session/outbox.hpp"

#include <algorithm>

namespace vedette::host {

void Outbox::detach() {
  peer_ = nullptr;
  ahead_.clear();
  news_.clear();
}

void Outbox::add_news(Time due, std::string frame, std::optional<std::uint64_t> sequence) {
  add(news_, {due, std::move(frame), sequence});
}

void Outbox::add_answer(Time due, Content content) {
  ahead_.splice(ahead_.end(), news_);
  add(ahead_, {due, std::move(content)});
}

void Outbox::after_answers(std::function<void()> then) {
  add(ahead_, {Time(), std::move(then)});
}

std::optional<std::uint64_t> Outbox::begin_reply(Time time) {
  const auto held = std::ranges::find_if(news_, [&](const Item& item) { return item.due > time; });
  ahead_.splice(ahead_.end(), news_, news_.begin(), held);
  awaits_reply_ = true;
  return news_.empty() ? std::nullopt : news_.front().sequence;
}

void Outbox::add_reply(Time due, std::string frame) {
  awaits_reply_ = false;
  add(ahead_, {due, std::move(frame)});
}

void Outbox::add(std::list<Item>& queue, Item item) {
  if (peer_ == nullptr) return;
  if (ahead_.empty() && news_.empty() && !awaits_reply_ && item.due <= loop_.now()) {
    hand_over(std::move(item.content));
    return;
  }
  queue.push_back(std::move(item));
  send_what_is_due();
}

void Outbox::hand_over(Content content) {
  if (auto* const frame = std::get_if<std::string>(&content)) {
    peer_->send(std::move(*frame));
  } else if (const auto* const code = std::get_if<net::CloseCode>(&content)) {
    peer_->close(*code);
  } else {
    std::get<std::function<void()>>(content)();
  }
}

std::list<Outbox::Item>* Outbox::next_queue() {
  if (!ahead_.empty()) return &ahead_;
  return awaits_reply_ || news_.empty() ? nullptr : &news_;
}

void Outbox::send_what_is_due() {
  while (std::list<Item>* const queue = next_queue()) {
    const Time due = queue->front().due;
    // What has a timer waits for it, or adding the next item would show when that was ready.
    if (wakes_for_ && *wakes_for_ <= due) return;
    if (due > loop_.now()) {
      wake_at(due);
      return;
    }
    Content content = std::move(queue->front().content);
    queue->pop_front();
    hand_over(std::move(content));
  }
}

void Outbox::wake_at(Time due) {
  wakes_for_ = due;
  loop_.post_at(due, jitter_, [weak = weak_from_this(), due] {
    const auto outbox = weak.lock();
    if (!outbox || outbox->wakes_for_ != due) return;
    outbox->wakes_for_.reset();
    outbox->send_what_is_due();
  });
}

}  // namespace vedette::host
