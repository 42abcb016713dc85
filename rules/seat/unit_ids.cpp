#include "rules/seat/unit_ids.hpp"

namespace vedette {
namespace {

void visit_all(google::protobuf::RepeatedPtrField<std::string>* ids, const IdVisitor& visit) {
  for (std::string& id : *ids) visit(id);
}

void visit_ids_in(v1::Edit& edit, const IdVisitor& visit) {
  for (v1::Unit& unit : *edit.mutable_before()) visit(*unit.mutable_id());
  for (v1::Unit& unit : *edit.mutable_after()) visit(*unit.mutable_id());
}

void visit_ids_in(v1::Notice& notice, const IdVisitor& visit) {
  if (notice.has_tested()) visit(*notice.mutable_tested()->mutable_unit());
  if (notice.has_hazard_met()) visit_all(notice.mutable_hazard_met()->mutable_units(), visit);
  if (notice.has_acted()) visit_all(notice.mutable_acted()->mutable_units(), visit);
  if (notice.has_corrected()) visit_all(notice.mutable_corrected()->mutable_units(), visit);
  if (!notice.has_combat()) return;
  visit_all(notice.mutable_combat()->mutable_attackers(), visit);
  visit_all(notice.mutable_combat()->mutable_defenders(), visit);
}

}  // namespace

std::string qualified_id(std::string_view id, std::string_view side) {
  return own_id(id, side).append("@").append(side);
}

std::string own_id(std::string_view id, std::string_view side) {
  const bool is_qualified =
      id.size() > side.size() && id.ends_with(side) && id[id.size() - side.size() - 1] == '@';
  return std::string(is_qualified ? id.substr(0, id.size() - side.size() - 1) : id);
}

void for_each_unit_id(v1::Order& order, const IdVisitor& visit) {
  using google::protobuf::FieldDescriptor;
  const FieldDescriptor* kind = v1::Order::descriptor()->FindFieldByNumber(order.kind_case());
  if (kind == nullptr) return;
  google::protobuf::Message& body = *v1::Order::GetReflection()->MutableMessage(&order, kind);
  const google::protobuf::Reflection& fields = *body.GetReflection();
  for (const char* name : {"id", "unit", "units"}) {
    const FieldDescriptor* field = kind->message_type()->FindFieldByName(name);
    if (field == nullptr || field->type() != FieldDescriptor::TYPE_STRING) continue;
    if (!field->is_repeated()) {
      std::string id = fields.GetString(body, field);
      visit(id);
      fields.SetString(&body, field, id);
      continue;
    }
    for (int index = 0; index < fields.FieldSize(body, field); ++index) {
      std::string id = fields.GetRepeatedString(body, field, index);
      visit(id);
      fields.SetRepeatedString(&body, field, index, id);
    }
  }
}

void for_each_unit_id(v1::Event& event, const IdVisitor& visit) {
  switch (event.kind_case()) {
    case v1::Event::kUnitMoved: visit(*event.mutable_unit_moved()->mutable_id()); break;
    case v1::Event::kUnitChanged: visit(*event.mutable_unit_changed()->mutable_id()); break;
    case v1::Event::kUnitDestroyed: visit(*event.mutable_unit_destroyed()->mutable_id()); break;
    case v1::Event::kUnitPlaced: visit(*event.mutable_unit_placed()->mutable_id()); break;
    case v1::Event::kUnitRemoved: visit(*event.mutable_unit_removed()); break;
    case v1::Event::kUnitHit: visit(*event.mutable_unit_hit()->mutable_id()); break;
    case v1::Event::kMoveHalted:
      visit_all(event.mutable_move_halted()->mutable_units(), visit);
      break;
    case v1::Event::kPathTaken:
      visit_all(event.mutable_path_taken()->mutable_units(), visit);
      break;
    case v1::Event::kMarchChanged:
      visit_all(event.mutable_march_changed()->mutable_units(), visit);
      break;
    case v1::Event::kStaffChanged:
      visit(*event.mutable_staff_changed()->mutable_headquarters());
      break;
    case v1::Event::kOrderSealed:
      for_each_unit_id(*event.mutable_order_sealed()->mutable_order(), visit);
      break;
    case v1::Event::kNotice: visit_ids_in(*event.mutable_notice(), visit); break;
    case v1::Event::kEdited: visit_ids_in(*event.mutable_edited(), visit); break;
    case v1::Event::kEditUndone: visit_ids_in(*event.mutable_edit_undone(), visit); break;
    default: break;
  }
}

v1::Order with_own_ids(v1::Order order, const std::string& side) {
  for_each_unit_id(order, [&](std::string& id) { id = own_id(id, side); });
  return order;
}

}  // namespace vedette
