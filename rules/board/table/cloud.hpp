#pragma once

// Smoke and light on a table.

#include <cstdint>

#include "rules/board/bearing.hpp"
#include "rules/board/table/outline.hpp"

namespace vedette {

enum class CloudKind : std::uint8_t { smoke, light };

struct Cloud {
  CloudKind kind = CloudKind::smoke;
  Outline outline;

  friend auto operator<=>(const Cloud&, const Cloud&) = default;
};

/// Of the box around it.
Point middle_of(const Outline& outline);
/// A rectangle that runs `depth` in the direction of `facing`, from the middle of its near edge.
Outline bank_from(Point start, Facing facing, Length width, Length depth);
/// A regular polygon, `across` from edge to edge, with an edge square to `facing`.
Outline puff_around(Point centre, Facing facing, Length across, int corners);

}  // namespace vedette
