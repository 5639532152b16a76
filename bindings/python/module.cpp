#include "module.hpp"

#include "common/boards.hpp"
#include "common/table.hpp"

namespace boggle::python {
namespace {

using commands::Engine;
using commands::Json;

void set_error(const Error& error, std::errc code) {
  const nb::object raised =
      nb::module_::import_("boggle._errors")
          .attr("error_of")((Json() << error.message()).text, static_cast<int>(code));
  PyErr_SetObject(raised.type().ptr(), raised.ptr());
}

void translate(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const commands::FileError& error) {
    set_error(error, error.code());
  } catch (const Error& error) {
    set_error(error, {});
  }
}

Reply command(Call& call, std::string_view name, bool hands_over_boards) {
  const auto write = [&](Json& json) { commands::call(name, call.request(), call, json); };
  return call.run([&] { return reply_of(write, hands_over_boards); });
}

Engine open_engine(Call& call, const nb::dict& files) {
  commands::Files known;
  for (const auto [name, bytes] : files) known.emplace(text_of(name), text_of(bytes));
  call.keep_files(std::move(known));
  return call.run([&] { return Engine::open(call.request(), call); });
}

Engine with_rules(Call& call) {
  return call.run([&] { return call.game().with_rules(call.request(), call); });
}

nb::dict kept_files(const Call& call) {
  nb::dict files;
  for (const auto& [name, bytes] : call.kept_files())
    files[nb::bytes(name.data(), name.size())] = nb::bytes(bytes.data(), bytes.size());
  return files;
}

std::vector<std::vector<std::string>> load_dice(Call& call) {
  const auto dice = call.run([&] { return call.read<commands::Chance>().load_dice(call); });
  if (!dice) throw Error(commands::say::frequency_is_no_dice());
  return dice->faces;
}

void bind_call(nb::module_& module) {
  nb::class_<Call>(module, "Call")
      .def(nb::init<const Engine*, const nb::dict&, nb::object>(), nb::arg().none(), nb::arg(),
           nb::arg().none(), nb::keep_alive<1, 2>())
      .def("heed", &Call::heed)
      .def("cancel", &Call::cancel)
      .def("take_news", &Call::take_news)
      .def("request", [](const Call& call) { return data_of(call.request()); })
      .def("kept_files", kept_files);
  module.def("command", command)
      .def("open_engine", open_engine)
      .def("with_rules", with_rules)
      .def("load_dice", load_dice);
}

void bind_engine(nb::module_& module) {
  nb::class_<Engine>(module, "Engine")
      .def("language", [](const Engine& game) { return game.language().name(); })
      .def("pinned_name",
           [](const Engine& game, const nb::bytes& name) {
             const auto list = game.unpinned_lists().find({name.c_str(), name.size()});
             if (list == game.unpinned_lists().end()) return name;
             return nb::bytes(("builtin:" + list->second.pinned()).c_str());
           })
      .def("word_count", [](const Engine& game) { return game.dictionary().size(); })
      .def("words",
           [](const Engine& game) { return unlocked([&] { return game.dictionary().words(); }); })
      .def("contains", [](const Engine& game,
                          nb::handle word) { return game.dictionary().contains(text_of(word)); })
      .def("has_prefix",
           [](const Engine& game, nb::handle prefix) {
             return game.dictionary().has_prefix(text_of(prefix));
           })
      .def("left_out_by",
           [](const Engine& game, nb::handle word) {
             return name_of(game.dictionary().left_out_by(text_of(word)));
           })
      .def("has_plain_q", [](const Engine& game) { return game.rules().q_tile() == QTile::plain; })
      .def("points_for",
           [](const Engine& game, int length) { return game.rules().points_for(length); });
}

void bind_board(nb::module_& module) {
  nb::class_<Board>(module, "Board")
      .def("size",
           [](const Board& board) { return std::pair(board.size().rows, board.size().columns); })
      .def("language", [](const Board& board) { return board.language().name(); })
      .def("text", &Board::to_string)
      .def("tiles",
           [](const Board& board) {
             Json json;
             write_tiles(json, board);
             return json.text;
           })
      .def("equals", [](const Board& board, const Board& other) { return board == other; })
      .def("svg", [](const Board& board, nb::handle path) {
        return svg_of(board, commands::read_path(Converter().value_of(path)));
      });
}

}  // namespace

// NOLINTNEXTLINE(performance-unnecessary-value-param)
NB_MODULE(_engine, module) {
  nb::set_leak_warnings(false);  // A daemon thread may hold objects at exit.
  nb::register_exception_translator(translate);
  module.def("version", version)
      .def("vector_path", vector_path)
      .def("languages", Language::codes)
      .def("rules_names", Rules::names)
      .def("dice_names", Dice::names);
  bind_call(module);
  bind_engine(module);
  bind_board(module);
  bind_scoring(module);
  bind_proofs(module);
}

}  // namespace boggle::python
