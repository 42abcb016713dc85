cmake_minimum_required(VERSION 3.25)
project(searcher LANGUAGES CXX)

set(VEDETTE_GIT_URL "" CACHE STRING "A repository to build Vedette from, if it is not installed")
set(VEDETTE_GIT_TAG main CACHE STRING "The commit to take from it")

if(VEDETTE_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(vedette GIT_REPOSITORY ${VEDETTE_GIT_URL} GIT_TAG ${VEDETTE_GIT_TAG})
  FetchContent_MakeAvailable(vedette)
else()
  find_package(vedette 0.1 REQUIRED)
endif()

add_executable(searcher searcher.cpp)
target_link_libraries(searcher PRIVATE vedette::vedette)
