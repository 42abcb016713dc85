#include "rules/umpire/post/letters.hpp"

#include "rules/umpire/disclosure/staffs.hpp"
#include "rules/umpire/post/enclosure.hpp"

namespace vedette {
namespace {

v1::Event filing_of(v1::Letter letter) {
  v1::Event event;
  *event.mutable_letter_filed() = std::move(letter);
  return event;
}

void put_on_the_road(const ResolutionContext& context, const v1::Courier& courier) {
  v1::Event event;
  *event.mutable_courier_changed() = courier;
  context.outbox.to_referee(event);
}

/// Refusing the new letter instead would tell its writer how many have arrived.
void make_room_on_the_road(const ResolutionContext& context, const std::string& writer) {
  const std::vector<v1::Courier>& couriers = context.facts().post().couriers();
  const auto is_the_writers = [&](const v1::Courier& each) {
    return !each.forged() && each.letter().from() == writer;
  };
  if (std::cmp_less(std::ranges::count_if(couriers, is_the_writers), most_couriers)) return;
  discard(context, *std::ranges::find_if(couriers, is_the_writers), v1::LETTER_FATE_ABANDONED);
}

void keep_a_copy(const SenderContext& context, const v1::Letter& letter) {
  context.outbox.to_seat(context.seat, filing_of(letter));
  v1::Staff staff = staff_of(context.scenario(), context.outbox, context.seat);
  staff.set_written(staff.written() + 1);
  tell_of_staff(context.outbox, context.seat, std::move(staff));
}

}  // namespace

void send_letter(const SenderContext& context, const v1::SendLetter& order) {
  const Truth& truth = context.truth();
  const Scenario& scenario = context.scenario();
  v1::Courier courier;
  courier.set_id(static_cast<std::uint32_t>(context.facts().sequence() + 1));
  courier.set_order_id(context.order_id);
  courier.set_forged(context.sender().is_referee());
  const SeatIndex writer =
      courier.forged() ? scenario.find_seat(order.from()).value() : context.seat;
  v1::Letter& letter = *courier.mutable_letter();
  letter.set_from(scenario.seat(writer).name);
  letter.set_to(order.to());
  letter.set_text(order.text());
  letter.set_has_map(order.enclose_map());
  letter.set_sent(truth.moment().turn);
  if (order.enclose_map()) *courier.mutable_enclosure() = map_of(context, writer);

  const SeatIndex reader = reader_of(context, letter);
  const std::optional<UnitIndex> desk = headquarters_of(truth, context.outbox, writer);
  v1::Progress& progress = *courier.mutable_progress();
  *progress.mutable_at() =
      place_of(truth.board(), desk ? truth.counter(*desk).at : truth.board().middle());
  for (const v1::Place& place : order.via())
    *progress.add_goals() = place_of(truth.board(), context.spot_of(place));
  if (const auto goal = last_word_of(context, writer, reader)) *progress.add_goals() = *goal;

  if (!courier.forged()) {
    keep_a_copy(context, letter);
    make_room_on_the_road(context, letter.from());
  }
  put_on_the_road(context, courier);
  const Strings& company = staff_of(scenario, context.outbox, writer).together();
  // A forgery in the name of a seat with no headquarters has nowhere to set out from.
  if (!desk || std::ranges::count(company, scenario.seat(reader).name) > 0)
    hand_to(context, std::move(courier), reader);
}

void handle_letter(const ResolutionContext& context, const v1::HandleLetter& order) {
  v1::Courier courier = *context.facts().post().find_courier(order.courier());
  if (order.has_text()) courier.mutable_letter()->set_text(order.text());
  if (order.drop_map()) {
    courier.clear_enclosure();
    courier.mutable_letter()->clear_has_map();
  }
  courier.set_altered(courier.altered() || order.has_text() || order.drop_map());
  if (order.has_delay()) courier.mutable_progress()->set_delay(order.delay());
  put_on_the_road(context, courier);
  if (order.lose()) {
    discard(context, std::move(courier), v1::LETTER_FATE_LOST);
  } else if (order.deliver() || order.has_give_to()) {
    const SeatIndex seat = order.deliver() ? reader_of(context, courier.letter())
                                           : context.scenario().find_seat(order.give_to()).value();
    hand_to(context, std::move(courier), seat);
  }
}

SeatIndex reader_of(const ResolutionContext& context, const v1::Letter& letter) {
  const PublicRules& public_rules = context.scenario().public_rules;
  return context.scenario().index_of(
      public_rules.in_charge_for(*public_rules.find_seat(letter.to()), context.truth().retired()));
}

void hand_to(const ResolutionContext& context, v1::Courier courier, SeatIndex seat) {
  const Scenario& scenario = context.scenario();
  v1::Letter& letter = *courier.mutable_letter();
  const bool is_captured =
      !scenario.are_friends(scenario.side_of(seat), scenario.side_of(reader_of(context, letter)));
  letter.set_came(context.truth().moment().turn);
  letter.set_read_by(scenario.seat(seat).name);
  if (is_captured) *letter.mutable_taken_at() = courier.progress().at();
  context.outbox.to_seat(seat, filing_of(letter));
  // A courier may be overtaken by a later one.
  const v1::Enclosure& latest = context.outbox.known_to(seat).post().enclosure_from(letter.from());
  if (courier.has_enclosure() && courier.enclosure().turn() >= latest.turn()) {
    v1::Event event;
    *event.mutable_enclosure_read() = courier.enclosure();
    context.outbox.to_seat(seat, event);
  }
  discard(context, std::move(courier),
          is_captured ? v1::LETTER_FATE_CAPTURED : v1::LETTER_FATE_DELIVERED);
}

void discard(const ResolutionContext& context, v1::Courier courier, v1::LetterFate fate) {
  v1::Event event;
  event.mutable_courier_gone()->set_id(courier.id());
  event.mutable_courier_gone()->set_fate(fate);
  context.outbox.to_referee(event);
  context.outbox.to_referee(filing_of(std::move(*courier.mutable_letter())));
}

}  // namespace vedette
