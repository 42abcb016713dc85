#include "rules/umpire/game.hpp"

#include <stdexcept>

#include <fmt/format.h>

#include "rules/invariant.hpp"
#include "rules/seat/checks/order_check.hpp"
#include "rules/seat/order_kinds.hpp"
#include "rules/seat/unit_ids.hpp"
#include "rules/umpire/referee/corrections.hpp"
#include "rules/umpire/referee/rewind.hpp"
#include "rules/umpire/resolution.hpp"
#include "rules/umpire/state/dice.hpp"
#include "rules/umpire/state/own_view.hpp"
#include "rules/umpire/turn/sequence.hpp"
#include "rules/umpire/turn/turn.hpp"
#include "rules/umpire/turn/waiting.hpp"

namespace vedette {
namespace {

GameParameters settled(const Scenario& scenario, GameParameters parameters) {
  if (scenario.seed) parameters.dice_secret = secret_from_seed(*scenario.seed);
  if (scenario.clock_seconds == 0) parameters.started_ms = 0;
  return parameters;
}

void ensure_answered_once(const EncodedEntry& entry) {
  int answers = entry.rest.has_rejection() ? 1 : 0;
  for (const EncodedUpdate& update : entry.told) {
    const bool is_answer = update.seat == entry.seat && update.order_id == entry.order_id;
    if (is_answer) ++answers;
    ensure(is_answer || !update.events.empty(), "what a seat does not see sends it nothing");
    ensure(is_answer || update.order_id.empty(), "an order's id is told to its sender alone");
  }
  // If the order has no id, its answer cannot be told apart from a later update.
  ensure(answers == 1 || entry.order_id.empty(), "an order has one answer");
  ensure(!entry.rest.has_rejection() || entry.told.empty(), "a rejected order changes nothing");
}

}  // namespace

std::string_view engine_version() {
  return VEDETTE_VERSION;
}

std::string_view rulings_version() {
  return VEDETTE_VERSION "+r2";
}

GameParameters parameters_in(const record::Setup& setup) {
  return {setup.dice_secret(), setup.refereed(), setup.started_ms()};
}

record::PictureFile record_of(const PictureFile& picture) {
  record::PictureFile message;
  message.set_name(picture.name);
  message.set_id(picture.id);
  message.set_media_type(picture.media_type);
  message.set_width(picture.width);
  message.set_height(picture.height);
  return message;
}

std::vector<PictureFile> pictures_in(const record::Setup& setup) {
  std::vector<PictureFile> pictures;
  for (const record::PictureFile& each : setup.pictures())
    pictures.push_back(
        {each.name(), each.id(), each.media_type(), each.width(), each.height(), ""});
  return pictures;
}

Game::Game(const std::shared_ptr<const Scenario>& scenario, GameParameters parameters)
    : scenario_(scenario),
      parameters_(settled(*scenario, std::move(parameters))),
      truth_(scenario, parameters_.dice_secret),
      seats_(opening_knowledge(truth_, parameters_.started_ms, waits_for_claims())),
      greatest_order_ids_(seats_.size()) {
  share_the_referees_cards();
  if (truth_.moment().turn == 0) return;
  // The rules' effects at the start of turn 1 belong to the opening position, so no update is sent.
  EncodedEntry unsent;
  EventOutbox outbox(*scenario, seats_, unsent);
  Disclosure disclosure(truth_, outbox);
  open_first_phase({disclosure, outbox, parameters_.dice_secret, 0, contacts_may_be_stale_});
  disclosure.report_final_states();
}

Game::Game(std::shared_ptr<const Scenario> scenario, GameParameters parameters, Truth truth,
           std::vector<Knowledge> seats)
    : scenario_(std::move(scenario)),
      parameters_(settled(*scenario_, std::move(parameters))),
      truth_(std::move(truth)),
      seats_(std::move(seats)),
      greatest_order_ids_(seats_.size()),
      contacts_may_be_stale_(true) {
  share_the_referees_cards();
}

void Game::share_the_referees_cards() {
  const SeatIndex referee = referee_seat(scenario());
  for (SeatIndex seat = 0; seat < seats_.size(); ++seat) {
    if (seat != referee) seats_[seat].share(seats_[referee].deck());
  }
}

Game::Decks Game::decks() const {
  Decks decks;
  decks.reserve(seats_.size());
  for (const Knowledge& seat : seats_) decks.push_back(seat.deck());
  return decks;
}

void Game::share(const Decks& others) {
  for (SeatIndex seat = 0; seat < seats_.size(); ++seat) seats_[seat].share(others.at(seat));
}

Game Game::restore(const std::shared_ptr<const Scenario>& scenario, GameParameters parameters,
                   const record::Checkpoint& checkpoint, std::span<const record::Entry> entries) {
  ReplayState state(checkpoint);
  if (state.seats.size() != scenario->seat_count()) {
    throw std::runtime_error("the stored game's seats do not fit its scenario");
  }
  for (const record::Entry& entry : entries) state.apply(entry);
  Backlogs backlogs = state.take_backlogs(*scenario);
  Truth truth = truth_from(scenario, state.seats[referee_seat(*scenario)], state.touches,
                           settled(*scenario, parameters).dice_secret);
  Game game(scenario, std::move(parameters), std::move(truth), std::move(state.seats));
  game.backlogs_ = std::move(backlogs);
  game.greatest_order_ids_ = std::move(state.order_ids);
  return game;
}

template <class Act>
void Game::with_context(EncodedEntry& entry, Act act, std::optional<SeatIndex> for_whom) {
  EventOutbox outbox(scenario(), seats_, entry, &backlogs_, for_whom);
  Disclosure disclosure(truth_, outbox);
  const ResolutionContext context{disclosure, outbox, parameters_.dice_secret, entry.rest.time_ms(),
                                  contacts_may_be_stale_};
  act(context);
  run_on(context);
  disclosure.post();
  if (truth_.take_touches_changed()) *entry.rest.mutable_touches() = record_of_touches(truth_);
}

EncodedEntry Game::judge(SeatIndex seat, const v1::Order& order,
                         const OrderContext& order_context) {
  EncodedEntry entry = new_entry(seat, order_context.now_ms);
  entry.set_order(order);
  greatest_order_ids_.note(seat, order.id());
  if (auto rejection = check(seat, order)) {
    *entry.rest.mutable_rejection() = std::move(*rejection);
  } else if (is_for_another_seat(scenario().seat(seat), order)) {
    judge_for_another_seat(order, entry);
  } else if (order.has_rewind()) {
    rewind(order.rewind(), order_context.history, entry);
  } else {
    with_context(entry, [&](const ResolutionContext& context) { resolve(context, seat, order); });
  }
  ensure_answered_once(entry);
  return entry;
}

void Game::judge_for_another_seat(const v1::Order& given, EncodedEntry& entry) {
  const SeatIndex seat = scenario().find_seat(given.seat()).value();
  v1::Order order =
      scenario().public_rules.free_play ? with_own_ids(given, scenario().command_at(seat)) : given;
  order.clear_seat();
  order.clear_assumed_sequence();
  // The referee's own id, or the seat's sequence, could count hidden orders. This id is too long
  // to be a client's.
  const std::string digest = digest_of(
      fmt::format("order\n{}\n{}", seat, knowledge(seat).sequence()), parameters_.dice_secret);
  order.set_id(fmt::format("given by the referee: {:02x}",
                           fmt::join(std::vector<std::uint8_t>(digest.begin(), digest.end()), "")));
  if (auto rejection = check_order(seat_context(seat), order)) {
    rejection->set_order_id(given.id());
    *entry.rest.mutable_rejection() = std::move(*rejection);
    return;
  }
  with_context(
      entry, [&](const ResolutionContext& context) { resolve(context, seat, order); }, seat);
}

std::optional<std::int64_t> Game::deadline_ms() const {
  if (scenario().clock_seconds == 0) return std::nullopt;
  const Knowledge& facts = seats_[referee_seat(scenario())];
  if (facts.turn().deadline_ms() == 0 || is_over() || has_everyone_finished(scenario(), facts)) {
    return std::nullopt;
  }
  return facts.turn().deadline_ms();
}

record::Entry Game::time_out(std::int64_t now_ms) {
  EncodedEntry entry = new_entry(no_seat, now_ms);
  entry.rest.set_timeout(true);
  with_context(entry, end_phase_for_everyone);
  return entry.message();
}

record::Entry Game::claim(SeatIndex seat, bool is_the_last, std::int64_t now_ms) {
  EncodedEntry entry = new_entry(no_seat, now_ms);
  entry.rest.set_claimed_seat(seat);
  if (is_the_last && waits_for_claims() && !is_over()) {
    with_context(entry, [](const ResolutionContext& context) { set_paused(context, false); });
  }
  return entry.message();
}

EncodedEntry Game::new_entry(SeatIndex seat, std::int64_t now_ms) const {
  EncodedEntry entry;
  entry.engine = rulings_version();
  entry.seat = seat;
  if (scenario().clock_seconds > 0) entry.rest.set_time_ms(now_ms);
  return entry;
}

/// A held correction is checked against the board as the earlier corrections will leave it.
std::optional<v1::Rejection> Game::check(SeatIndex seat, const v1::Order& order) const {
  if (!is_held(order, OrderKind::Held::as_correction) ||
      knowledge(seat).desk().corrections().empty() || is_over() ||
      is_for_another_seat(scenario().seat(seat), order)) {
    return check_order(seat_context(seat), order);
  }
  v1::Order unconditional = order;
  unconditional.clear_assumed_sequence();
  if (order.has_assumed_sequence() && order.assumed_sequence() != knowledge(seat).sequence()) {
    return check_order(seat_context(seat), order);
  }
  Game corrected = *this;
  EncodedEntry unsent;
  corrected.with_context(unsent, make_corrections);
  return check_order(corrected.seat_context(seat), unconditional);
}

void Game::rewind(const v1::Rewind& order, const History* history, EncodedEntry& entry) {
  if (history == nullptr) throw std::logic_error("a rewind needs the game's history");
  const SeatIndex referee = referee_seat(scenario());
  ReplayState past = replay_state_at(*history, referee, order.sequence());
  past.take_backlogs(scenario());
  EventOutbox outbox(scenario(), seats_, entry, &backlogs_);
  tell_of_rewind(scenario(), past, entry.rest.time_ms(), outbox);
  outbox.post();
  truth_ = truth_from(scenario_, seats_[referee], past.touches, parameters_.dice_secret);
  *entry.rest.mutable_touches() = past.touches;
  contacts_may_be_stale_ = true;
}

bool Game::may_have_used(SeatIndex seat, const std::string& order_id) const {
  return !greatest_order_ids_.is_greater(seat, order_id);
}

v1::Snapshot Game::snapshot(SeatIndex seat) const {
  v1::Snapshot snapshot = knowledge(seat).snapshot();
  *snapshot.mutable_briefing() = briefing(seat);
  return snapshot;
}

record::Setup Game::setup() const {
  record::Setup setup;
  setup.set_engine(std::string(rulings_version()));
  setup.set_scenario(scenario().text);
  for (const std::string& text : scenario().rule_texts) setup.add_rule_files(text);
  for (const PictureFile& picture : scenario().pictures) *setup.add_pictures() = record_of(picture);
  setup.set_dice_secret(parameters_.dice_secret);
  setup.set_dice_commitment(commitment_to(parameters_.dice_secret));
  setup.set_refereed(parameters_.refereed);
  setup.set_started_ms(parameters_.started_ms);
  return setup;
}

record::Checkpoint Game::checkpoint() const {
  record::Checkpoint checkpoint =
      checkpoint_of(seats_, greatest_order_ids_, record_of_touches(truth_));
  for (const auto& [seat, backlog] : backlogs_) {
    if (backlog.withheld.events().empty()) continue;
    record::SeatState& state = *checkpoint.mutable_seats(static_cast<int>(seat));
    *state.mutable_view() = backlog.told.snapshot();
    *state.mutable_withheld() = backlog.withheld;
  }
  return checkpoint;
}

}  // namespace vedette
