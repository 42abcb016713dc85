#pragma once

#include <memory>

#include "storage/log.hpp"
#include "storage/whole_games.hpp"

namespace vedette::storage::postgres {

/// A journal that servers may share, with its own threads and connections. Appends that arrive
/// during one commit share the next. Destroying it finishes pending work and releases its lease.
std::unique_ptr<Journal> open_journal(const std::string& url, Log log);
std::unique_ptr<WholeGames> open_games(const std::string& url, Use use);

}  // namespace vedette::storage::postgres
