// A solver's calls. Results go to Python as the program's JSON, but for those that must be fast.

#include <array>
#include <sstream>

#include "json/making.hpp"
#include "json/writer.hpp"
#include "native.hpp"

namespace bindings::python {
namespace {

using boggle::Board;
using Cells = std::vector<std::pair<int, int>>;
using Planted = std::vector<std::pair<std::string, Cells>>;

// `board` is text, or a Board.
boggle::GivenBoard given(nb::handle board) {
  if (const auto text = text_in(board)) return *text;
  return nb::cast<const Board*>(board);
}

// None if there is anything to tell, or if it takes long: the usual way then does it again.
nb::object try_score(Engine& engine, nb::handle board) {
  static const Arguments none;
  const auto text = text_in(board);
  if (!text && !nb::isinstance<Board>(board)) return nb::none();
  const boggle::GivenBoard given = text ? boggle::GivenBoard(*text) : nb::inst_ptr<Board>(board);
  Call call(none);
  call.limit_to(quick_time);
  const boggle::Score score = unlocked([&] { return engine.score(call, given); });
  if (score.undecided > 0 || !call.notices().empty()) return nb::none();
  return nb::make_tuple(score.points, score.words);
}

// Each score is two native 64-bit numbers.
void append(std::string& bytes, const boggle::Score& score) {
  const std::array totals = {score.points, static_cast<std::int64_t>(score.words)};
  bytes.append(reinterpret_cast<const char*>(totals.data()), sizeof totals);
}

// `convert` makes text or a Board of anything else.
nb::bytes score_many(const Engine& engine, Job& job, const nb::tuple& boards,
                     const nb::callable& convert) {
  std::vector<boggle::GivenBoard> all;
  all.reserve(boards.size());
  nb::list converted;
  for (const nb::handle board : boards) {
    if (const auto text = text_in(board)) {
      all.emplace_back(*text);
    } else {
      const nb::object made = convert(board);
      converted.append(made);
      all.push_back(given(made));
    }
  }
  std::string bytes;
  bytes.reserve(all.size() * 2 * sizeof(std::int64_t));
  for (const auto& score : unlocked([&] { return engine.score_many(job.call(), all); }))
    append(bytes, score);
  return nb::bytes(bytes.data(), bytes.size());
}

nb::bytes score_file(const Engine& engine, Job& job, const nb::bytes& file) {
  std::ostringstream output;
  Call& call = job.call();
  SizeSettings shape;
  call.read(shape);
  const auto write = [](std::string& out, std::string_view /*given*/, const Board& /*board*/,
                        const boggle::Score& score) { append(out, score); };
  const auto score = [&](std::istream& input, std::string_view name) {
    tell_of_unfinished(
        call, name,
        boggle::score_stream(input, output, engine.dictionary(), engine.rules(), shape.size,
                             call.stream_options(std::string(name)), write));
  };
  unlocked([&] { call.open(std::string(view_of(file)), score); });
  const std::string bytes = std::move(output).str();
  return nb::bytes(bytes.data(), bytes.size());
}

Board board_of(const Engine& engine, Job& job, nb::handle board) {
  return unlocked([&, read = given(board)] { return engine.board(job.call(), read); });
}

std::pair<Board, std::string> solve(Engine& engine, Job& job, nb::handle board) {
  return unlocked([&, read = given(board)] {
    const Solved solved =
        engine.solve(job.call(), read, [&](double share) { job.report({share}); });
    return std::pair(solved.board, engine.json(solved));
  });
}

std::pair<boggle::Points, std::size_t> score(Engine& engine, Job& job, nb::handle board) {
  const auto totals = unlocked([&, read = given(board)] { return engine.score(job.call(), read); });
  return {totals.points, totals.words};
}

std::string check_words(Engine& engine, Job& job, nb::handle board,
                        const std::vector<nb::bytes>& words) {
  std::vector<std::string> entries;
  entries.reserve(words.size());
  for (const nb::bytes& word : words) entries.emplace_back(view_of(word));
  return unlocked([&, read = given(board)] {
    return engine.json(engine.check_words(job.call(), read, entries));
  });
}

std::string check_path(Engine& engine, Job& job, nb::handle board, const Cells& path) {
  return unlocked([&, read = given(board)] {
    return engine.json(engine.check_paths(job.call(), read, {path_of(path)}));
  });
}

// Each player has a name, and a file or else a text.
std::string judge(Engine& engine, Job& job, nb::handle board,
                  const std::vector<std::vector<nb::bytes>>& players) {
  std::vector<Sheet> sheets;
  sheets.reserve(players.size());
  for (const auto& player : players) {
    sheets.push_back({std::string(view_of(player.at(0))), std::string(view_of(player.at(1))),
                      view_of(player.at(2))});
  }
  return unlocked(
      [&, read = given(board)] { return engine.json(engine.judge(job.call(), read, sheets)); });
}

std::vector<std::pair<Board, Planted>> generate(const Engine& engine, Job& job) {
  const Unlocked others_may_run;
  std::vector<std::pair<Board, Planted>> puzzles;
  for (boggle::Puzzle& puzzle : engine.generate(job.call())) {
    Planted& planted = puzzles.emplace_back(std::move(puzzle.board), Planted()).second;
    for (const auto& [word, path] : puzzle.planted) {
      Cells& cells = planted.emplace_back(word, Cells()).second;
      for (const auto [row, column] : path) cells.emplace_back(row, column);
    }
  }
  return puzzles;
}

std::string sheets(Engine& engine, Job& job, const std::vector<std::pair<Board, Planted>>& given,
                   const nb::bytes& title) {
  const Unlocked others_may_run;
  job.call().read();
  std::vector<boggle::Puzzle> puzzles;
  for (const auto& [board, planted] : given) {
    puzzles.push_back({board});
    for (const auto& [word, path] : planted)
      puzzles.back().planted.push_back({word, path_of(path)});
  }
  return engine.sheets_of(job.call(), puzzles, {std::string(view_of(title))});
}

std::vector<boggle::ScoredBoard> optimize(const Engine& engine, Job& job) {
  const Unlocked others_may_run;
  Call& call = job.call();
  QuestSettings settings;
  call.read(settings);
  boggle::Quest quest =
      settings.load(call, call.board_options(engine.rules(), engine.dictionary().language()));
  quest.on_progress = [&](const boggle::ScoredBoard& best, std::uint64_t boards) {
    job.report({{}, boards, best});
  };
  auto best = boggle::optimize(engine.dictionary(), engine.rules(), quest,
                               settings.limited(call.control()));
  if (best.empty()) {
    call.fall_short("stopped before any board was scored");
  } else if (settings.misses_target(best[0].score) ||
             (!settings.target && call.control().stopped())) {
    call.fall_short((call.control().stopped() ? "timeout; " : "") +
                    settings.outcome(best[0].score));
  }
  return best;
}

// Of the file, or else of that many rolls. It gives the best board, and JSON.
std::pair<std::optional<boggle::ScoredBoard>, std::string> stats(const Engine& engine, Job& job,
                                                                 const nb::bytes& file) {
  const Unlocked others_may_run;
  Call& call = job.call();
  RollSettings rolls;
  call.read(rolls);
  const auto on_progress = [&](std::uint64_t boards, std::uint64_t /*bytes*/) {
    job.report({{}, boards});
  };
  boggle::Statistics statistics;
  if (rolls.count) {
    statistics = boggle::describe_rolls(engine.dictionary(), engine.rules(),
                                        rolls.load(call, engine.dictionary().language()),
                                        call.control(), on_progress);
  } else {
    call.open(std::string(view_of(file)), [&](std::istream& input, std::string_view name) {
      statistics =
          boggle::describe_boards(input, engine.dictionary(), engine.rules(), rolls.dice.size,
                                  call.stream_options(std::string(name)), on_progress);
    });
  }
  if (!statistics.complete)
    call.fall_short("timeout; the figures are of " + std::to_string(statistics.boards) + " boards");
  return {statistics.best, JsonWriter({}).statistics(statistics)};
}

}  // namespace

void bind_engine(nb::module_& module) {
  nb::class_<Engine>(module, "Engine")
      .def(nb::init<Words, boggle::Rules>())
      .def("try_score", try_score, nb::arg().none())
      .def("board", board_of)
      .def("solve", solve)
      .def("score", score)
      .def("score_many", score_many)
      .def("score_file", score_file)
      .def("check_words", check_words)
      .def("check_path", check_path)
      .def("judge", judge)
      .def("generate", generate)
      .def("sheets", sheets)
      .def("optimize", optimize)
      .def("stats", stats);
}

}  // namespace bindings::python
