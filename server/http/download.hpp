#pragma once

#include <functional>
#include <string>

#include "server/game/shard.hpp"

namespace vedette::host {

struct Download {
  std::string game_id;
  std::string token;
  /// Transcripts, the whole game's file, or the map's picture.
  enum class Kind : std::uint8_t { transcripts, record, picture } kind = Kind::transcripts;
};

/// Answers GET /v1/games/{gameId}/export, /record and /picture, from what the journal has
/// committed.
void serve_download(Shard& shard, const Download& download,
                    std::function<void(net::Response)> reply);

}  // namespace vedette::host
