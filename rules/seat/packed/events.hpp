#pragma once

// The events that most orders make, as plain values. Each stands for the message of its name in
// event.proto, and lives no longer than it takes to tell it.

#include <string_view>

#include "rules/board/counter.hpp"
#include "rules/seat/packed/known_contact.hpp"
#include "vedette/v1/event.pb.h"

namespace vedette::packed {

struct UnitMoved {
  std::string_view id;
  Place to;
  double movement_left;
};

struct UnitChanged {
  std::string_view id;
  /// Built-in ones, which come first.
  MarkerSet leading_markers;
  std::vector<std::string> other_markers;
  double movement_left;
  std::uint32_t top_rank;
  Place target;
  std::uint32_t attempts;
  double facing;
  std::uint32_t stirred;
  std::uint32_t waypoint;
};

struct ContactFound {
  const KnownContact& contact;
  ContactId split_from;
};

struct ContactMoved {
  ContactId id;
  Place to;
};

struct ContactChanged {
  const KnownContact& contact;
  bool losses;
};

struct ContactLost {
  ContactId id;
  v1::Fate fate;
  std::uint32_t turn;
  bool seen_leaving;
  ContactId joined;
};

struct LastKnownCleared {
  ContactId id;
};

// Each writes the one field of a `v1::Event`.
void encode(Encoder& out, const UnitMoved& event);
void encode(Encoder& out, const UnitChanged& event);
void encode(Encoder& out, const ContactFound& event);
void encode(Encoder& out, const ContactMoved& event);
void encode(Encoder& out, const ContactChanged& event);
void encode(Encoder& out, const ContactLost& event);
void encode(Encoder& out, const LastKnownCleared& event);

/// The built-in markers that start the list in their own order, and the names after them.
std::pair<MarkerSet, std::vector<std::string>> split_markers(
    const google::protobuf::RepeatedPtrField<std::string>& names);

}  // namespace vedette::packed
