vedette_library(vedette_transport
  SOURCES transport.cpp
  PRIVATE Boost::headers Threads::Threads vedette_tls)

vedette_library(vedette_bot
  SOURCES bot.cpp footing.cpp initiative.cpp narrator.cpp player.cpp seat_link.cpp sparring.cpp
          tactics.cpp
  PUBLIC vedette_seat vedette_transport)
