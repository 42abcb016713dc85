vedette_library(vedette_logging SOURCES log.cpp PRIVATE Boost::json spdlog::spdlog)
