find_package(doctest REQUIRED)
find_package(PostgreSQL REQUIRED)

vedette_library(vedette_test_worlds
  SOURCES reference/plain_operational.cpp reference/plain_sight.cpp reference/plain_table.cpp
          reference/plain_tactical.cpp reference/sampler.cpp support/orders.cpp
          support/playthrough.cpp support/random_boards.cpp
          support/random_play.cpp support/random_world.cpp support/shorthand.cpp support/sketch.cpp
  PUBLIC vedette_bot vedette_formats)

vedette_library(vedette_test_support
  SOURCES support/club.cpp support/connection.cpp support/main.cpp support/postgres.cpp
          support/program.cpp
  PUBLIC Boost::json doctest::doctest vedette_bot vedette_host vedette_test_worlds)
# doctest defines its implementation only where its header is first included.
set_property(SOURCE support/main.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)

function(vedette_test name)
  vedette_executable(${name}_test SOURCES ${ARGN} PRIVATE vedette_test_support)
  add_dependencies(${name}_test vedette)
  add_test(NAME ${name} COMMAND ${name}_test WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT VEDETTE_PROGRAM=$<TARGET_FILE:vedette>)
endfunction()

vedette_test(rules
  rules/board_test.cpp rules/contacts_test.cpp rules/formats_test.cpp rules/label_index_test.cpp
  rules/miniatures_test.cpp rules/operational_test.cpp rules/orders_test.cpp rules/property_test.cpp
  rules/table_formats_test.cpp rules/table_geometry_test.cpp rules/tactical_test.cpp)
vedette_test(rows
  rows/detection_test.cpp rows/every_row_test.cpp rows/fire_test.cpp rows/formations_test.cpp
  rows/intelligence_test.cpp rows/rule_files_test.cpp rows/sea_test.cpp rows/smoke_test.cpp)
