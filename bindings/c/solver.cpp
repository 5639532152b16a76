#include <algorithm>

#include "c/status.hpp"
#include "json/writer.hpp"

using namespace bindings;
using namespace bindings::c;

namespace {

Engine& engine_of(const boggle_solver* solver) { return *needed(solver, "solver")->engine; }

std::string_view board_of(const char* board) { return needed(board, "board"); }

boggle_totals totals_of(const boggle::Score& score) {
  return {score.points, static_cast<int64_t>(score.words)};
}

// Gives `value` to the result, whose items may then point into it.
template <class Value, class Write>
const Value& keep(boggle_result& result, Value value, Write write) {
  const auto kept = std::make_shared<const Value>(std::move(value));
  result.write_json = [kept, write] { return write(*kept); };
  return *kept;
}

auto json_by(const boggle_solver* solver) {
  return [engine = needed(solver, "solver")->engine](const auto& value) {
    return engine->json(value);
  };
}

void keep_rulings(boggle_result& result, const boggle_solver* solver,
                  std::vector<boggle::Ruling> rulings) {
  for (const boggle::Ruling& ruling : keep(result, std::move(rulings), json_by(solver))) {
    result.points += ruling.points;
    result.items.push_back(
        {&ruling.entry, ruling.points, boggle::name_of(ruling.verdict).data(), &ruling.path});
  }
}

}  // namespace

boggle_status boggle_solver_new(const boggle_options* options, boggle_solver** solver) {
  return making(solver, options, [](Call& call, boggle_solver& made) {
    Settings settings;
    call.read(settings);
    boggle::Rules rules = settings.load_rules(call);
    made.engine = std::make_shared<Engine>(Words::load(call, settings.words), std::move(rules));
  });
}

boggle_status boggle_solver_with_rules(const boggle_solver* other, const boggle_options* options,
                                       boggle_solver** solver) {
  return making(solver, options, [&](Call& call, boggle_solver& made) {
    const Words& words = engine_of(other).words();
    RuleSettings rules;
    call.read(rules);
    made.engine = std::make_shared<Engine>(words, rules.load(call, words.dictionary.language()));
  });
}

void boggle_solver_free(boggle_solver* solver) { delete solver; }

boggle_status boggle_describe(const boggle_solver* solver, boggle_result** result) {
  return making(result, nullptr, [&](Call& /*call*/, boggle_result& made) {
    const Engine& engine = engine_of(solver);
    made.json = JsonWriter({}).description(engine.dictionary(), engine.rules());
  });
}

boggle_status boggle_has_word(const boggle_solver* solver, const char* word, int* found) {
  return guarded(nullptr, [&](Call& /*call*/) {
    *needed(found, "found") = engine_of(solver).dictionary().contains(needed(word, "word")) ? 1 : 0;
  });
}

boggle_status boggle_has_prefix(const boggle_solver* solver, const char* prefix, int* found) {
  return guarded(nullptr, [&](Call& /*call*/) {
    *needed(found, "found") =
        engine_of(solver).dictionary().has_prefix(needed(prefix, "prefix")) ? 1 : 0;
  });
}

boggle_status boggle_read_board(const boggle_solver* solver, const char* board,
                                const boggle_options* options, boggle_result** result) {
  return making(result, options, [&](Call& call, boggle_result& made) {
    made.json = JsonWriter({}).board(engine_of(solver).board(call, board_of(board)));
  });
}

boggle_status boggle_solve(const boggle_solver* solver, const char* board,
                           const boggle_options* options, boggle_result** result) {
  return making(result, options, [&](Call& call, boggle_result& made) {
    const boggle::Solution& solution =
        keep(made, engine_of(solver).solve(call, board_of(board)), json_by(solver)).solution;
    made.points = solution.points;
    for (const boggle::Word& word : solution.words)
      made.items.push_back({&word.text, word.points, "ok", &word.path});
  });
}

boggle_status boggle_score(const boggle_solver* solver, const char* board,
                           const boggle_options* options, boggle_totals* totals) {
  return guarded(options, [&](Call& call) {
    *needed(totals, "totals") = totals_of(engine_of(solver).score(call, board_of(board)));
  });
}

boggle_status boggle_score_many(const boggle_solver* solver, const char* const* boards,
                                size_t count, const boggle_options* options,
                                boggle_totals* totals) {
  return guarded(options, [&](Call& call) {
    const auto room = needed(totals, count, "totals");
    const auto scores = engine_of(solver).score_many(
        call, needed_texts<boggle::GivenBoard>(boards, count, "boards"));
    std::fill(std::transform(scores.begin(), scores.end(), room.begin(), totals_of), room.end(),
              boggle_totals{-1, -1});
  });
}

boggle_status boggle_check_words(const boggle_solver* solver, const char* board,
                                 const char* const* words, size_t count,
                                 const boggle_options* options, boggle_result** result) {
  return making(result, options, [&](Call& call, boggle_result& made) {
    const auto entries = needed_texts<std::string>(words, count, "words");
    keep_rulings(made, solver, engine_of(solver).check_words(call, board_of(board), entries));
  });
}

boggle_status boggle_check_path(const boggle_solver* solver, const char* board,
                                const boggle_cell* path, size_t length,
                                const boggle_options* options, boggle_result** result) {
  return making(result, options, [&](Call& call, boggle_result& made) {
    std::vector<boggle::Cell> cells;
    for (const auto [row, column] : needed(path, length, "path")) cells.push_back({row, column});
    keep_rulings(made, solver, engine_of(solver).check_paths(call, board_of(board), {cells}));
  });
}

boggle_status boggle_judge(const boggle_solver* solver, const char* board, const char* const* names,
                           const char* const* words, size_t players, const boggle_options* options,
                           boggle_result** result) {
  return making(result, options, [&](Call& call, boggle_result& made) {
    const auto texts = needed_texts<std::string_view>(words, players, "words");
    std::vector<Sheet> sheets;
    for (std::string& name : needed_texts<std::string>(names, players, "names"))
      sheets.push_back({std::move(name), "", texts[sheets.size()]});
    const boggle::GameResult& game =
        keep(made, engine_of(solver).judge(call, board_of(board), sheets), json_by(solver));
    for (const boggle::PlayerResult& player : game.players)
      made.items.push_back({&player.name, player.points});
  });
}

boggle_status boggle_generate(const boggle_solver* solver, const boggle_options* options,
                              boggle_result** result) {
  return making(result, options, [&](Call& call, boggle_result& made) {
    struct Generated {
      std::vector<boggle::Puzzle> puzzles;
      std::vector<std::string> texts{};
    } generated{engine_of(solver).generate(call)};
    for (const auto& puzzle : generated.puzzles)
      generated.texts.push_back(puzzle.board.to_string());
    const auto write = [](const Generated& kept) { return JsonWriter({}).puzzles(kept.puzzles); };
    for (const std::string& text : keep(made, std::move(generated), write).texts)
      made.items.push_back({&text});
  });
}

boggle_status boggle_sheets(const boggle_solver* solver, const boggle_options* options,
                            boggle_result** result) {
  return making(result, options, [&](Call& call, boggle_result& made) {
    const auto write = [](const std::string& html) { return JsonWriter({}).text(html); };
    made.items.push_back({&keep(made, engine_of(solver).sheets(call), write)});
  });
}
