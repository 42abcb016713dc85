#pragma once

// Converts the public rules and their parts to and from protocol messages.

#include <string>
#include <vector>

#include "rules/scenario/public/public_rules.hpp"
#include "rules/seat/wire/place.hpp"
#include "vedette/v1/briefing.pb.h"

namespace vedette {

inline void assign(Strings& field, const std::vector<std::string>& values) {
  field.Assign(values.begin(), values.end());
}

Conditions conditions_in(const google::protobuf::RepeatedPtrField<v1::Setting>& settings);
Seat seat_in(const v1::Seat& message);

/// Fills in the briefing's map, rules and phases.
void write_public_rules(const PublicRules& public_rules, v1::Briefing& briefing);
/// Fills in the reader's own seats and zones.
void write_seating(const PublicRules& public_rules, const Seat& reader, v1::Briefing& briefing);
/// Throws std::runtime_error if the briefing's board is of an unknown kind or is inconsistent.
PublicRules read_public_rules(const v1::Briefing& briefing);

}  // namespace vedette
