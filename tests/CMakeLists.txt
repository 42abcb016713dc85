find_package(doctest REQUIRED)
find_package(PostgreSQL REQUIRED)

set(tests ${CMAKE_CURRENT_SOURCE_DIR})
if(VEDETTE_UNITY STREQUAL "target")
  # A test's private names need only be unique within its folder.
  set(VEDETTE_UNITY folder)
endif()

vedette_library(vedette_test_main FOLDERS support/main PUBLIC doctest::doctest vedette_allocator)
vedette_library(vedette_test_worlds
  FOLDERS reference support/worlds
  PUBLIC vedette_bot vedette_formats
  PRIVATE PkgConfig::vedette_zip)
vedette_library(vedette_test_support
  FOLDERS support
  PUBLIC Boost::json vedette_server vedette_socket vedette_test_main vedette_test_worlds)
vedette_library(vedette_twins FOLDERS secrecy/twins PUBLIC vedette_test_worlds Threads::Threads)
vedette_library(vedette_fuzz_targets
  FOLDERS fuzz/targets
  PUBLIC vedette_import vedette_session vedette_test_worlds vedette_vassal)

# vedette_check(NAME COMMAND...): a CTest entry that runs at the top of the checkout.
function(vedette_check name)
  add_test(NAME ${name} COMMAND ${ARGN} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT VEDETTE_PROGRAM=$<TARGET_FILE:vedette>)
  if(TARGET vedette_engine)
    set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT VEDETTE_ENGINE=$<TARGET_FILE:vedette_engine>)
  endif()
endfunction()

set(optimised_libraries board sight seat umpire formats test_worlds proto)
list(TRANSFORM optimised_libraries REPLACE ".+" "$<TARGET_FILE:vedette_\\0>")

