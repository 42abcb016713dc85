# The C++ library needs these too.
vedette_library(vedette_files FOLDERS files PUBLIC vedette_formats)
vedette_library(vedette_tls FOLDERS net/tls PRIVATE Boost::headers OpenSSL::SSL Threads::Threads)
vedette_library(vedette_url FOLDERS net/url PRIVATE Boost::url)

if(NOT VEDETTE_PROGRAM)
  return()
endif()

vedette_library(vedette_ops
  FOLDERS ops
  PUBLIC vedette_formats
  PRIVATE Boost::json prometheus-cpp::core spdlog::spdlog)

vedette_library(vedette_net
  FOLDERS net
  PUBLIC vedette_tls vedette_url
  PRIVATE Boost::headers fmt::fmt PkgConfig::vedette_sodium Threads::Threads vedette_ops)

vedette_library(vedette_session
  FOLDERS session
  PUBLIC vedette_umpire
  PRIVATE PkgConfig::vedette_sodium)

vedette_library(vedette_notices
  FOLDERS notices
  PUBLIC vedette_ops vedette_session
  PRIVATE Boost::json CURL::libcurl)

vedette_library(vedette_server
  FOLDERS . game http players
  PUBLIC vedette_bot vedette_net vedette_notices vedette_ops vedette_session vedette_storage
  PRIVATE PkgConfig::vedette_sodium PkgConfig::vedette_zstd vedette_import vedette_vassal
          vedette_web)

include(${PROJECT_SOURCE_DIR}/tools/cmake/allocator.cmake)
# clients/ adds the commands that are clients.
vedette_executable(vedette
  FOLDERS cli cli/commands
  PRIVATE vedette_allocator Boost::json CLI11::CLI11 PkgConfig::vedette_sodium vedette_files
          vedette_import vedette_server vedette_vassal)
target_compile_definitions(vedette PRIVATE VEDETTE_VERSION="${PROJECT_VERSION}")
