# What the library links. It is installed, for the projects that link that.

find_package(fmt REQUIRED)
find_package(Iconv REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Protobuf REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(vedette_sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(vedette_toml REQUIRED IMPORTED_TARGET tomlplusplus)

find_library(VEDETTE_LIBCSV csv REQUIRED)
if(NOT TARGET vedette::csv)
  add_library(vedette::csv UNKNOWN IMPORTED)
  set_target_properties(vedette::csv PROPERTIES IMPORTED_LOCATION ${VEDETTE_LIBCSV})
endif()
