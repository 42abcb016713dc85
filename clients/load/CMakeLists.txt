vedette_library(vedette_load
  SOURCES bout.cpp http.cpp load.cpp skirmish.cpp swarm.cpp
  PUBLIC vedette_bot
  PRIVATE Boost::headers Threads::Threads vedette_tls)
