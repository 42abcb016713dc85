#pragma once

// The small checks from which those of orders and queries are made.

#include <optional>
#include <string>
#include <string_view>

#include <fmt/core.h>

#include "rules/seat/seat_context.hpp"
#include "rules/seat/wire/wire.hpp"

namespace vedette {

/// Why something is refused. Empty when the check passes.
using Finding = std::optional<v1::Rejection>;

v1::Rejection refusal(v1::RejectionCode code, std::string message);

template <class... Arguments>
v1::Rejection fault(v1::RejectionCode code, fmt::format_string<Arguments...> text,
                    Arguments&&... arguments) {
  return refusal(code, fmt::format(text, std::forward<Arguments>(arguments)...));
}

Finding check_unit(const Command& command, const std::string& id);
/// One or more, each known and named once.
Finding check_units(const Command& command, const Strings& ids);
Finding check_on_board(const v1::Unit& unit);
/// The units must be known.
Finding check_together(const Command& command, const Strings& ids);
Finding check_place(const Command& command, const v1::Place& place);
/// For a hex map.
Finding check_neighbour(const Command& command, Spot from, const v1::Place& place);
Finding check_facing(double degrees);
Finding check_side(const Command& command, const std::string& id);
/// `what` is what the text is, as in "a label".
Finding check_length(std::string_view what, std::string_view text, std::size_t least_bytes,
                     std::size_t most_bytes);
Finding check_faces(const google::protobuf::RepeatedField<std::uint32_t>& faces,
                    std::uint32_t sides);

}  // namespace vedette
