vedette_library(vedette_board
  SOURCES board/counter.cpp board/hex.cpp board/hex_grid.cpp board/hex_line.cpp board/quoting.cpp
  PUBLIC fmt::fmt)

vedette_library(vedette_sight
  SOURCES sight/operational.cpp sight/sight.cpp
  PUBLIC vedette_board)

vedette_library(vedette_seat
  SOURCES seat/knowledge.cpp seat/order_check.cpp seat/route.cpp seat/theatre.cpp seat/wire.cpp
  PUBLIC vedette_board vedette_proto)

vedette_schema(vedette_journal_proto ${CMAKE_CURRENT_SOURCE_DIR}/umpire/proto
  vedette/journal/v1/journal.proto)
target_link_libraries(vedette_journal_proto PUBLIC vedette_proto)

vedette_library(vedette_umpire
  SOURCES umpire/briefing.cpp umpire/contact.cpp umpire/dice.cpp umpire/disclosure.cpp
          umpire/expectations.cpp umpire/explanation.cpp umpire/game.cpp umpire/lookout.cpp
          umpire/own_view.cpp umpire/resolution.cpp umpire/scenario.cpp umpire/sequence.cpp
          umpire/truth.cpp
  PUBLIC vedette_journal_proto vedette_seat vedette_sight
  PRIVATE PkgConfig::sodium)
set_property(SOURCE umpire/game.cpp PROPERTY COMPILE_DEFINITIONS VEDETTE_VERSION="${PROJECT_VERSION}")

vedette_bundle(bundled_rules ${CMAKE_CURRENT_SOURCE_DIR}/rulesets bundled_rules)
vedette_bundle(bundled_scenarios ${CMAKE_CURRENT_SOURCE_DIR}/scenarios bundled_scenarios)
vedette_library(vedette_formats
  SOURCES formats/bundled.cpp formats/common_keys.cpp formats/forces_reader.cpp
          formats/map_reader.cpp formats/rule_file.cpp formats/scenario_file.cpp
          formats/suggestion.cpp formats/toml_file.cpp formats/toml_value.cpp
          ${bundled_rules} ${bundled_scenarios}
  PUBLIC vedette_umpire
  PRIVATE PkgConfig::toml)
