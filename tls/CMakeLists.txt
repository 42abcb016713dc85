vedette_library(vedette_tls
  SOURCES context.cpp stream.cpp
  PRIVATE Boost::headers OpenSSL::SSL Threads::Threads)
