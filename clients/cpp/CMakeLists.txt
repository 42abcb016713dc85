vedette_library(vedette_socket
  FOLDERS socket
  PUBLIC vedette_bot vedette_url
  PRIVATE Boost::headers Threads::Threads vedette_tls)

# One archive holds all the parts, so that none of their names is installed.
set(parts board bot files formats journal_proto proto sampling seat sight socket tls umpire url)
list(TRANSFORM parts REPLACE ".+" "$<TARGET_OBJECTS:vedette_\\0>")
add_library(vedette_api STATIC ${parts})
vedette_add_folders(vedette_api .)
add_library(vedette::vedette ALIAS vedette_api)
add_dependencies(vedette_api vedette_files vedette_sampling vedette_socket)
set_target_properties(vedette_api PROPERTIES OUTPUT_NAME vedette EXPORT_NAME vedette)

target_compile_features(vedette_api PUBLIC cxx_std_20)
target_include_directories(vedette_api PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_include_directories(vedette_api SYSTEM PUBLIC
  $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/generated>)
# Installed, it names the very Boost.URL that it was built with. No other version would link, and
# its users then need none of Boost's development files.
get_target_property(boost_url Boost::url LOCATION)
target_link_libraries(vedette_api PRIVATE $<BUILD_INTERFACE:Boost::url> $<INSTALL_INTERFACE:${boost_url}>)
target_link_libraries(vedette_api
  PUBLIC protobuf::libprotobuf
  PRIVATE $<BUILD_INTERFACE:vedette_settings> fmt::fmt Iconv::Iconv OpenSSL::SSL
          pugixml::pugixml PkgConfig::vedette_png PkgConfig::vedette_sodium
          PkgConfig::vedette_toml PkgConfig::vedette_turbojpeg PkgConfig::vedette_uchardet
          PkgConfig::vedette_zip Threads::Threads vedette::csv)
