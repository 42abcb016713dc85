#include "tests/secrecy/twins/seat_recorder.hpp"

#include "rules/umpire/transcript.hpp"

namespace vedette::test {

std::vector<std::string> Outcome::encoded() const {
  std::vector<std::string> bytes;
  bytes.reserve(frames.size() + 1);
  for (const v1::ServerMessage& frame : frames) bytes.push_back(frame.SerializeAsString());
  if (exported) bytes.push_back(exported->SerializeAsString());
  return bytes;
}

SeatRecorder::SeatRecorder(const std::shared_ptr<const Scenario>& scenario,
                           const std::string& secret, SeatIndex viewer, Leak leak)
    : world_(scenario, secret), viewer_(viewer), leak_(std::move(leak)) {}

Outcome SeatRecorder::opening() const {
  Outcome outcome;
  outcome.scene.note(world_.game());
  outcome.scene.estrange_colleagues_of(world_.game().scenario(), viewer_);
  send_snapshot(outcome);
  return outcome;
}

template <class Act>
Outcome SeatRecorder::watch(Act act) {
  Outcome outcome;
  outcome.scene.note(world_.game());
  for (const record::Entry& entry : act()) {
    outcome.scene.note(world_.game().scenario(), entry);
    v1::ServerMessage frame;
    if (entry.has_order() && !entry.has_rejection()) {
      outcome.orders.push_back(
          v1::Order::descriptor()->FindFieldByNumber(entry.order().kind_case())->full_name());
    } else if (entry.seat() == viewer_) {
      *frame.mutable_rejection() = entry.rejection();
      send(frame, outcome);
    }
    for (const record::Told& told : entry.told()) {
      if (told.seat() != viewer_) continue;
      *frame.mutable_update() = told.update();
      send(frame, outcome);
    }
  }
  outcome.scene.note(world_.game());
  outcome.scene.estrange_colleagues_of(world_.game().scenario(), viewer_);
  return outcome;
}

Scene SeatRecorder::still_scene() {
  return watch([] { return std::vector<record::Entry>(); }).scene;
}

Outcome SeatRecorder::play(const Step& step) {
  return watch([&] { return world_.play(step); });
}

Outcome SeatRecorder::play_aside(const Step& step) {
  return watch([&] { return world_.play_aside(step); });
}

void SeatRecorder::ask(const v1::Query& query, Outcome& outcome) const {
  const Game& game = world_.game();
  if (game.is_over() || world_.steps() % 16 == 0) send_snapshot(outcome);
  if (game.is_over()) return;
  v1::ServerMessage frame;
  const ArchiveHistory history(world_.history());
  *frame.mutable_reply() = answer(game, {viewer_}, query, {0, &history});
  send(std::move(frame), outcome);
  if (world_.steps() % 40 != 0) return;
  v1::Export& exported = outcome.exported.emplace();
  for (const SeatIndex seat : seats_in_export(game, {viewer_})) {
    v1::AskReplay question;
    for (bool more = true; more;) {
      const v1::Transcript& page = *exported.add_transcripts() =
          transcript_page(game.scenario(), game.parameters(), history, seat, question,
                          game.knowledge(seat).sequence());
      more = page.more();
      if (more) question.set_after(page.updates().rbegin()->sequence());
    }
  }
}

void SeatRecorder::send(v1::ServerMessage frame, Outcome& outcome) const {
  if (leak_) leak_(world_, viewer_, frame);
  outcome.frames.push_back(std::move(frame));
}

void SeatRecorder::send_snapshot(Outcome& outcome) const {
  v1::ServerMessage frame;
  *frame.mutable_snapshot() = world_.game().snapshot(viewer_);
  send(std::move(frame), outcome);
}

}  // namespace vedette::test
