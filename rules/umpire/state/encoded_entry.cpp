#include "rules/umpire/state/encoded_entry.hpp"

#include "rules/invariant.hpp"

namespace vedette {

v1::Update update_in(const std::string& encoded) {
  v1::Update update;
  ensure(update.ParseFromString(encoded), "an update can be read back");
  return update;
}

void EncodedUpdate::encode(Encoder& out) const {
  out.number(v1::Update::kSequenceFieldNumber, sequence);
  out.text(v1::Update::kOrderIdFieldNumber, order_id);
  out.fields(events);
  out.number(v1::Update::kByRefereeFieldNumber, by_referee ? 1 : 0);
}

v1::Update EncodedUpdate::message() const {
  v1::Update update = update_in(events);
  update.set_sequence(sequence);
  update.set_order_id(order_id);
  update.set_by_referee(by_referee);
  return update;
}

EncodedEntry::EncodedEntry(record::Entry entry) : engine(entry.engine()), seat(entry.seat()) {
  if (entry.has_order()) set_order(entry.order());
  for (record::Told& each : *entry.mutable_told()) {
    v1::Update& update = *each.mutable_update();
    told.push_back({each.seat(), update.by_referee(), update.sequence(), update.order_id(), {}});
    update.clear_by_referee();
    update.clear_sequence();
    update.clear_order_id();
    told.back().events = update.SerializeAsString();
  }
  entry.clear_engine();
  entry.clear_seat();
  entry.clear_order();
  entry.clear_told();
  rest = std::move(entry);
}

void EncodedEntry::set_order(const v1::Order& given) {
  order_id = given.id();
  Encoder(order).message(record::Entry::kOrderFieldNumber, [&] { given.AppendToString(&order); });
}

void EncodedEntry::encode(Encoder& out, bool with_told) const {
  out.text(record::Entry::kEngineFieldNumber, engine);
  out.number(record::Entry::kSeatFieldNumber, seat);
  out.fields(order);
  // A rejection would come before these, but an entry never has both.
  for (const EncodedUpdate& update : std::span(told).first(with_told ? told.size() : 0)) {
    out.message(record::Entry::kToldFieldNumber, [&] {
      out.number(record::Told::kSeatFieldNumber, update.seat);
      out.message(record::Told::kUpdateFieldNumber, [&] { update.encode(out); });
    });
  }
  if (rest.ByteSizeLong() > 0) out.fields(rest.SerializeAsString());
}

std::string EncodedEntry::bytes() const {
  constexpr std::size_t usual_overhead = 24;
  std::size_t size = usual_overhead + order.size();
  for (const EncodedUpdate& update : told) size += usual_overhead + update.events.size();
  std::string encoded;
  encoded.reserve(size);
  Encoder out(encoded);
  encode(out, true);
  return encoded;
}

record::Entry EncodedEntry::message() const {
  record::Entry entry;
  ensure(entry.ParseFromString(bytes()), "an entry can be read back");
  return entry;
}

}  // namespace vedette
