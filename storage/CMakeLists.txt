vedette_library(vedette_storage
  SOURCES backup.cpp checksum.cpp database.cpp entries.cpp schema.cpp sole_use.cpp sqlite.cpp
          sqlite_games.cpp sqlite_journal.cpp tables.cpp
  PRIVATE SQLite::SQLite3 Threads::Threads vedette_logging vedette_postgres ZLIB::ZLIB)

find_package(PostgreSQL)
if(PostgreSQL_FOUND)
  vedette_library(vedette_postgres
    SOURCES postgres/connection.cpp postgres/games.cpp postgres/journal.cpp postgres/keeper.cpp
            postgres/lease_tables.cpp postgres/readers.cpp postgres/reads.cpp postgres/schema.cpp
            postgres/values.cpp postgres/writer.cpp postgres/writes.cpp
    PRIVATE PostgreSQL::PostgreSQL Threads::Threads vedette_logging vedette_storage)
else()
  vedette_library(vedette_postgres SOURCES without_libpq.cpp)
endif()
