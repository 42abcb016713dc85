add_subdirectory(cpp)

if(NOT VEDETTE_PROGRAM)
  return()
endif()

add_subdirectory(python)
add_subdirectory(web)

vedette_library(vedette_load
  FOLDERS load
  PUBLIC vedette_socket
  PRIVATE Boost::headers Threads::Threads vedette_tls)

vedette_library(vedette_print FOLDERS print PUBLIC vedette_seat PRIVATE pugixml::pugixml)

vedette_add_folders(vedette cli)
target_link_libraries(vedette PRIVATE vedette_load vedette_print)
