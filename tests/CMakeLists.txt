find_package(doctest REQUIRED)

vedette_library(vedette_test_worlds
  SOURCES reference/plain_sight.cpp support/orders.cpp support/random_world.cpp
          support/shorthand.cpp support/sketch.cpp
  PUBLIC vedette_formats)

vedette_library(vedette_test_support
  SOURCES support/connection.cpp support/main.cpp support/program.cpp
  PUBLIC Boost::json doctest::doctest vedette_bot vedette_host vedette_test_worlds)

function(vedette_test name)
  vedette_executable(${name}_test SOURCES ${ARGN} PRIVATE vedette_test_support)
  add_dependencies(${name}_test vedette)
  add_test(NAME ${name} COMMAND ${name}_test WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT VEDETTE_PROGRAM=$<TARGET_FILE:vedette>)
endfunction()

vedette_test(rules
  rules/board_test.cpp rules/contacts_test.cpp rules/formats_test.cpp rules/operational_test.cpp
  rules/orders_test.cpp rules/property_test.cpp)
vedette_test(storage storage/journal_test.cpp)
vedette_test(server
  server/cli_test.cpp server/host_test.cpp server/limits_test.cpp server/protocol_test.cpp)
vedette_test(clients clients/bot_test.cpp)
vedette_test(secrecy secrecy/random_twins_test.cpp secrecy/socket_twins_test.cpp)
vedette_test(faults faults/restart_test.cpp)

add_test(NAME boundaries COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/scripts/boundaries_test)

if(VEDETTE_BENCHMARKS)
  find_package(benchmark REQUIRED)
  vedette_executable(sight_bench
    SOURCES bench/sight_bench.cpp
    PRIVATE benchmark::benchmark vedette_test_worlds)
endif()
