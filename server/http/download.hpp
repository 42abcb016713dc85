#pragma once

#include <string>

#include "server/game/shard.hpp"
#include "server/net/service.hpp"

namespace vedette::host {

struct Download {
  std::string game_id;
  std::string token;
  /// Transcripts, the whole game's file, or the map's picture.
  enum class Kind : std::uint8_t { transcripts, record, picture } kind = Kind::transcripts;
  std::string if_none_match;
  /// For a picture: "LEVEL-X-Y", or empty for all of it.
  std::string tile;
};

/// Answers GET /v1/games/{gameId}/export, /record and /picture, from what the journal has
/// committed.
Task<net::Response> serve_download(Shard& shard, Download download);

}  // namespace vedette::host
