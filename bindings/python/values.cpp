// The values that calls take and give: words, rules, boards, dice and statistics.

#include "json/making.hpp"
#include "json/writer.hpp"
#include "native.hpp"

namespace bindings::python {
namespace {

using boggle::Board;
using boggle::Language;
using boggle::Rules;

Words load_words(Job& job) {
  const Unlocked others_may_run;
  WordSettings settings;
  job.call().read(settings);
  job.call().copy_files_to(job.copied_files);
  // A warning that names the edition would come with nearly every puzzle.
  return {Words::load(job.call(), settings).dictionary};
}

Rules load_rules(Job& job, std::string_view language, const Rules* own) {
  const Unlocked others_may_run;
  RuleSettings settings;
  job.call().read(settings);
  return settings.load(job.call(), Language::named(language), own);
}

// From the file, or else from the text.
Board read_board(Job& job, const nb::bytes& file, const nb::bytes& text, const Rules& rules,
                 std::string_view language) {
  const Unlocked others_may_run;
  SizeSettings shape;
  job.call().read(shape);
  boggle::BoardOptions options = job.call().board_options(rules, Language::named(language));
  options.size = shape.size;
  if (file.size() == 0) return Board::parse(view_of(text), options);
  Board board;
  job.call().open(std::string(view_of(file)), [&](std::istream& input, std::string_view name) {
    board = Board::read(input, name, options);
  });
  return board;
}

std::vector<std::vector<std::string>> load_dice(Job& job, std::string_view language) {
  const Unlocked others_may_run;
  DiceSettings settings;
  job.call().read(settings);
  const auto dice = settings.load(job.call(), Language::named(language));
  if (!dice) throw boggle::Error("expected a set of dice, but \"frequency\" has none");
  return dice->faces;
}

template <class Enum>
void bind_as_number(nb::class_<Rules>& rules, const char* name, Enum Rules::*field) {
  rules.def_prop_rw(
      name, [field](const Rules& own) { return static_cast<int>(own.*field); },
      [field](Rules& own, int value) { own.*field = static_cast<Enum>(value); });
}

void bind_words(nb::module_& module) {
  module.attr("newest_edition") = boggle::Dictionary::newest_edition;
  nb::class_<Words>(module, "Words")
      .def_static("load", load_words)
      .def("size", [](const Words& words) { return words.dictionary.size(); })
      .def("language", [](const Words& words) { return words.dictionary.language().code(); })
      .def("all",
           [](const Words& words) { return unlocked([&] { return words.dictionary.words(); }); })
      .def("contains",
           [](const Words& words, const nb::bytes& word) {
             return words.dictionary.contains(view_of(word));
           })
      .def("has_prefix",
           [](const Words& words, const nb::bytes& prefix) {
             return words.dictionary.has_prefix(view_of(prefix));
           })
      .def("left_out_by", [](const Words& words, const nb::bytes& word) {
        return boggle::name_of(words.dictionary.left_out_by(view_of(word)));
      });
}

void bind_rules(nb::module_& module) {
  nb::class_<Rules> rules(module, "Rules");
  rules.def(nb::init())
      .def_static("load", load_rules, nb::arg(), nb::arg(), nb::arg().none())
      .def_static("names", Rules::names)
      .def("points_for", &Rules::points_for)
      .def_rw("min_length", &Rules::min_length)
      .def_rw("points", &Rules::points)
      .def_rw("points_from", &Rules::points_from)
      .def_rw("points_per_extra_letter", &Rules::points_per_extra_letter)
      .def_rw("wrap", &Rules::wrap)
      .def_rw("diagonals", &Rules::diagonals)
      .def_rw("values", &Rules::values)
      .def_rw("percent_by_length", &Rules::percent_by_length)
      .def_rw("extra_for_several_letters", &Rules::extra_for_several_letters)
      .def_rw("either_or_value", &Rules::either_or_value, nb::arg().none());
  bind_as_number(rules, "sharing", &Rules::sharing);
  bind_as_number(rules, "q", &Rules::q);
}

void bind_board(nb::module_& module) {
  nb::class_<Board>(module, "Board")
      .def_static("read", read_board)
      .def("size",
           [](const Board& board) { return std::pair(board.size().rows, board.size().columns); })
      .def("language", [](const Board& board) { return board.language().code(); })
      .def("text", &Board::to_string)
      .def("json", [](const Board& board) { return JsonWriter({}).board(board); })
      .def("equals", [](const Board& board, const Board& other) { return board == other; })
      .def("svg", [](const Board& board, const std::vector<std::pair<int, int>>& route) {
        return boggle::svg_of(board, path_of(route));
      });
  nb::class_<boggle::ScoredBoard>(module, "ScoredBoard")
      .def("board", [](const boggle::ScoredBoard& scored) { return scored.board; })
      .def("score", [](const boggle::ScoredBoard& scored) {
        return std::pair(scored.score.points, scored.score.words);
      });
}

}  // namespace

void bind_values(nb::module_& module) {
  bind_words(module);
  bind_rules(module);
  bind_board(module);
  module.def("languages", Language::codes)
      .def("dice_names", boggle::Dice::names)
      .def("load_dice", load_dice);
}

}  // namespace bindings::python
