// The module vedette._engine. Messages cross as bytes, so that it need not share a Protobuf with
// Python.

#include <mutex>

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "clients/python/engine/batch.hpp"
#include "vedette/belief.hpp"

namespace vedette::python {
namespace {

namespace py = pybind11;
using Names = std::vector<std::string>;

template <class Message>
Message parsed(const std::string& bytes) {
  Message message;
  if (!message.ParseFromString(bytes))
    throw std::invalid_argument("that is not a " + Message::descriptor()->name());
  return message;
}

py::bytes bytes_of(const google::protobuf::Message& message) {
  return {message.SerializeAsString()};
}

template <class Message>
std::optional<py::bytes> bytes_of(const std::optional<Message>& message) {
  return message ? std::optional(bytes_of(*message)) : std::nullopt;
}

template <class Value>
std::span<Value> span_of(py::array_t<Value>& array) {
  return {array.mutable_data(), static_cast<std::size_t>(array.size())};
}

/// Always from a list of sizes: given only a count, pybind11 2.10 misreads NumPy 2's item size.
template <class Value, class... Sizes>
py::array_t<Value> array_of(Sizes... sizes) {
  return py::array_t<Value>(std::vector<py::ssize_t>{static_cast<py::ssize_t>(sizes)...});
}

/// A negative number becomes one that is too large, and so is refused in the same words.
std::size_t index_of(std::int64_t number) {
  return static_cast<std::size_t>(number);
}

/// `seat` is a name for a Simulation, and nothing for a Belief.
template <class Player, class... Seat>
py::array_t<float> observe(const Player& player, Seat... seat) {
  const Layout& layout = player.layout();
  auto planes = array_of<float>(layout.planes().size(), layout.rows(), layout.columns());
  player.observe(seat..., span_of(planes));
  return planes;
}

template <class Player, class... Seat>
py::array_t<std::int8_t> action_mask(const Player& player, Seat... seat) {
  auto mask = array_of<std::int8_t>(player.layout().action_count());
  player.action_mask(seat..., span_of(mask));
  return mask;
}

void bind_layout(py::module_& module) {
  py::class_<Layout>(module, "Layout")
      .def_property_readonly("planes", &Layout::planes)
      .def_property_readonly("verbs", &Layout::verbs)
      .def_property_readonly("rows", &Layout::rows)
      .def_property_readonly("columns", &Layout::columns)
      .def_property_readonly("actions", &Layout::action_count)
      .def("place_of", [](const Layout& self,
                          std::int64_t cell) { return bytes_of(self.place_of(index_of(cell))); })
      .def("cell_of", [](const Layout& self, const std::string& place) {
        return self.cell_of(parsed<v1::Place>(place));
      });
}

py::tuple apply(Simulation& game, std::string_view seat, const std::string& order) {
  const Simulation::Answer answer = game.apply(seat, parsed<v1::Order>(order));
  py::list told;
  for (const Simulation::Told& each : answer.told)
    told.append(py::make_tuple(each.seat, bytes_of(each.update)));
  return py::make_tuple(bytes_of(answer.rejection), told);
}

void bind_simulation(py::module_& module) {
  using Seat = std::string_view;
  py::class_<Simulation>(module, "Simulation")
      .def(py::init<const std::string&, std::int64_t>())
      .def_static("from_toml", &Simulation::from_toml)
      .def("copy", [](const Simulation& self) { return self; })
      .def("restarted", &Simulation::restarted)
      .def("seats", &Simulation::seats)
      .def("awaited", &Simulation::awaited)
      .def("result", [](const Simulation& self) { return bytes_of(self.result()); })
      .def("reward",
           [](const Simulation& self, Seat seat) { return static_cast<double>(self.reward(seat)); })
      .def("view", [](const Simulation& self, Seat seat) { return bytes_of(self.view(seat)); })
      .def("snapshot",
           [](const Simulation& self, Seat seat) { return bytes_of(self.snapshot(seat)); })
      .def("legal_orders",
           [](const Simulation& self, Seat seat, const Names& units) {
             return bytes_of(self.legal_orders(seat, units));
           })
      .def("advice", [](const Simulation& self, Seat seat,
                        std::string_view bot) { return bytes_of(self.advice(seat, bot)); })
      .def("apply", &apply)
      .def("play_others", &Simulation::play_others)
      .def("layout", [](const Simulation& self) { return self.layout(); })
      .def("observe", &observe<Simulation, Seat>)
      .def("action_mask", &action_mask<Simulation, Seat>)
      .def("step", [](Simulation& self, Seat seat, std::int64_t action) {
        return bytes_of(self.step(seat, index_of(action)));
      });
}

void expect(Belief& belief, const std::vector<std::string>& forces) {
  std::vector<v1::Unit> units;
  units.reserve(forces.size());
  for (const std::string& bytes : forces) units.push_back(parsed<v1::Unit>(bytes));
  belief.expect(std::move(units));
}

template <class Message>
void hear(Belief& belief, const std::string& bytes) {
  belief.hear(parsed<Message>(bytes));
}

void bind_belief(py::module_& module) {
  py::class_<Belief>(module, "Belief")
      .def(py::init(
          [](const std::string& opening) { return Belief(parsed<v1::Snapshot>(opening)); }))
      .def("copy", [](const Belief& self) { return self; })
      .def("hear_update", &hear<v1::Update>)
      .def("hear_snapshot", &hear<v1::Snapshot>)
      .def("expect", &expect)
      .def("seat", &Belief::seat)
      .def("briefing", [](const Belief& self) { return bytes_of(self.briefing()); })
      .def("view", [](const Belief& self) { return bytes_of(self.view()); })
      .def("legal_orders", [](const Belief& self,
                              const Names& units) { return bytes_of(self.legal_orders(units)); })
      .def("advice", [](const Belief& self) { return bytes_of(self.advice()); })
      .def("sample", &Belief::sample)
      .def("layout", [](const Belief& self) { return self.layout(); })
      .def("observe", &observe<Belief>)
      .def("action_mask", &action_mask<Belief>)
      .def("step",
           [](Belief& self, std::int64_t action) { return bytes_of(self.step(index_of(action))); });
}

/// Without the GIL, two of Python's threads could be in one batch at once.
struct SharedBatch {
  SharedBatch(const Simulation& game, std::string seat, std::string bot, std::int64_t size,
              std::int64_t threads)
      : batch(game, std::move(seat), std::move(bot), index_of(std::max<std::int64_t>(size, 0)),
              index_of(threads)) {
    if (threads < 0) throw std::invalid_argument("threads must be 0 or more");
  }

