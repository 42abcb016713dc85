# What `cmake --install` gives, and the .deb that holds the same.

include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/vedette)
install(TARGETS vedette_api EXPORT vedette)
install(EXPORT vedette NAMESPACE vedette:: FILE targets.cmake DESTINATION ${package_folder})
write_basic_package_version_file(vedette-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES vedette-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/vedette-config-version.cmake
              ${PROJECT_SOURCE_DIR}/tools/cmake/dependencies.cmake
  DESTINATION ${package_folder})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/clients/cpp/include/vedette TYPE INCLUDE)
# The schema is beside its headers, where protoc looks for imports.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/proto/vedette/v1 ${PROJECT_BINARY_DIR}/generated/vedette/v1
  DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/vedette
  FILES_MATCHING PATTERN *.proto PATTERN *.pb.h)

install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
              ${PROJECT_SOURCE_DIR}/SECURITY.md
  TYPE DOC)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/clients/cpp/examples TYPE DOC)

if(NOT VEDETTE_PROGRAM)
  return()
endif()

install(TARGETS vedette)
install(FILES completion.bash
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME vedette)
install(FILES completion.fish
  DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d RENAME vedette.fish)

add_custom_command(OUTPUT vedette.1 COMMAND vedette man-page > vedette.1 DEPENDS vedette)
add_custom_target(vedette_man_page ALL DEPENDS vedette.1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/vedette.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

# The unit names the program's path, which is not known until `cmake --install --prefix`.
install(CODE "
  set(program [[${CMAKE_INSTALL_BINDIR}/vedette]])
  get_filename_component(program \"\${program}\" ABSOLUTE BASE_DIR \"\${CMAKE_INSTALL_PREFIX}/\")
  configure_file([[${CMAKE_CURRENT_SOURCE_DIR}/vedette.service.in]]
                 [[${CMAKE_CURRENT_BINARY_DIR}/vedette.service]] @ONLY)")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/vedette.service DESTINATION lib/systemd/system)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Vedette contributors")
set(CPACK_PACKAGE_DESCRIPTION
  "A server that holds the true game, and sends each player only what their\nunits may observe. It comes with a browser client, a bot and a C++ library.")
set(CPACK_SET_DESTDIR ON)
set(CPACK_INSTALL_PREFIX /usr)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
string(JOIN ", " CPACK_DEBIAN_PACKAGE_SUGGESTS libcsv-dev libfmt-dev libpng-dev libprotobuf-dev
  libpugixml-dev libsodium-dev libssl-dev libtomlplusplus-dev libturbojpeg0-dev libuchardet-dev
  libzip-dev pkgconf)
include(CPack)
