vedette_library(vedette_storage
  SOURCES backup.cpp checksum.cpp entries.cpp schema.cpp sole_use.cpp sqlite.cpp sqlite_journal.cpp
          tables.cpp transfer.cpp
  PRIVATE SQLite::SQLite3 Threads::Threads vedette_logging ZLIB::ZLIB)
