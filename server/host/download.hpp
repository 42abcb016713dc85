#pragma once

#include <functional>
#include <string>

#include "server/host/shard.hpp"

namespace vedette::host {

struct Download {
  std::string game_id;
  std::string token;
  /// The whole game's file, and not transcripts.
  bool is_record = false;
};

/// Answers GET /v1/games/{gameId}/export and /record, from what the journal has committed.
void serve_download(Shard& shard, const Download& download,
                    std::function<void(net::Response)> reply);

}  // namespace vedette::host
