#include "clients/cpp/tensors.hpp"

#include <stdexcept>

#include <fmt/core.h>

#include "rules/seat/wire/wire.hpp"

namespace vedette {
namespace {

void check_size(const char* what, std::size_t size, std::size_t wanted) {
  if (size != wanted)
    throw std::invalid_argument(fmt::format("{} has {} values, not {}", what, wanted, size));
}

}  // namespace

Layout::Layout(const v1::Briefing& briefing)
    : state_(std::make_shared<State>(briefing, read_public_rules(briefing))) {}

const std::vector<std::string>& Layout::planes() const {
  return state_->planes.names();
}

std::vector<std::string> Layout::verbs() const {
  std::vector<std::string> names;
  names.reserve(state_->space.verbs.size());
  for (const tensors::Verb& verb : state_->space.verbs) names.push_back(verb.name);
  return names;
}

std::size_t Layout::rows() const {
  return state_->space.cells.rows();
}

std::size_t Layout::columns() const {
  return state_->space.cells.columns();
}

std::size_t Layout::action_count() const {
  return state_->space.size();
}

v1::Place Layout::place_of(std::size_t cell) const {
  const tensors::Cells& cells = state_->space.cells;
  if (cell >= cells.size())
    throw std::invalid_argument(fmt::format("cells go from 0 to {}", cells.size() - 1));
  return vedette::place_of(state_->board, cells.middle_of(cell));
}

std::size_t Layout::cell_of(const v1::Place& place) const {
  const std::optional<Spot> spot = spot_at(state_->board, place);
  if (!spot) throw std::invalid_argument("that place is not on the board");
  return state_->space.cells.of(*spot);
}

Tensors::Tensors(const Layout& layout, const SeatContext& context)
    : layout_(layout), context_(context) {
  if (context.seat.is_referee())
    throw std::invalid_argument("the referee has no observations or actions; give it its advice");
}

void Tensors::observe(const tensors::Chooser& chooser, std::span<float> planes) const {
  check_size("an observation", planes.size(), layout_.observation_size());
  const Layout::State& state = *layout_.state_;
  state.planes.draw(state.space, context_, chooser.choice(context_.knowledge), planes);
}

void Tensors::write_mask(const tensors::Chooser& chooser, std::span<std::int8_t> mask) const {
  check_size("a mask", mask.size(), layout_.action_count());
  chooser.write_mask(layout_.state_->space, context_, mask);
}

}  // namespace vedette
