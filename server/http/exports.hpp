#pragma once

// Long downloads, made a part at a time so that their memory does not grow with the game.

#include <memory>

#include "rules/umpire/queries.hpp"
#include "server/game/stored_history.hpp"

namespace vedette::host {

/// Use it on the pool.
class ExportStream {
 public:
  virtual ~ExportStream() = default;

  /// Reads the next part from the journal. How long that takes may depend on what is hidden.
  virtual void read() = 0;
  /// The bytes of what was read, which are never empty.
  virtual std::string write() = 0;
  /// Whether the last part has been written.
  virtual bool is_finished() const = 0;
};

/// An Export, in JSON.
std::unique_ptr<ExportStream> stream_transcripts(const Game& game, Asker asker,
                                                 StoredHistory history);
/// The game's file, without its tokens and webhooks.
std::unique_ptr<ExportStream> stream_record(const std::string& game_id, record::Setup setup,
                                            StoredHistory history);

}  // namespace vedette::host
