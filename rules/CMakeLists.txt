vedette_library(vedette_board
  FOLDERS text board board/hex board/table
  PUBLIC fmt::fmt
  PRIVATE Boost::headers Iconv::Iconv PkgConfig::vedette_sodium PkgConfig::vedette_uchardet)

vedette_library(vedette_sight
  FOLDERS rulebook sight sight/explain sight/policies sight/tracker
  PUBLIC vedette_board)

if(CMAKE_BUILD_TYPE STREQUAL Debug AND CMAKE_CXX_FLAGS_DEBUG MATCHES "-fsanitize")
  # These two are quick to compile, and the tests spend much of their time in them.
  target_compile_options(vedette_board PRIVATE -O1)
  target_compile_options(vedette_sight PRIVATE -O1)
endif()

vedette_library(vedette_seat
  FOLDERS scenario/public seat seat/checks seat/forecast seat/packed seat/queries seat/tensors seat/wire
  PUBLIC vedette_proto vedette_sight)

vedette_library(vedette_bot FOLDERS bot PUBLIC vedette_seat)

vedette_library(vedette_umpire
  FOLDERS scenario umpire umpire/combat umpire/disclosure umpire/free_play umpire/movement
          umpire/post umpire/recon umpire/referee umpire/state umpire/turn
  PUBLIC vedette_journal_proto vedette_seat
  PRIVATE PkgConfig::vedette_sodium)
target_compile_definitions(vedette_umpire PRIVATE VEDETTE_VERSION="${PROJECT_VERSION}")

vedette_bundle(bundled_rules ${CMAKE_CURRENT_SOURCE_DIR}/data/rulesets bundled_rules)
vedette_bundle(bundled_rule_parts ${CMAKE_CURRENT_SOURCE_DIR}/data/rulesets/parts bundled_rule_parts)
vedette_bundle(bundled_scenarios ${CMAKE_CURRENT_SOURCE_DIR}/data/scenarios bundled_scenarios)
vedette_library(vedette_formats
  FOLDERS formats formats/archive formats/map formats/roster formats/ruleset formats/scenario
          formats/toml formats/workbook
  SOURCES ${bundled_rules} ${bundled_rule_parts} ${bundled_scenarios}
  PUBLIC vedette_umpire
  PRIVATE Boost::headers vedette::csv PkgConfig::vedette_png PkgConfig::vedette_toml
          PkgConfig::vedette_turbojpeg PkgConfig::vedette_zip pugixml::pugixml)

vedette_library(vedette_sampling FOLDERS sampling PUBLIC vedette_formats)

if(VEDETTE_PROGRAM)
  vedette_library(vedette_import
    FOLDERS formats/import
    PUBLIC vedette_formats
    PRIVATE Boost::json PkgConfig::vedette_zstd pugixml::pugixml ZLIB::ZLIB)
  vedette_library(vedette_vassal
    FOLDERS formats/vassal
    PUBLIC vedette_formats
    PRIVATE GIF::GIF pugixml::pugixml)
endif()
