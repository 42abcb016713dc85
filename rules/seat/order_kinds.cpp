#include "rules/seat/order_kinds.hpp"

#include "rules/seat/wire/wire.hpp"

namespace vedette {
namespace {

template <class Message>
concept NamesUnits = requires(Message message) { message.mutable_units()->Add(); };

template <class Message>
const Strings* unit_list_of(const Message& message) {
  if constexpr (NamesUnits<Message>) return &message.units();
  return nullptr;
}

template <class Message>
Strings* mutable_unit_list_of(Message& message) {
  if constexpr (NamesUnits<Message>) return message.mutable_units();
  return nullptr;
}

const Strings* find_units(const v1::Order& order) {
  switch (order.kind_case()) {
#define KIND(Message, field, ...) \
  case v1::Order::k##Message: return unit_list_of(order.field());
    VEDETTE_ORDER_KINDS(KIND)
#undef KIND
    case v1::Order::KIND_NOT_SET: break;
  }
  return nullptr;
}

}  // namespace

std::optional<OrderKind> kind_of(const v1::Order& order) {
  // NOLINTBEGIN(bugprone-branch-clone): lines of the table may be alike
  switch (order.kind_case()) {
#define KIND(Message, field, who, when, held, ...) \
  case v1::Order::k##Message:                      \
    return OrderKind{OrderKind::Who::who, OrderKind::When::when, OrderKind::Held::held};
    VEDETTE_ORDER_KINDS(KIND)
#undef KIND
    case v1::Order::KIND_NOT_SET: break;
  }
  // NOLINTEND(bugprone-branch-clone)
  return std::nullopt;
}

std::string name_of_kind(const v1::Order& order) {
  const std::string_view name =
      v1::Order::descriptor()->FindFieldByNumber(order.kind_case())->json_name();
  return {name.begin(), name.end()};
}

bool is_held(const v1::Order& order, OrderKind::Held held) {
  const std::optional<OrderKind> kind = kind_of(order);
  return kind && kind->held == held;
}

const Strings& units_named_by(const v1::Order& order) {
  static const Strings none;
  const Strings* units = is_held(order, OrderKind::Held::sealed) ? find_units(order) : nullptr;
  return units == nullptr ? none : *units;
}

Strings* mutable_units_named_by(v1::Order& order) {
  if (!is_held(order, OrderKind::Held::sealed)) return nullptr;
  switch (order.kind_case()) {
#define KIND(Message, field, ...) \
  case v1::Order::k##Message: return mutable_unit_list_of(*order.mutable_##field());
    VEDETTE_ORDER_KINDS(KIND)
#undef KIND
    case v1::Order::KIND_NOT_SET: break;
  }
  return nullptr;
}

}  // namespace vedette
