#include "rules/umpire/disclosure/encoded_event.hpp"

#include "rules/umpire/state/encoded_entry.hpp"

namespace vedette {

v1::Event EncodedEvent::message() const {
  if (const auto* event = as<v1::Event>()) return *event;
  return std::move(*update_in(bytes_).mutable_events(0));
}

}  // namespace vedette
