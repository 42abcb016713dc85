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
using CheckResult = std::optional<v1::Rejection>;

/// A seat, as one of its orders is checked.
struct CheckContext : SeatContext {
  /// The order was sealed earlier, so what mattered only when it was given is not checked again.
  bool unsealing = false;

  /// For an id that has passed `check_unit`.
  const v1::Unit& unit(const std::string& id) const { return *knowledge.unit(id); }
};

v1::Rejection refusal(v1::RejectionCode code, std::string message);

template <class... Arguments>
v1::Rejection fault(v1::RejectionCode code, fmt::format_string<Arguments...> text,
                    Arguments&&... arguments) {
  return refusal(code, fmt::format(text, std::forward<Arguments>(arguments)...));
}

CheckResult check_unit(const SeatContext& context, const std::string& id);
/// One or more, each known and named once.
CheckResult check_units(const SeatContext& context, const Strings& ids);
CheckResult check_on_board(const v1::Unit& unit);
/// The units must be known.
CheckResult check_together(const SeatContext& context, const Strings& ids);
CheckResult check_place(const SeatContext& context, const v1::Place& place);
/// For a hex map.
CheckResult check_neighbour(const SeatContext& context, Spot from, const v1::Place& place);
CheckResult check_facing(double degrees);
CheckResult check_side(const SeatContext& context, const std::string& id);
/// `what` is what the text is, as in "a label".
CheckResult check_length(std::string_view what, std::string_view text, std::size_t least_bytes,
                         std::size_t most_bytes);
CheckResult check_faces(const google::protobuf::RepeatedField<std::uint32_t>& faces,
                        std::uint32_t sides);

}  // namespace vedette