add_test(NAME every_row COMMAND rows_test --no-skip --test-case=every?row*
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
vedette_test(files
  files/authoring_test.cpp files/import_test.cpp files/roster_test.cpp
  files/scenario_forms_test.cpp)
target_link_libraries(files_test PRIVATE PkgConfig::vedette_zstd pugixml::pugixml vedette_import ZLIB::ZLIB)
vedette_test(storage
  storage/journal_test.cpp storage/migration_test.cpp storage/postgres_test.cpp
  storage/sqlite_test.cpp)
# Storage as it is linked where libpq is missing.
vedette_executable(without_libpq_test
  SOURCES storage/without_libpq_test.cpp support/main.cpp $<TARGET_OBJECTS:vedette_storage>
          ${PROJECT_SOURCE_DIR}/storage/without_libpq.cpp
  PRIVATE doctest::doctest SQLite::SQLite3 Threads::Threads vedette_logging ZLIB::ZLIB)
add_test(NAME without_libpq COMMAND without_libpq_test)
vedette_test(cluster cluster/copy_test.cpp cluster/outage_test.cpp cluster/takeover_test.cpp)
vedette_test(server
  server/cli_test.cpp server/host_test.cpp server/limits_test.cpp server/lobby_test.cpp
  server/protocol_test.cpp server/scenario_shelf_test.cpp)
vedette_test(play
  play/at_once_test.cpp play/combat_test.cpp play/forces_test.cpp play/house_bots_test.cpp
  play/queries_test.cpp play/records_test.cpp play/referee_test.cpp play/seats_test.cpp
  play/table_talk_test.cpp play/tabletop_test.cpp)
vedette_test(clients
  clients/bot_test.cpp clients/guide_test.cpp clients/load_test.cpp clients/selfplay_test.cpp)
target_link_libraries(clients_test PRIVATE vedette_load)
add_test(NAME many_duels COMMAND clients_test --no-skip --test-case=many?duels*)
set_tests_properties(many_duels PROPERTIES ENVIRONMENT VEDETTE_PROGRAM=$<TARGET_FILE:vedette>)
vedette_test(library
  library/belief_test.cpp library/play_test.cpp library/sampling_test.cpp
  library/simulation_test.cpp library/twin_samples_test.cpp)
target_link_libraries(library_test PRIVATE vedette_api vedette_sampling vedette_twins)
add_test(NAME many_samples COMMAND library_test --no-skip --test-case=many?samples*)
vedette_executable(searcher
  SOURCES ${PROJECT_SOURCE_DIR}/library/examples/searcher.cpp
  PRIVATE vedette::vedette)
vedette_test(secrecy secrecy/harness_test.cpp secrecy/socket_twins_test.cpp)
vedette_test(faults
  faults/damage_test.cpp faults/disk_test.cpp faults/faulty_disk.cpp faults/restart_test.cpp
  faults/simulated_evening.cpp faults/simulated_seat.cpp faults/stepped_host.cpp)
target_link_libraries(faults_test PRIVATE SQLite::SQLite3)
add_test(NAME many_faults COMMAND faults_test --no-skip --test-case=many*)

vedette_library(vedette_fuzz_targets
  SOURCES fuzz/fuzzer.cpp fuzz/play_targets.cpp fuzz/targets.cpp
  PUBLIC vedette_codec vedette_import vedette_test_worlds)
vedette_test(fuzz fuzz/replay_test.cpp)
target_link_libraries(fuzz_test PRIVATE vedette_fuzz_targets)
add_test(NAME many_seeds COMMAND fuzz_test --no-skip --test-case=many*
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
if(VEDETTE_LIBFUZZER)
  vedette_executable(fuzzer SOURCES fuzz/fuzzer.cpp PRIVATE vedette_fuzz_targets -fsanitize=fuzzer)
endif()

vedette_library(vedette_twins
  SOURCES secrecy/harness.cpp secrecy/parting.cpp secrecy/parting_rows.cpp secrecy/scene.cpp secrecy/twin.cpp
          secrecy/witness.cpp
  PUBLIC vedette_test_worlds Threads::Threads)
target_link_libraries(secrecy_test PRIVATE vedette_twins)
# Searches through many twins are tests of their own, which the sanitizers are too slow for.
add_test(NAME twins_planted_leaks COMMAND secrecy_test --no-skip --test-case=*planted?leak*)
vedette_executable(twins SOURCES secrecy/twins_main.cpp PRIVATE CLI11::CLI11 vedette_twins)
add_test(NAME twins COMMAND twins 2000)
file(GLOB scenarios CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/rules/scenarios/*.toml)
foreach(file IN LISTS scenarios)
  cmake_path(GET file STEM name)
  if(name MATCHES "^(varreval-hedgerows|crow-hill)$")
    add_test(NAME twins_${name} COMMAND twins 300 ${name})
  else()
    add_test(NAME twins_${name} COMMAND twins 100 ${name})
  endif()
endforeach()

add_test(NAME web COMMAND npm test WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(web PROPERTIES
  ENVIRONMENT VEDETTE_PROGRAM=$<TARGET_FILE:vedette> TIMEOUT 1800 COST 1000)

add_test(NAME python COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/scripts/python_test -k "not test_cluster")
add_test(NAME python_cluster COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/scripts/python_test -sk test_cluster)
set_tests_properties(python python_cluster PROPERTIES
  ENVIRONMENT VEDETTE_PROGRAM=$<TARGET_FILE:vedette>)
# It bounds how long a takeover takes, so it has the machine to itself.
set_tests_properties(python_cluster PROPERTIES RUN_SERIAL ON)

add_test(NAME packaging
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/scripts/packaging_test ${PROJECT_BINARY_DIR} ${PROJECT_VERSION})
set_tests_properties(packaging PROPERTIES TIMEOUT 1800 COST 900)

add_test(NAME fingerprints COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/scripts/fingerprints_test)
set_tests_properties(fingerprints PROPERTIES ENVIRONMENT VEDETTE_PROGRAM=$<TARGET_FILE:vedette>)

add_test(NAME empty_filter_fails COMMAND rules_test --test-case=no?such?case)
set_tests_properties(empty_filter_fails PROPERTIES WILL_FAIL ON)

add_test(NAME boundaries COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/scripts/boundaries_test)

if(VEDETTE_BENCHMARKS)
  find_package(benchmark REQUIRED)
  pkg_check_modules(vedette_jemalloc REQUIRED IMPORTED_TARGET jemalloc)
  vedette_executable(engine_bench
    SOURCES bench/engine/growth_bench.cpp bench/engine/sight_bench.cpp
            bench/engine/skirmish_bench.cpp bench/engine/worlds.cpp
    PRIVATE PkgConfig::vedette_jemalloc benchmark::benchmark_main vedette_host vedette_load
            vedette_test_worlds)
  vedette_executable(journal_bench
    SOURCES bench/journal/journal_bench.cpp
    PRIVATE vedette_host vedette_load)
  vedette_executable(floor_server
    SOURCES bench/floor/server/floor_server.cpp
    PRIVATE Boost::headers SQLite::SQLite3 Threads::Threads)
  vedette_executable(floor_client SOURCES bench/floor/client/floor_client.cpp)
  vedette_executable(library_bench
    SOURCES bench/library/library_bench.cpp
    PRIVATE benchmark::benchmark fmt::fmt vedette::vedette)
endif()
