vedette_library(vedette_board
  SOURCES board/area_index.cpp board/bearing.cpp board/board.cpp board/cloud.cpp board/counter.cpp
          board/hex.cpp board/hex_grid.cpp board/hex_line.cpp board/hex_map.cpp board/measure.cpp
          board/outline.cpp board/plan.cpp board/point.cpp board/quoting.cpp board/table_line.cpp
          board/tabletop.cpp board/tangent.cpp
  PUBLIC fmt::fmt
  PRIVATE Boost::headers)

vedette_library(vedette_sight
  SOURCES sight/census.cpp sight/explanation.cpp sight/footing.cpp sight/graded.cpp
          sight/graded_explanation.cpp sight/line_of_fire.cpp sight/operational.cpp
          sight/operational_explanation.cpp sight/row.cpp sight/row_explanation.cpp
          sight/row_judge.cpp sight/rulebook.cpp sight/sight.cpp sight/sightline.cpp
          sight/stack_watch.cpp sight/tactical.cpp sight/tactical_explanation.cpp
  PUBLIC vedette_board)

vedette_library(vedette_seat
  SOURCES seat/act_check.cpp seat/board_wire.cpp seat/command.cpp seat/finding.cpp
          seat/fire_check.cpp seat/going.cpp seat/knowledge.cpp seat/label_index.cpp seat/legal_orders.cpp
          seat/limit_check.cpp seat/move_check.cpp seat/order_check.cpp seat/place.cpp
          seat/play_check.cpp seat/preview.cpp seat/referee_check.cpp seat/route.cpp
          seat/rulebook_wire.cpp seat/table_talk_check.cpp seat/theatre.cpp seat/wire.cpp
          seat/zone.cpp
  PUBLIC vedette_proto vedette_sight)

vedette_schema(vedette_journal_proto ${CMAKE_CURRENT_SOURCE_DIR}/umpire/proto
  vedette/journal/v1/journal.proto)
target_link_libraries(vedette_journal_proto PUBLIC vedette_proto)

vedette_library(vedette_umpire
  SOURCES umpire/actions.cpp umpire/acts.cpp umpire/audit.cpp umpire/briefing.cpp
          umpire/casualties.cpp umpire/collision.cpp umpire/combat.cpp umpire/combat_report.cpp
          umpire/combat_table.cpp umpire/contact.cpp umpire/courses.cpp umpire/dice.cpp
          umpire/disclosure.cpp umpire/disclosure_owners.cpp umpire/engagement.cpp
          umpire/expectations.cpp umpire/fire_rules.cpp umpire/game.cpp umpire/history.cpp
          umpire/inquiry.cpp umpire/lookout.cpp umpire/lookout_reports.cpp umpire/mail.cpp
          umpire/march.cpp umpire/movement.cpp umpire/notes.cpp umpire/opening.cpp
          umpire/own_view.cpp umpire/patrols.cpp umpire/refereeing.cpp umpire/reinforcements.cpp
          umpire/resolution.cpp umpire/rewind.cpp umpire/scenario.cpp umpire/scouting.cpp
          umpire/sequence.cpp umpire/smoke.cpp umpire/spotting.cpp umpire/spotting_dice.cpp
          umpire/spotting_screens.cpp umpire/truth.cpp umpire/truth_sight.cpp umpire/turn.cpp
          umpire/umpire.cpp umpire/victory.cpp
  PUBLIC vedette_journal_proto vedette_seat vedette_sight
  PRIVATE PkgConfig::vedette_sodium)
set_property(SOURCE umpire/game.cpp PROPERTY COMPILE_DEFINITIONS VEDETTE_VERSION="${PROJECT_VERSION}")

vedette_bundle(bundled_rules ${CMAKE_CURRENT_SOURCE_DIR}/rulesets bundled_rules)
vedette_bundle(bundled_rule_parts ${CMAKE_CURRENT_SOURCE_DIR}/rulesets/parts bundled_rule_parts)
vedette_bundle(bundled_scenarios ${CMAKE_CURRENT_SOURCE_DIR}/scenarios bundled_scenarios)
vedette_library(vedette_formats
  SOURCES formats/action_reader.cpp formats/base64.cpp formats/bundled.cpp formats/cell_numbers.cpp
          formats/clause_reader.cpp formats/combat_reader.cpp formats/common_keys.cpp
          formats/csv.cpp formats/drawing_reader.cpp formats/effect_reader.cpp
          formats/enclosures.cpp formats/forces_reader.cpp formats/legend.cpp formats/map_reader.cpp
          formats/picture_header.cpp formats/picture_reader.cpp formats/placement.cpp
          formats/plain_text.cpp formats/roster_cells.cpp formats/roster_columns.cpp
          formats/roster_file.cpp formats/rule_file.cpp formats/rule_layers.cpp
          formats/rule_listing.cpp formats/rule_tests.cpp formats/rulebook_reader.cpp
          formats/ruler.cpp formats/scenario_file.cpp formats/sides_reader.cpp
          formats/sight_reader.cpp formats/starter.cpp formats/suggestion.cpp
          formats/table_reader.cpp formats/toml_file.cpp formats/toml_repair.cpp
          formats/toml_value.cpp formats/toml_writing.cpp ${bundled_rules} ${bundled_rule_parts}
          ${bundled_scenarios}
  PUBLIC vedette_umpire
  PRIVATE vedette::csv Iconv::Iconv PkgConfig::vedette_sodium PkgConfig::vedette_toml)

vedette_library(vedette_sampling
  SOURCES sampling/dossier.cpp sampling/sample.cpp sampling/shown.cpp sampling/stage.cpp
          sampling/stand_in.cpp sampling/unseen.cpp
  PUBLIC vedette_formats)

if(NOT VEDETTE_PROGRAM)
  return()
endif()

vedette_library(vedette_import
  SOURCES import/conversion.cpp import/hex_conversion.cpp import/lexicon.cpp import/map_import.cpp
          import/megamek.cpp import/table_conversion.cpp import/tiled_data.cpp
          import/tiled_document.cpp import/tiled_hexes.cpp import/tiled_map.cpp
          import/tiled_names.cpp import/tiled_shapes.cpp
  PUBLIC vedette_formats
  PRIVATE Boost::json PkgConfig::vedette_zstd pugixml::pugixml ZLIB::ZLIB)
