#include "storage/postgres/values.hpp"

namespace vedette::storage::postgres {
namespace {

void put_big_endian(std::string& out, std::uint64_t number, unsigned bytes) {
  while (bytes-- > 0) out.push_back(static_cast<char>(number >> (8 * bytes)));
}

}  // namespace

void Array::add(std::int64_t number) {
  add(*Parameter(number).bytes);
}

void Array::add(std::string_view bytes) {
  ++size_;
  put_big_endian(elements_, bytes.size(), 4);
  elements_ += bytes;
}

void Array::add_null() {
  ++size_;
  put_big_endian(elements_, 0xffffffff, 4);
}

std::string Array::encoded() const {
  constexpr std::uint32_t dimensions = 1;
  constexpr std::uint32_t may_have_nulls = 1;
  constexpr std::uint32_t first_index = 1;
  std::string out;
  for (const std::uint32_t word :
       {dimensions, may_have_nulls, static_cast<std::uint32_t>(type_), size_, first_index}) {
    put_big_endian(out, word, 4);
  }
  return out + elements_;
}

Parameter::Parameter(std::int64_t number) {
  put_big_endian(bytes.emplace(), static_cast<std::uint64_t>(number), 8);
}

}  // namespace vedette::storage::postgres
