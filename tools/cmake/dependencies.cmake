# What the library links. It is installed, for the projects that link that. They may be able to do
# without Vedette, so it does not stop at what is missing, and says it in `vedette_lacks`.

set(vedette_lacks "")
# From version 22, only Protobuf's own package file knows all that it links. Debian 12's has none.
find_package(Protobuf CONFIG QUIET)
foreach(vedette_package fmt Iconv OpenSSL PkgConfig Protobuf pugixml Threads)
  if(NOT (vedette_package STREQUAL Protobuf AND Protobuf_FOUND))
    find_package(${vedette_package} QUIET)
  endif()
  if(NOT ${vedette_package}_FOUND)
    string(APPEND vedette_lacks " ${vedette_package}")
  endif()
endforeach()

set(vedette_targets png sodium toml turbojpeg uchardet zip)
set(vedette_modules libpng libsodium tomlplusplus libturbojpeg uchardet libzip)
foreach(vedette_target vedette_module IN ZIP_LISTS vedette_targets vedette_modules)
  if(PkgConfig_FOUND)
    pkg_check_modules(vedette_${vedette_target} QUIET IMPORTED_TARGET ${vedette_module})
  endif()
  if(NOT vedette_${vedette_target}_FOUND)
    string(APPEND vedette_lacks " ${vedette_module}")
  endif()
endforeach()

find_library(VEDETTE_LIBCSV csv)
if(NOT VEDETTE_LIBCSV)
  string(APPEND vedette_lacks " libcsv")
elseif(NOT TARGET vedette::csv)
  add_library(vedette::csv UNKNOWN IMPORTED)
  set_target_properties(vedette::csv PROPERTIES IMPORTED_LOCATION ${VEDETTE_LIBCSV})
endif()

if(vedette_lacks)
  string(PREPEND vedette_lacks "Vedette needs the development files of:")
endif()
