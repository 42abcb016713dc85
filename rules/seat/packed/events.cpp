#include "rules/seat/packed/events.hpp"

#include <utility>

namespace vedette::packed {

void encode(Encoder& out, const UnitMoved& event) {
  using Message = v1::UnitMoved;
  out.message(v1::Event::kUnitMovedFieldNumber, [&] {
    out.text(Message::kIdFieldNumber, event.id);
    event.to.encode(out, Message::kToFieldNumber);
    out.real(Message::kMovementLeftFieldNumber, event.movement_left);
  });
}

void encode(Encoder& out, const UnitChanged& event) {
  using Message = v1::UnitChanged;
  out.message(v1::Event::kUnitChangedFieldNumber, [&] {
    out.text(Message::kIdFieldNumber, event.id);
    const auto add_marker = [&](const std::string& name) {
      out.bytes(Message::kMarkersFieldNumber, name);
    };
    marker_names().visit_names(event.leading_markers, add_marker);
    std::ranges::for_each(event.other_markers, add_marker);
    out.real(Message::kMovementLeftFieldNumber, event.movement_left);
    out.number(Message::kTopRankFieldNumber, event.top_rank);
    event.target.encode(out, Message::kTargetFieldNumber);
    out.number(Message::kAttemptsFieldNumber, event.attempts);
    out.real(Message::kFacingFieldNumber, event.facing);
    out.number(Message::kStirredFieldNumber, event.stirred);
    out.number(Message::kWaypointFieldNumber, event.waypoint);
  });
}

void encode(Encoder& out, const ContactFound& event) {
  out.message(v1::Event::kContactFoundFieldNumber, [&] {
    event.contact.encode(out, v1::ContactFound::kContactFieldNumber);
    out.number(v1::ContactFound::kSplitFromFieldNumber, event.split_from);
  });
}

void encode(Encoder& out, const ContactMoved& event) {
  out.message(v1::Event::kContactMovedFieldNumber, [&] {
    out.number(v1::ContactMoved::kIdFieldNumber, event.id);
    event.to.encode(out, v1::ContactMoved::kToFieldNumber);
  });
}

void encode(Encoder& out, const ContactChanged& event) {
  out.message(v1::Event::kContactChangedFieldNumber, [&] {
    event.contact.encode(out, v1::ContactChanged::kContactFieldNumber);
    out.number(v1::ContactChanged::kLossesFieldNumber, event.losses ? 1 : 0);
  });
}

void encode(Encoder& out, const ContactLost& event) {
  using Message = v1::ContactLost;
  out.message(v1::Event::kContactLostFieldNumber, [&] {
    out.number(Message::kIdFieldNumber, event.id);
    out.number(Message::kFateFieldNumber, static_cast<std::uint64_t>(event.fate));
    out.number(Message::kTurnFieldNumber, event.turn);
    out.number(Message::kSeenLeavingFieldNumber, event.seen_leaving ? 1 : 0);
    out.number(Message::kJoinedFieldNumber, event.joined);
  });
}

void encode(Encoder& out, const LastKnownCleared& event) {
  out.message(v1::Event::kLastKnownClearedFieldNumber,
              [&] { out.number(v1::LastKnownCleared::kIdFieldNumber, event.id); });
}

std::pair<MarkerSet, std::vector<std::string>> split_markers(
    const google::protobuf::RepeatedPtrField<std::string>& names) {
  MarkerSet leading;
  auto name = names.begin();
  for (std::optional<Marker> last; name != names.end(); ++name) {
    const std::optional<Marker> marker = marker_names().find(*name);
    if (marker <= std::exchange(last, marker)) break;
    leading.add(*marker);
  }
  return {leading, {name, names.end()}};
}

}  // namespace vedette::packed
