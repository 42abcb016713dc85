vedette_library(vedette_storage
  SOURCES schema.cpp sqlite.cpp sqlite_journal.cpp tables.cpp transfer.cpp
  PRIVATE spdlog::spdlog SQLite::SQLite3 Threads::Threads)
