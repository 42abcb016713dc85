# vedette_bundle(FUNCTION FOLDER SOURCE_VARIABLE): writes a source file in which FUNCTION lists the
# TOML files of FOLDER, as rules/formats/bundled.hpp declares.
function(vedette_bundle function folder source_variable)
  file(GLOB files CONFIGURE_DEPENDS ${folder}/*.toml)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  foreach(file IN LISTS files)
    cmake_path(GET file STEM name)
    file(READ ${file} bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(APPEND entries "    {\"${name}\", \"${bytes}\"},\n")
  endforeach()
  set(source ${PROJECT_BINARY_DIR}/generated/${function}.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "rules/formats/bundled.hpp"

std::span<const vedette::BundledFile> vedette::@function@() {
  static constexpr BundledFile files[] = {
@entries@  };
  return files;
}
]])
  set(${source_variable} ${source} PARENT_SCOPE)
endfunction()
