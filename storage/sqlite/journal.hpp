#pragma once

#include <filesystem>
#include <memory>

#include "storage/journal.hpp"
#include "storage/log.hpp"

namespace vedette::storage {

/// A journal in one SQLite file, with its own thread. All the writes that arrive during one commit
/// share the next. Destroying it finishes pending work.
///
/// Throws std::runtime_error if the file cannot be used, or if another server has it.
std::unique_ptr<Journal> open_sqlite_journal(const std::filesystem::path& path, Log log = {});

}  // namespace vedette::storage
