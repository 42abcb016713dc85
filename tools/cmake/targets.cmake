# Libraries and programs, each made of whole folders.
#
# Reading Protobuf's, Boost's and the standard headers takes most of a file's time, so files are
# compiled together, and their private names must be unique within a target.

set(VEDETTE_UNITY target CACHE STRING
  "What is compiled as one file: each target (the least work), each folder (quick rebuilds), or none")

add_library(vedette_settings INTERFACE)
target_include_directories(vedette_settings INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_options(vedette_settings INTERFACE -Wall -Wextra -Wconversion -Wshadow -Werror=switch)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # GCC takes each joined source for a header, where private types would be a fault.
  target_compile_options(vedette_settings INTERFACE -Wno-subobject-linkage)
endif()

# vedette_add_folders(TARGET folder...)
function(vedette_add_folders target)
  foreach(folder IN LISTS ARGN)
    get_filename_component(folder ${folder} ABSOLUTE)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    target_sources(${target} PRIVATE ${sources})
    set(group all)
    if(VEDETTE_UNITY STREQUAL "folder")
      file(RELATIVE_PATH group ${PROJECT_SOURCE_DIR} ${folder})
      string(REPLACE / _ group ${group})
    endif()
    set_source_files_properties(${sources} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  if(NOT VEDETTE_UNITY STREQUAL "none")
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  endif()
endfunction()

# vedette_library(NAME [FOLDERS folder...] [SOURCES file...] [PUBLIC target...] [PRIVATE target...])
function(vedette_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;SOURCES;PUBLIC;PRIVATE")
  add_library(${name} STATIC ${arg_SOURCES})
  vedette_add_folders(${name} ${arg_FOLDERS})
  target_link_libraries(${name} PUBLIC ${arg_PUBLIC} PRIVATE vedette_settings ${arg_PRIVATE})
endfunction()

# vedette_executable(NAME [FOLDERS folder...] [SOURCES file...] PRIVATE target...)
function(vedette_executable name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;SOURCES;PRIVATE")
  add_executable(${name} ${arg_SOURCES})
  vedette_add_folders(${name} ${arg_FOLDERS})
  target_link_libraries(${name} PRIVATE vedette_settings ${arg_PRIVATE})
endfunction()
