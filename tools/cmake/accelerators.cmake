# Uses ccache and mold where they are installed.

find_program(VEDETTE_CCACHE ccache)
if(VEDETTE_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # Relative paths let every checkout share one cache.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
      ${VEDETTE_CCACHE})
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold VEDETTE_HAS_MOLD)
if(VEDETTE_HAS_MOLD)
  add_link_options(-fuse-ld=mold)
endif()
