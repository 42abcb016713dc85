vedette_library(vedette_net
  SOURCES net/http_connection.cpp net/server.cpp net/websocket_connection.cpp net/worker.cpp
  PRIVATE Boost::headers spdlog::spdlog Threads::Threads)

vedette_library(vedette_host
  SOURCES host/codec.cpp host/create_game.cpp host/game_server.cpp host/live_game.cpp
          host/routes.cpp host/seat_session.cpp host/stored_game.cpp host/tokens.cpp
  PUBLIC vedette_formats vedette_net vedette_storage
  PRIVATE PkgConfig::sodium spdlog::spdlog)

vedette_executable(vedette
  SOURCES cli/bot.cpp cli/check.cpp cli/demo.cpp cli/explain.cpp cli/inputs.cpp cli/main.cpp
          cli/output.cpp cli/rules.cpp cli/scenarios.cpp cli/serve.cpp cli/sight.cpp
  PRIVATE Boost::json CLI11::CLI11 spdlog::spdlog vedette_bot vedette_host)
set_property(SOURCE cli/main.cpp PROPERTY COMPILE_DEFINITIONS VEDETTE_VERSION="${PROJECT_VERSION}")