# vedette_test(NAME FOLDERS folder... [PRIVATE target...]): the program NAME_test, and an entry for
# each folder, such as rules_board for rules/board.
function(vedette_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;PRIVATE")
  vedette_executable(${name}_test FOLDERS ${arg_FOLDERS} PRIVATE vedette_test_support ${arg_PRIVATE})
  add_dependencies(${name}_test vedette)
  # Optimising the cases takes far longer than it saves. What they call is optimised.
  target_compile_options(${name}_test PRIVATE -O0)
  # The first copy of a template serves the whole program, so mold must meet the optimised first.
  target_link_options(${name}_test PRIVATE ${optimised_libraries})
  foreach(folder IN LISTS arg_FOLDERS)
    string(REPLACE / _ entry ${folder})
    vedette_check(${entry} ${name}_test --source-file=*tests/${folder}/*)
  endforeach()
endfunction()

vedette_test(rules
  FOLDERS rules/board rules/couriers rules/formats rules/free_play rules/rulebook rules/sampling
          rules/seat rules/sight rules/umpire rules/vassal
  PRIVATE PkgConfig::vedette_png PkgConfig::vedette_turbojpeg PkgConfig::vedette_zstd
          pugixml::pugixml vedette_api vedette_import vedette_sampling vedette_twins vedette_vassal
          ZLIB::ZLIB)
vedette_test(storage FOLDERS storage PRIVATE SQLite::SQLite3)
vedette_test(server
  FOLDERS server/cli server/cluster server/game server/http server/net server/play server/players
          server/session
  PRIVATE SQLite::SQLite3)
vedette_test(clients FOLDERS clients/cpp clients/load PRIVATE vedette_api vedette_load)
vedette_test(secrecy FOLDERS secrecy PRIVATE vedette_twins)
vedette_test(faults FOLDERS faults PRIVATE SQLite::SQLite3)
vedette_test(fuzz FOLDERS fuzz PRIVATE vedette_fuzz_targets)

# Long searches are entries of their own, which the sanitizers are too slow for.
vedette_check(every_rule rules_test --no-skip --test-case=every?rule?of*)
vedette_check(many_samples rules_test --no-skip --test-case=many?samples*)
vedette_check(many_actions clients_test --no-skip --test-case=many?actions*)
vedette_check(many_duels server_test --no-skip --test-case=many?duels*)
vedette_check(many_faults faults_test --no-skip --test-case=many*)
vedette_check(many_seeds fuzz_test --no-skip --test-case=many*)
vedette_check(twins_planted_leaks secrecy_test --no-skip --test-case=*planted?leak*)

# The other entries' servers have no answer delay, to save time.
vedette_check(with_delay ${CMAKE_COMMAND} -E env VEDETTE_ANSWER_DELAY_MS=8
  $<TARGET_FILE:server_test> --source-file=*/seats_test.cpp,*/house_bots_test.cpp,*/session/*)

vedette_check(empty_filter_fails rules_test --test-case=no?such?case)
set_tests_properties(empty_filter_fails PROPERTIES WILL_FAIL ON)

# Storage as it is linked where libpq is missing.
vedette_executable(without_libpq_test
  FOLDERS storage/absent ${PROJECT_SOURCE_DIR}/storage/postgres/absent
  SOURCES $<TARGET_OBJECTS:vedette_storage>
  PRIVATE SQLite::SQLite3 Threads::Threads vedette_test_main ZLIB::ZLIB)
vedette_check(without_libpq without_libpq_test)

vedette_executable(searcher
  FOLDERS ${PROJECT_SOURCE_DIR}/clients/cpp/examples
  PRIVATE vedette::vedette)

if(VEDETTE_LIBFUZZER)
  vedette_executable(fuzzer
    SOURCES $<TARGET_OBJECTS:vedette_fuzz_targets>
    PRIVATE vedette_fuzz_targets -fsanitize=fuzzer)
endif()

vedette_executable(twins FOLDERS secrecy/search PRIVATE CLI11::CLI11 vedette_allocator vedette_twins)
vedette_check(twins twins 2000)
file(GLOB scenarios CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/rules/data/scenarios/*.toml)
foreach(file IN LISTS scenarios)
  cmake_path(GET file STEM name)
  if(name MATCHES "^(varreval-hedgerows|crow-hill)$")
    vedette_check(twins_${name} twins 300 ${name})
  else()
    vedette_check(twins_${name} twins 100 ${name})
  endif()
endforeach()

vedette_check(fingerprints ${tests}/tools/fingerprints_test)
vedette_check(citations ${tests}/tools/citations_test)
vedette_check(boundaries ${tests}/tools/boundaries_test)

vedette_check(web_unit npm run unit --prefix clients/web)
vedette_check(web npm test --prefix clients/web)
set_tests_properties(web PROPERTIES TIMEOUT 1800 COST 1000)

if(TARGET vedette_engine)
  set_target_properties(vedette_engine PROPERTIES EXCLUDE_FROM_ALL OFF)
endif()
vedette_check(python ${tests}/clients/python/run -k "not test_cluster")
vedette_check(python_engine ${tests}/clients/python/run engine)
vedette_check(python_recent ${tests}/clients/python/run recent)
set_tests_properties(python_recent PROPERTIES SKIP_RETURN_CODE 77)
vedette_check(python_cluster ${tests}/clients/python/run -sk test_cluster)
# It bounds how long a takeover takes, so it has the machine to itself.
set_tests_properties(python_cluster PROPERTIES RUN_SERIAL ON)

vedette_check(packaging ${tests}/tools/packaging_test ${PROJECT_BINARY_DIR} ${PROJECT_VERSION})
set_tests_properties(packaging PROPERTIES TIMEOUT 1800 COST 900)

# The longest start first, so that the cores finish together.
set_tests_properties(
  many_faults rules_rulebook server_cluster server_play server_players twins twins_planted_leaks
  web_unit
  PROPERTIES COST 100)

if(VEDETTE_BENCHMARKS)
  find_package(benchmark REQUIRED)
  pkg_check_modules(vedette_jemalloc REQUIRED IMPORTED_TARGET jemalloc)
  vedette_executable(engine_bench
    FOLDERS bench/engine
    PRIVATE PkgConfig::vedette_jemalloc benchmark::benchmark_main vedette_load vedette_server
            vedette_test_worlds)
  vedette_executable(journal_bench FOLDERS bench/journal PRIVATE vedette_load vedette_server)
  vedette_executable(floor_server
    FOLDERS bench/floor/server
    PRIVATE Boost::headers SQLite::SQLite3 Threads::Threads)
  vedette_executable(floor_client FOLDERS bench/floor/client)
  vedette_executable(library_bench
    FOLDERS bench/library
    PRIVATE benchmark::benchmark fmt::fmt vedette::vedette)
endif()
