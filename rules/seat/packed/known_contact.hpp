#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "rules/seat/packed/place.hpp"
#include "vedette/v1/contact.pb.h"

namespace vedette {

using ContactId = std::uint32_t;

/// All that a `v1::Contact` shows but its id and place. It is kept encoded, since it is far more
/// often compared and sent than read. The other members repeat what the rules often ask.
struct ContactLook {
  static ContactLook of(v1::Contact contact);
  /// Counts one of its contents in the members below.
  void add_unit(std::uint32_t its_strength, const Stand& stand, bool with_traits);

  /// Empty if it does not show one.
  std::string_view side() const;

  friend bool operator==(const ContactLook& first, const ContactLook& second) {
    return first.encoded == second.encoded;
  }

  std::string encoded;
  /// Of the units that it shows, or as it is estimated.
  std::uint64_t strength = 0;
  std::uint32_t units = 0;
  /// The greatest among those units.
  std::int32_t base = 0;
  std::int32_t height = 0;
  /// A `v1::Contact::DetailCase`.
  std::uint8_t detail = 0;
  /// A `v1::Grade`.
  std::uint8_t grade = 0;
  bool observed = false;
  bool has_traits = false;
};

/// A `v1::Contact`, or the `v1::LastKnown` that it left.
class KnownContact {
 public:
  KnownContact(ContactId id, Place at, ContactLook look)
      : look_(std::move(look)), at_(at), id_(id) {}
  explicit KnownContact(const v1::Contact& contact)
      : KnownContact(contact.id(), contact.at(), ContactLook::of(contact)) {}
  explicit KnownContact(const v1::LastKnown& mark);

  v1::Contact message() const;
  v1::LastKnown message_of_mark() const;
  void encode(Encoder& out, int field) const;

  ContactId id() const { return id_; }
  Place at() const { return at_; }
  const ContactLook& look() const { return look_; }
  bool observed() const { return look_.observed; }
  bool has_contents() const { return look_.detail == v1::Contact::kContents; }
  bool has_estimate() const { return look_.detail == v1::Contact::kEstimate; }
  bool is_a_mark() const { return state_ == State::marked; }
  /// Those of its contents, which it has to decode.
  std::vector<v1::SeenUnit> units() const;

  // For a mark.
  std::uint32_t turn() const { return turn_; }
  bool seen_leaving() const { return seen_leaving_; }

 private:
  friend class KnownContacts;
  enum class State : std::uint8_t { present, marked, gone };

  ContactLook look_;
  Place at_;
  ContactId id_;
  std::uint32_t turn_ = 0;
  bool seen_leaving_ = false;
  State state_ = State::present;
};

}  // namespace vedette
