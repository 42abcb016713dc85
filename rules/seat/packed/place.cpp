#include "rules/seat/packed/place.hpp"

#include "rules/seat/wire/place.hpp"

namespace vedette {

Place::Place(const v1::Place& message) {
  if (message.has_point()) {
    if (const std::optional<Point> point = point_in(message.point())) {
      first_ = static_cast<std::int32_t>(point->x);
      second_ = static_cast<std::int32_t>(point->y);
    }
    return;
  }
  const std::string& text = message.hex();
  const std::size_t digits = text.size() / 2;
  if (text.size() != 4 && text.size() != 6) return;
  int column = 0;
  int row = 0;
  for (std::size_t index = 0; index < text.size(); ++index) {
    if (text[index] < '0' || text[index] > '9') return;
    int& number = index < digits ? column : row;
    number = number * 10 + (text[index] - '0');
  }
  first_ = digits == 2 ? short_code : long_code;
  second_ = column << row_bits | row;
}

std::string Place::code() const {
  const bool is_short = first_ == short_code;
  std::string text(is_short ? 4 : 6, '0');
  int number = column() * (is_short ? 100 : 1000) + row();
  for (auto digit = text.rbegin(); digit != text.rend(); ++digit, number /= 10)
    *digit = static_cast<char>('0' + number % 10);
  return text;
}

v1::Place Place::message() const {
  v1::Place message;
  if (has_point()) {
    *message.mutable_point() = message_of(point());
  } else if (is_set()) {
    message.set_hex(code());
  }
  return message;
}

void Place::encode(Encoder& out, int field) const {
  if (!is_set()) return;
  out.message(field, [&] {
    if (!has_point()) {
      out.bytes(v1::Place::kHexFieldNumber, code());
      return;
    }
    out.message(v1::Place::kPointFieldNumber, [&] {
      out.real(v1::Point::kXFieldNumber, units_in(first_));
      out.real(v1::Point::kYFieldNumber, units_in(second_));
    });
  });
}

}  // namespace vedette
