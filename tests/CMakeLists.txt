find_package(doctest REQUIRED)

vedette_library(vedette_test_worlds
  SOURCES reference/plain_sight.cpp support/orders.cpp support/playthrough.cpp
          support/random_play.cpp support/random_world.cpp support/shorthand.cpp support/sketch.cpp
  PUBLIC vedette_bot vedette_formats)

vedette_library(vedette_test_support
  SOURCES support/club.cpp support/connection.cpp support/main.cpp support/program.cpp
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
vedette_test(play
  play/at_once_test.cpp play/combat_test.cpp play/forces_test.cpp play/queries_test.cpp
  play/records_test.cpp play/referee_test.cpp play/seats_test.cpp play/table_talk_test.cpp)
vedette_test(clients clients/bot_test.cpp)
vedette_test(secrecy secrecy/harness_test.cpp secrecy/socket_twins_test.cpp)
vedette_test(faults faults/restart_test.cpp)

vedette_library(vedette_twins
  SOURCES secrecy/harness.cpp secrecy/parting.cpp secrecy/scene.cpp secrecy/twin.cpp
          secrecy/witness.cpp
  PUBLIC vedette_test_worlds Threads::Threads)
target_link_libraries(secrecy_test PRIVATE vedette_twins)
# Under the sanitizers, finding the rarest planted leaks takes minutes.
set_tests_properties(secrecy PROPERTIES TIMEOUT 1800)
vedette_executable(twins SOURCES secrecy/twins_main.cpp PRIVATE CLI11::CLI11 vedette_twins)
add_test(NAME twins COMMAND twins 1000)

add_test(NAME boundaries COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/scripts/boundaries_test)

if(VEDETTE_BENCHMARKS)
  find_package(benchmark REQUIRED)
  vedette_executable(sight_bench
    SOURCES bench/sight_bench.cpp
    PRIVATE benchmark::benchmark vedette_test_worlds)
endif()
