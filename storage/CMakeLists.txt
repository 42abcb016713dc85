vedette_library(vedette_storage
  FOLDERS . sqlite
  PRIVATE SQLite::SQLite3 Threads::Threads vedette_postgres ZLIB::ZLIB)

find_package(PostgreSQL)
if(PostgreSQL_FOUND)
  vedette_library(vedette_postgres
    FOLDERS postgres
    PRIVATE PostgreSQL::PostgreSQL Threads::Threads vedette_storage)
else()
  vedette_library(vedette_postgres FOLDERS postgres/absent)
endif()
