#include "tests/server/game/hosted.hpp"

namespace vedette::test {

net::EventLoop Timeline::event_loop() {
  return {[this](std::function<void()> task) { add({}, std::move(task)); },
          [this](Time time, Duration /*jitter*/, std::function<void()> task) {
            add(time - now_, std::move(task));
          },
          [this] { return now_; }};
}

void Timeline::run_until(const std::function<bool()>& condition) {
  while (!condition()) {
    if (tasks_.empty()) throw std::logic_error("the host has nothing more to do");
    const auto next = tasks_.extract(tasks_.begin());
    now_ = std::max(now_, next.key());
    next.mapped()();
  }
}

void Timeline::run_for(Duration time) {
  const Time end = now_ + time;
  run_until([&] { return tasks_.empty() || tasks_.begin()->first > end; });
  now_ = end;
}

void GatedJournal::append(storage::Entry entry, Settled reply) {
  if (is_full) {
    reply(storage::Outcome::refused);
  } else if (holds_appends) {
    held.emplace(std::move(entry), std::move(reply));
  } else {
    const Duration time = append_time * std::ssize(entry.earlier) / 16 + append_time;
    timeline.add(time, [this, entry = std::move(entry), reply = std::move(reply)] {
      ForwardingJournal::append(entry, reply);
    });
  }
}

void GatedJournal::load(std::string game, storage::From from, Found<storage::StoredGame> reply) {
  ForwardingJournal::load(
      std::move(game), from,
      [this, reply = std::move(reply)](storage::Lookup<storage::StoredGame> stored) {
        if (is_damaged) stored.found->checkpoint = "\xff";
        reply(std::move(stored));
      });
}

void GatedJournal::settle(bool kept, storage::Outcome reported) {
  auto [entry, reply] = *std::exchange(held, std::nullopt);
  if (kept) {
    ForwardingJournal::append(entry,
                              [then = reply, reported](storage::Outcome) { then(reported); });
  } else {
    reply(reported);
  }
  timeline.run_for({});
}

void FakePeer::send(std::string frame) {
  REQUIRE(messages.emplace_back().ParseFromString(frame));
  times.push_back(timeline.now());
}

void FakePeer::say(const std::string& text) {
  v1::ClientMessage message;
  parse_text(text, message);
  unread.push_back(message.SerializeAsString());
  read_on();
}

void FakePeer::give(const v1::Order& order) {
  v1::ClientMessage message;
  *message.mutable_order() = order.id().empty() ? with_id(std::to_string(++orders), order) : order;
  unread.push_back(message.SerializeAsString());
  read_on();
}

void FakePeer::read_on() {
  if (busy || unread.empty()) return;
  busy = true;
  const std::string frame = std::move(unread.front());
  unread.pop_front();
  session->receive(frame, false, [this] {
    busy = false;
    if (!unread.empty()) timeline.add({}, [this] { read_on(); });
  });
}

Hosted::Hosted(const Sketch& sketch, Duration delay) {
  host.settings.answer_delay = std::chrono::duration_cast<std::chrono::milliseconds>(delay);
  host.settings.limits.orders_per_second = 1'000'000;
  first = create(sketch);
  join(mover, first, blue);
  join(watcher, first, red);
}

void Hosted::ask_for_a_game(const Sketch& sketch, const std::string& query,
                            v1::CreatedGame& created) {
  net::Request& request = requests_.emplace_back();
  request.method = "POST";
  request.path = "/v1/games";
  request.query = query;
  request.body = sketch.toml();
  service_->answer(request,
                   [&](const net::Response& response) { parse_json(response.body, created); });
}

v1::CreatedGame Hosted::create(const Sketch& sketch, const std::string& query) {
  v1::CreatedGame created;
  ask_for_a_game(sketch, query, created);
  timeline.run_until([&] { return !created.game_id().empty(); });
  return created;
}

void Hosted::hello(FakePeer& peer, const v1::CreatedGame& game, int seat,
                   const std::string& fields) {
  peer.busy = peer.closed = false;
  peer.session = service_->open({game.game_id(), "", false, ""}, peer);
  peer.say("hello { token: '" + game.seats(seat).token() + "' " + fields + " }");
}

void Hosted::join(FakePeer& peer, const v1::CreatedGame& game, int seat,
                  const std::string& fields) {
  const std::size_t before = peer.messages.size();
  hello(peer, game, seat, fields);
  timeline.run_until([&] { return peer.messages.size() > before && !peer.busy; });
}

v1::ServerMessage Hosted::ask(FakePeer& peer, const v1::Order& order) {
  std::size_t next = peer.messages.size();
  peer.give(order);
  for (;; ++next) {
    timeline.run_until([&] { return peer.messages.size() > next; });
    const v1::ServerMessage& message = peer.messages[next];
    if (!message.has_update() || !message.update().order_id().empty()) return message;
  }
}

std::string Hosted::call(const std::string& method, const std::string& path,
                         const std::string& token, const std::string& body) {
  net::Request& request = requests_.emplace_back();
  request.method = method;
  request.path = path;
  request.authorization = "Bearer " + token;
  request.body = body;
  std::optional<std::string> answer;
  service_->answer(request, [&](const net::Response& response) { answer = response.body; });
  timeline.run_until([&] { return answer.has_value(); });
  return *answer;
}

void Hosted::begin_download(const std::string& route, int seat,
                            std::function<void(net::Response)> reply) {
  net::Request& request = requests_.emplace_back();
  request.method = "GET";
  request.path = "/v1/games/" + first.game_id() + "/" + route;
  request.authorization = "Bearer " + first.seats(seat).token();
  service_->answer(request, std::move(reply));
}

std::string Hosted::download(const std::string& route, int seat) {
  std::optional<net::Response> response;
  begin_download(route, seat, [&](net::Response given) { response = std::move(given); });
  timeline.run_until([&] { return response.has_value(); });
  while (response->more) {
    std::optional<std::string> part;
    response->more([&](const std::optional<std::string>& given) { part = given.value(); });
    timeline.run_until([&] { return part.has_value(); });
    if (part->empty()) break;
    response->body += *part;
  }
  return response->body;
}

}  // namespace vedette::test