  /// Calls `act(output)`, and gives the planes, the masks, the rewards and which games ended.
  template <class Act>
  py::tuple run(Act act) {
    const Layout& layout = batch.layout();
    const std::size_t games = batch.size();
    auto planes = array_of<float>(games, layout.planes().size(), layout.rows(), layout.columns());
    auto masks = array_of<std::int8_t>(games, layout.action_count());
    auto rewards = array_of<float>(games);
    auto ended = array_of<bool>(games);
    const Batch::Output output{span_of(planes), span_of(masks), span_of(rewards), span_of(ended)};
    {
      const py::gil_scoped_release release;
      const std::scoped_lock lock(mutex);
      act(output);
    }
    return py::make_tuple(planes, masks, rewards, ended);
  }

  Batch batch;
  std::mutex mutex;
};

void bind_batch(py::module_& module) {
  using Actions = py::array_t<std::int64_t, py::array::c_style>;
  py::class_<SharedBatch>(module, "Batch")
      .def(py::init<const Simulation&, std::string, std::string, std::int64_t, std::int64_t>())
      .def("reset",
           [](SharedBatch& self, std::int64_t seed) {
             const py::tuple all =
                 self.run([&](const Batch::Output& output) { self.batch.reset(seed, output); });
             return py::make_tuple(all[0], all[1]);
           })
      .def("step", [](SharedBatch& self, const Actions& given) {
        const std::vector<std::int64_t> actions(given.data(), given.data() + given.size());
        return self.run([&](const Batch::Output& output) { self.batch.step(actions, output); });
      });
}

}  // namespace
}  // namespace vedette::python

PYBIND11_MODULE(_engine, module) {
  module.attr("BOTS") = vedette::Simulation::bots();
  vedette::python::bind_layout(module);
  vedette::python::bind_simulation(module);
  vedette::python::bind_belief(module);
  vedette::python::bind_batch(module);
}
