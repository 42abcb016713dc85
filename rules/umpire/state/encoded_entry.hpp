#pragma once

#include <string>
#include <vector>

#include "rules/scenario/scenario.hpp"
#include "rules/seat/packed/encoder.hpp"
#include "rules/umpire/state/record.hpp"

namespace vedette {

/// From its fields.
v1::Update update_in(const std::string& encoded);

/// A `record::Told`, with its events encoded. The socket and the journal both take these bytes.
struct EncodedUpdate {
  /// Writes the fields of a `v1::Update`.
  void encode(Encoder& out) const;
  v1::Update message() const;

  SeatIndex seat = 0;
  bool by_referee = false;
  std::uint64_t sequence = 0;
  std::string order_id;
  /// As fields of a `v1::Update`.
  std::string events;
};

/// A `record::Entry`, as a game makes it.
struct EncodedEntry {
  EncodedEntry() = default;
  explicit EncodedEntry(record::Entry entry);

  /// With `told`, these are the bytes of `message`.
  void encode(Encoder& out, bool with_told) const;
  std::string bytes() const;
  record::Entry message() const;

  void set_order(const v1::Order& given);
  bool has_order() const { return !order.empty(); }

  std::string engine;
  SeatIndex seat = 0;
  std::string order_id;
  /// As a field of the entry. Empty if it has none.
  std::string order;
  std::vector<EncodedUpdate> told;
  /// The other fields, which few entries have.
  record::Entry rest;
};

}  // namespace vedette
