# Libraries and programs, each made of whole folders.

add_library(vedette_settings INTERFACE)
target_include_directories(vedette_settings INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_options(vedette_settings INTERFACE -Wall -Wextra -Wconversion -Wshadow -Werror=switch)
if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # GCC takes each joined source for a header, where private types would be a fault.
  target_compile_options(vedette_settings INTERFACE -Wno-subobject-linkage)
endif()

function(vedette_add_folders target)
  foreach(folder IN LISTS ARGN)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    target_sources(${target} PRIVATE ${sources})
  endforeach()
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
