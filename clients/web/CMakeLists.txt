# Bundles the web client, and writes it into a source file as server/http/pages.hpp declares.

find_program(VEDETTE_NPM npm REQUIRED)

set(embedded ${PROJECT_BINARY_DIR}/generated/web_files.cpp)
file(GLOB_RECURSE inputs CONFIGURE_DEPENDS src/* tools/* ${PROJECT_SOURCE_DIR}/proto/vedette/v1/*.proto)

add_custom_command(
  OUTPUT ${embedded}
  COMMAND ${PROJECT_SOURCE_DIR}/tools/scripts/install-packages
  COMMAND ${VEDETTE_NPM} run --silent schema
  COMMAND ${VEDETTE_NPM} run --silent bundle ${embedded}
  DEPENDS ${inputs} tsconfig.json package-lock.json
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  COMMENT "Bundling the web client"
  VERBATIM)
vedette_library(vedette_web SOURCES ${embedded})
