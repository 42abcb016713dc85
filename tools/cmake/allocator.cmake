# The program uses jemalloc where that is installed, since an order makes many small allocations.
# The sanitizers bring their own allocator, and the library leaves the choice to its user.

add_library(vedette_allocator INTERFACE)
string(TOUPPER "${CMAKE_BUILD_TYPE}" vedette_build_type)
if(NOT "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${vedette_build_type}}" MATCHES "-fsanitize")
  pkg_check_modules(vedette_jemalloc IMPORTED_TARGET jemalloc)
  if(vedette_jemalloc_FOUND)
    target_link_libraries(vedette_allocator INTERFACE PkgConfig::vedette_jemalloc)
  endif()
endif()
