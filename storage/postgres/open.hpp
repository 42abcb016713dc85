#pragma once

#include <memory>

#include "storage/log.hpp"
#include "storage/whole_games.hpp"

namespace vedette::storage::postgres {

/// A journal that several servers may share, with threads and connections of its own. All the
/// appends that arrive during one commit share the next. Destroying it finishes the work in hand,
/// and gives up its lease.
std::unique_ptr<Journal> open_journal(const std::string& url, Log log);
std::unique_ptr<WholeGames> open_games(const std::string& url, Use use);

}  // namespace vedette::storage::postgres
