vedette_schema(vedette_proto ${CMAKE_CURRENT_SOURCE_DIR}
  vedette/v1/admin.proto
  vedette/v1/board.proto
  vedette/v1/briefing.proto
  vedette/v1/connection.proto
  vedette/v1/event.proto
  vedette/v1/order.proto
  vedette/v1/view.proto)
