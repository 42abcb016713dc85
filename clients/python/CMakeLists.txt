# The Python package's engine. Nothing else needs it, so it is left out where pybind11 is missing.

# Python could not load it with a sanitizer.
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
if("${CMAKE_CXX_FLAGS_${build_type}}" MATCHES "-fsanitize")
  return()
endif()

if(NOT Python_EXECUTABLE)
  set(Python_EXECUTABLE /usr/bin/python3)
  if(DEFINED ENV{VEDETTE_PYTHON})
    set(Python_EXECUTABLE $ENV{VEDETTE_PYTHON})
  endif()
endif()
find_package(Python 3.11 QUIET COMPONENTS Interpreter Development.Module)
if(Python_FOUND)
  find_package(pybind11 2.10 CONFIG QUIET)
endif()
if(NOT pybind11_FOUND)
  return()
endif()

python_add_library(vedette_engine MODULE WITH_SOABI)
vedette_add_folders(vedette_engine engine)
target_link_libraries(vedette_engine PRIVATE fmt::fmt pybind11::headers vedette_settings vedette::vedette)
target_link_options(vedette_engine PRIVATE LINKER:--exclude-libs,ALL)
set_target_properties(vedette_engine PROPERTIES
  OUTPUT_NAME _engine
  CXX_VISIBILITY_PRESET hidden
  EXCLUDE_FROM_ALL ON)
