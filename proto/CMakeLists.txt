# vedette_schema(NAME FOLDER): C++ for the .proto files in FOLDER.
function(vedette_schema name folder)
  set(generated ${PROJECT_BINARY_DIR}/generated)
  file(GLOB inputs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.proto)
  list(TRANSFORM inputs REPLACE "(.*)\\.proto$" "${generated}/\\1.pb.cc" OUTPUT_VARIABLE sources)
  list(TRANSFORM sources REPLACE "\\.cc$" ".h" OUTPUT_VARIABLE headers)
  file(MAKE_DIRECTORY ${generated})
  add_custom_command(
    OUTPUT ${sources} ${headers}
    COMMAND protobuf::protoc -I . --cpp_out=${generated} ${inputs}
    DEPENDS ${inputs}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    VERBATIM)
  add_library(${name} STATIC ${sources})
  # Each generated file uses the same two private names. Other versions of protoc may have more.
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
  if(Protobuf_VERSION MATCHES "^3\\.21\\." AND NOT VEDETTE_UNITY STREQUAL "none")
    set_target_properties(${name} PROPERTIES
      UNITY_BUILD ON
      UNITY_BUILD_BATCH_SIZE 0
      UNITY_BUILD_UNIQUE_ID VEDETTE_FILE
      UNITY_BUILD_CODE_BEFORE_INCLUDE [[
#include <google/protobuf/generated_message_reflection.h>
#define VEDETTE_PASTE(first, second) first##second
#define VEDETTE_JOIN(first, second) VEDETTE_PASTE(first, second)
#define schemas VEDETTE_JOIN(schemas_, VEDETTE_FILE)
#define file_default_instances VEDETTE_JOIN(instances_, VEDETTE_FILE)]])
  endif()
  target_include_directories(${name} SYSTEM PUBLIC ${generated})
  target_link_libraries(${name} PUBLIC protobuf::libprotobuf)
endfunction()

vedette_schema(vedette_proto vedette/v1)
vedette_schema(vedette_journal_proto vedette/journal/v1)
target_link_libraries(vedette_journal_proto PUBLIC vedette_proto)
