vedette_library(vedette_print
  SOURCES forces.cpp ground.cpp sheet.cpp svg.cpp terrain_style.cpp
  PUBLIC vedette_seat
  PRIVATE pugixml::pugixml)
