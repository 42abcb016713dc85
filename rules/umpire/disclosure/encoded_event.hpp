#pragma once

#include <string>
#include <variant>

#include "rules/seat/knowledge.hpp"

namespace vedette {

/// An event on its way to any number of seats, which is encoded once for them all. It refers to the
/// message or the packed event that it is made from.
class EncodedEvent {
 public:
  EncodedEvent(const v1::Event& event) : source_(&event) {
    Encoder(bytes_).message(v1::Update::kEventsFieldNumber, [&] { event.AppendToString(&bytes_); });
  }
  template <class Packed>
    requires requires(Encoder& out, const Packed& event) { packed::encode(out, event); }
  EncodedEvent(const Packed& event) : source_(&event) {
    bytes_.reserve(usual_size);
    Encoder out(bytes_);
    out.message(v1::Update::kEventsFieldNumber, [&] { packed::encode(out, event); });
  }

  /// As a field of a `v1::Update`.
  const std::string& bytes() const { return bytes_; }
  /// Null unless it was made from one of that type.
  template <class Source>
  const Source* as() const {
    const auto* source = std::get_if<const Source*>(&source_);
    return source == nullptr ? nullptr : *source;
  }
  v1::Event message() const;
  void apply_to(Knowledge& knowledge) const {
    std::visit([&](const auto* event) { knowledge.apply(*event); }, source_);
  }

 private:
  static constexpr std::size_t usual_size = 63;

  std::variant<const v1::Event*, const packed::UnitMoved*, const packed::UnitChanged*,
               const packed::ContactFound*, const packed::ContactMoved*,
               const packed::ContactChanged*, const packed::ContactLost*,
               const packed::LastKnownCleared*>
      source_;
  std::string bytes_;
};

}  // namespace vedette
