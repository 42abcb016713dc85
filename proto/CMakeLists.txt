vedette_schema(vedette_proto ${CMAKE_CURRENT_SOURCE_DIR}
  vedette/v1/admin.proto
  vedette/v1/board.proto
  vedette/v1/briefing.proto
  vedette/v1/connection.proto
  vedette/v1/contact.proto
  vedette/v1/desk.proto
  vedette/v1/editor.proto
  vedette/v1/event.proto
  vedette/v1/lobby.proto
  vedette/v1/notice.proto
  vedette/v1/order.proto
  vedette/v1/query.proto
  vedette/v1/referee.proto
  vedette/v1/unit.proto
  vedette/v1/view.proto)
