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
  # Each generated file uses the same private names.
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
  target_include_directories(${name} SYSTEM PUBLIC ${generated})
  target_link_libraries(${name} PUBLIC protobuf::libprotobuf)
endfunction()

vedette_schema(vedette_proto vedette/v1)
vedette_schema(vedette_journal_proto vedette/journal/v1)
target_link_libraries(vedette_journal_proto PUBLIC vedette_proto)
