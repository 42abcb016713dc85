vedette_library(vedette_net
  SOURCES net/addresses.cpp net/gate.cpp net/http_connection.cpp net/pool.cpp net/server.cpp
          net/websocket_connection.cpp net/worker.cpp
  PUBLIC vedette_tls
  PRIVATE Boost::headers fmt::fmt Threads::Threads vedette_logging)

vedette_library(vedette_codec SOURCES host/codec.cpp PUBLIC vedette_seat)

vedette_library(vedette_host
  SOURCES host/addresses.cpp host/admission.cpp host/alarms.cpp host/audience.cpp host/catch_up.cpp
          host/create_game.cpp host/download.cpp host/editor.cpp
          host/game_request.cpp host/game_server.cpp host/house_bots.cpp host/ledger.cpp
          host/links.cpp host/live_game.cpp host/live_game_orders.cpp host/live_game_views.cpp
          host/lobby.cpp host/metrics.cpp host/origins.cpp host/pages.cpp host/routes.cpp
          host/scenario_shelf.cpp host/seat_session.cpp host/shard.cpp host/stored_game.cpp
          host/summons.cpp host/tokens.cpp host/uploads.cpp host/webhooks.cpp
  PUBLIC vedette_bot vedette_codec vedette_formats vedette_net vedette_storage
  PRIVATE CURL::libcurl PkgConfig::vedette_sodium prometheus-cpp::core vedette_logging vedette_web)

vedette_executable(vedette
  SOURCES cli/allocator.cpp cli/backup.cpp cli/bot.cpp cli/check.cpp cli/completion.cpp
          cli/copy.cpp cli/demo.cpp cli/draft_file.cpp
          cli/explain.cpp cli/export.cpp cli/game_files.cpp cli/games.cpp cli/given.cpp
          cli/import.cpp cli/inputs.cpp cli/load.cpp cli/main.cpp cli/man_page.cpp cli/map_files.cpp
          cli/match.cpp cli/new.cpp cli/output.cpp cli/own_server.cpp cli/pack.cpp cli/play.cpp
          cli/render.cpp cli/restore.cpp cli/rules.cpp cli/saving.cpp cli/scenarios.cpp
          cli/selfplay.cpp cli/serve.cpp cli/settings.cpp cli/sight.cpp cli/verify.cpp
  PRIVATE vedette_allocator Boost::json CLI11::CLI11 PkgConfig::vedette_sodium vedette_bot
          vedette_disk vedette_host vedette_import vedette_load vedette_logging vedette_print)

set_property(SOURCE cli/main.cpp PROPERTY COMPILE_DEFINITIONS VEDETTE_VERSION="${PROJECT_VERSION}")
