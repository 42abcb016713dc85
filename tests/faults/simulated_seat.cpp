#include "tests/faults/simulated_seat.hpp"

#include "rules/seat/wire/wire.hpp"
#include "rules/umpire/history.hpp"
#include "server/session/client.hpp"
#include "tests/support/worlds/orders.hpp"

namespace vedette::test {
namespace {

constexpr std::size_t most_unread_frames = 12;

void insist(bool holds, const std::string& otherwise) {
  if (!holds) throw std::logic_error(otherwise);
}

template <class Key>
void note_once(std::map<Key, std::string>& sent, const Key& key, const std::string& bytes) {
  insist(sent.try_emplace(key, bytes).first->second == bytes, "the server changed its story");
}

std::string order_answered_by(const v1::ServerMessage& message) {
  return message.has_rejection() ? message.rejection().order_id() : message.update().order_id();
}

bool is_refusal_to_store(const v1::ServerMessage& message) {
  return message.rejection().code() == v1::REJECTION_CODE_UNAVAILABLE;
}

}  // namespace

void SimulatedSeat::Line::send(std::string frame) {
  v1::ServerMessage message;
  message.ParseFromString(frame);
  if (is_closed) return;
  is_answered = is_answered || !message.has_update() || !message.update().order_id().empty();
  unread.push_back(message);
  is_closed = unread.size() > most_unread_frames;
  // Checked later: if a check threw here, the host would catch it as an error of its own.
  seat.sent_.push_back(std::move(message));
}

void SimulatedSeat::Line::say(const v1::ClientMessage& message) {
  is_busy = true;
  is_answered = false;
  session->receive(message.SerializeAsString(), false, [this] { is_busy = false; });
}

SimulatedSeat::SimulatedSeat(std::string game_id, SeatIndex seat, std::string token, Random& random)
    : game_id_(std::move(game_id)),
      seat_(seat),
      token_(std::move(token)),
      random_(random),
      slowness_(random.pick(std::array{1, 1, 2, 12})) {}

void SimulatedSeat::step(net::Service& service) {
  lines_.remove_if(
      [](const Line& line) { return line.is_closed && !line.is_busy && line.unread.empty(); });
  if (lines_.empty() || (lines_.back().is_closed && lines_.back().unread.empty())) {
    connect(service);
    return;
  }
  Line& line = lines_.back();
  if (!line.unread.empty()) {
    if (!random_.one_in(slowness_)) return;
    read(line.unread.front());
    line.unread.pop_front();
  } else if (!line.is_busy && !is_resting() && knowledge_ &&
             (line.is_answered || random_.one_in(50))) {
    random_.one_in(6) ? ask_for_the_view() : send_an_order();
  }
}

void SimulatedSeat::hang_up() {
  if (lines_.empty()) return;
  lines_.back().is_closed = true;
  lines_.back().unread.clear();
}

void SimulatedSeat::connect(net::Service& service) {
  Line& line = lines_.emplace_back(*this);
  line.session = service.open({game_id_, "", false, ""}, line);
  v1::ClientMessage message;
  message.mutable_hello()->set_token(token_);
  if (knowledge_ && !random_.one_in(4))
    message.mutable_hello()->set_resume_after(knowledge_->sequence());
  line.say(message);
}

void SimulatedSeat::witness_what_was_sent() {
  for (const v1::ServerMessage& message : std::exchange(sent_, {})) {
    insist(!message.has_error() || message.error().message() == host::storage_failed,
           "the seat was dismissed: " + message.error().message());
    if (message.has_update()) {
      const std::string bytes = message.update().SerializeAsString();
      note_once(updates_sent_, message.update().sequence(), bytes);
      fingerprint_ = 31 * fingerprint_ + std::hash<std::string>()(bytes);
    }
    if (const std::string id = order_answered_by(message);
        !id.empty() && !is_refusal_to_store(message)) {
      note_once(answers_sent_, id, message.SerializeAsString());
    }
    latest_sequence_sent_ =
        std::max({latest_sequence_sent_, message.update().sequence(), message.snapshot().sequence(),
                  message.reply().view().sequence(), message.resumed().sequence()});
  }
}

void SimulatedSeat::read(const v1::ServerMessage& message) {
  if (message.has_snapshot()) {
    knowledge_.emplace(message.snapshot());
    const v1::Briefing& briefing = message.snapshot().briefing();
    if (!player_) {
      player_ = {read_public_rules(briefing), seat_in(briefing.seat()),
                 std::mt19937_64(static_cast<unsigned>(random_.below(1000)))};
    }
  } else if (message.has_update()) {
    insist(message.update().sequence() <= knowledge_.value().sequence() + 1,
           "an update was skipped");
    knowledge_->apply(message.update());
  } else if (message.has_reply()) {
    insist(Knowledge(message.reply().view()).snapshot().SerializeAsString() ==
               knowledge_->snapshot().SerializeAsString(),
           "a reply does not fit the updates before it");
  }
  if (!unanswered_ || order_answered_by(message) != unanswered_->id()) return;
  if (!is_refusal_to_store(message)) {
    answered_.push_back(*std::exchange(unanswered_, std::nullopt));
    return;
  }
  ++refused_;
  if (times_sent_ == 1 && random_.one_in(2))
    given_up_.insert(std::exchange(unanswered_, std::nullopt)->id());
}

void SimulatedSeat::ask_for_the_view() {
  v1::ClientMessage message;
  message.mutable_query()->mutable_view();
  lines_.back().say(message);
}

void SimulatedSeat::send_an_order() {
  v1::ClientMessage message;
  if (!answered_.empty() && random_.one_in(5)) {
    *message.mutable_order() = random_.pick(answered_);
  } else {
    if (!unanswered_) {
      auto& [public_rules, seat, random] = player_.value();
      unanswered_ = with_id(std::to_string(++orders_made_),
                            bot::random_order({public_rules, *knowledge_, seat}, random)
                                .value_or(order_of("chat { text: 'well?' }")));
      times_sent_ = 0;
    }
    ++times_sent_;
    *message.mutable_order() = *unanswered_;
  }
  lines_.back().say(message);
}

void SimulatedSeat::check_against(const record::Archive& stored) const {
  const ArchiveHistory history(stored);
  std::vector<const v1::Update*> updates;
  read_updates(history, seat_, 0, [&](const v1::Update& update, std::uint64_t /*position*/) {
    updates.push_back(&update);
    return true;
  });
  insist(latest_sequence_sent_ <= updates.size(), "a seat was told of an order that is lost");
  for (const auto& [sequence, bytes] : updates_sent_) {
    insist(updates[sequence - 1]->SerializeAsString() == bytes, "an update that was sent is lost");
  }
  std::multiset<std::string> ids;
  for (const record::Entry& entry : stored.entries()) {
    if (entry.seat() == seat_) ids.insert(entry.order().id());
  }
  for (const auto& [id, answer] : answers_sent_)
    insist(ids.count(id) == 1, "an answered order is lost, or doubled");
  for (const std::string& id : given_up_) insist(!ids.contains(id), "a refused order was kept");
  if (!knowledge_) return;
  const v1::Snapshot view = view_at(history, seat_, knowledge_->sequence());
  insist(view.SerializeAsString() == knowledge_->snapshot().SerializeAsString(),
         "a seat's view has drifted");
}

}  // namespace vedette::test
