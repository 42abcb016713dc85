# The three kinds of target that the project makes.

add_library(vedette_settings INTERFACE)
target_include_directories(vedette_settings INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_options(vedette_settings INTERFACE -Wall -Wextra -Wconversion -Wshadow)
if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # GCC takes each joined source for a header, where private types would be a fault.
  target_compile_options(vedette_settings INTERFACE -Wno-subobject-linkage)
endif()

# vedette_library(NAME SOURCES file... [PUBLIC target...] [PRIVATE target...])
function(vedette_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PUBLIC;PRIVATE")
  add_library(${name} STATIC ${arg_SOURCES})
  target_link_libraries(${name} PUBLIC ${arg_PUBLIC} PRIVATE vedette_settings ${arg_PRIVATE})
endfunction()

# vedette_executable(NAME SOURCES file... PRIVATE target...)
function(vedette_executable name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PRIVATE")
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE vedette_settings ${arg_PRIVATE})
endfunction()

# vedette_schema(NAME ROOT file...): C++ for the .proto files under ROOT.
function(vedette_schema name root)
  set(generated ${PROJECT_BINARY_DIR}/generated)
  list(TRANSFORM ARGN PREPEND ${root}/ OUTPUT_VARIABLE inputs)
  list(TRANSFORM ARGN REPLACE "(.*)\\.proto$" "${generated}/\\1.pb.cc" OUTPUT_VARIABLE sources)
  list(TRANSFORM sources REPLACE "\\.cc$" ".h" OUTPUT_VARIABLE headers)
  file(MAKE_DIRECTORY ${generated})
  add_custom_command(
    OUTPUT ${sources} ${headers}
    COMMAND protobuf::protoc -I ${root} -I ${PROJECT_SOURCE_DIR}/proto --cpp_out=${generated}
            ${inputs}
    DEPENDS ${inputs}
    VERBATIM)
  add_library(${name} STATIC ${sources})
  # Each generated file uses the same private names.
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
  target_include_directories(${name} SYSTEM PUBLIC ${generated})
  target_link_libraries(${name} PUBLIC protobuf::libprotobuf)
endfunction()
