#include "rules/seat/packed/known_contact.hpp"

#include <google/protobuf/io/coded_stream.h>

#include "rules/invariant.hpp"

namespace vedette {

ContactLook ContactLook::of(v1::Contact contact) {
  contact.clear_id();
  contact.clear_at();
  ContactLook look;
  look.encoded = contact.SerializeAsString();
  look.strength = contact.estimate().strength();
  look.detail = static_cast<std::uint8_t>(contact.detail_case());
  look.grade = static_cast<std::uint8_t>(contact.grade());
  look.observed = contact.observed();
  for (const v1::SeenUnit& unit : contact.contents().units()) {
    look.add_unit(unit.strength(), {{}, length_of(unit.base()), length_of(unit.height())},
                  !unit.traits().empty());
  }
  return look;
}

void ContactLook::add_unit(std::uint32_t its_strength, const Stand& stand, bool with_traits) {
  ++units;
  strength += its_strength;
  base = std::max(base, static_cast<std::int32_t>(stand.base));
  height = std::max(height, static_cast<std::int32_t>(stand.height));
  has_traits = has_traits || with_traits;
}

std::string_view ContactLook::side() const {
  if (detail <= v1::Contact::kPositionOnly) return {};
  // Only numbers come before the detail, and each kind of detail starts with its side.
  static_assert(v1::TopUnit::kSideFieldNumber == 1 && v1::Estimate::kSideFieldNumber == 1 &&
                v1::Contents::kSideFieldNumber == 1);
  constexpr std::uint32_t side_tag = 0x0a;
  google::protobuf::io::CodedInputStream in(reinterpret_cast<const std::uint8_t*>(encoded.data()),
                                            static_cast<int>(encoded.size()));
  std::uint64_t size = 0;
  for (std::uint32_t field = 0; field != detail;) {
    field = in.ReadTag() >> 3U;
    if (!in.ReadVarint64(&size)) return {};
  }
  if (size == 0 || in.ReadTag() != side_tag || !in.ReadVarint64(&size)) return {};
  return std::string_view(encoded).substr(static_cast<std::size_t>(in.CurrentPosition()), size);
}

KnownContact::KnownContact(const v1::LastKnown& mark) : KnownContact(mark.contact()) {
  turn_ = mark.turn();
  seen_leaving_ = mark.seen_leaving();
  state_ = State::marked;
}

v1::Contact KnownContact::message() const {
  v1::Contact contact;
  ensure(contact.ParseFromString(look_.encoded), "a contact can be read back");
  contact.set_id(id_);
  if (at_.is_set()) *contact.mutable_at() = at_.message();
  return contact;
}

v1::LastKnown KnownContact::message_of_mark() const {
  v1::LastKnown mark;
  *mark.mutable_contact() = message();
  mark.set_turn(turn_);
  mark.set_seen_leaving(seen_leaving_);
  return mark;
}

void KnownContact::encode(Encoder& out, int field) const {
  out.message(field, [&] {
    out.number(v1::Contact::kIdFieldNumber, id_);
    at_.encode(out, v1::Contact::kAtFieldNumber);
    out.fields(look_.encoded);
  });
}

std::vector<v1::SeenUnit> KnownContact::units() const {
  if (look_.units == 0) return {};
  v1::Contact contact = message();
  auto& units = *contact.mutable_contents()->mutable_units();
  return {std::make_move_iterator(units.begin()), std::make_move_iterator(units.end())};
}

}  // namespace vedette
