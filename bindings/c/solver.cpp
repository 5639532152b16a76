#include <algorithm>

#include "c/status.hpp"
#include "check.hpp"
#include "common/table.hpp"
#include "generate.hpp"
#include "score.hpp"
#include "solve.hpp"

using namespace boggle;
using namespace boggle::c;
using namespace boggle::commands;

namespace {

Value board_of(const char* board) { return {std::string(needed(board, "board"))}; }

boggle_totals totals_of(const Score& score) {
  return {score.points, static_cast<int64_t>(score.words)};
}

void list_items(const solve::Result& solved, boggle_result& result) {
  result.points = solved.answers.solution.points;
  for (const Word& word : solved.answers.solution.words)
    result.items.push_back({&word.text, word.points, "ok", &word.path});
}

void list_items(const check::Result& checked, boggle_result& result) {
  result.points = checked.points();
  for (const Ruling& ruling : checked.rulings)
    result.items.push_back(
        {&ruling.entry, ruling.points, name_of(ruling.verdict).data(), &ruling.path});
  if (!checked.game) return;
  for (const PlayerResult& player : checked.game->players)
    result.items.push_back({&player.name, player.points});
}

void list_items(const generate::Result& made, boggle_result& result) {
  if (made.html) return result.items.push_back({&*made.html});
  for (const Puzzle& puzzle : made.puzzles) result.texts.push_back(puzzle.board.to_string());
  for (const std::string& text : result.texts) result.items.push_back({&text});
}

// Runs a command on the options, and on what `complete` adds to them. Its JSON waits until it is
// wanted.
template <class Request, class Complete>
boggle_status run_with_items(const boggle_solver* solver, const boggle_options* options,
                             boggle_result** result, Complete complete) {
  return making(result, [&](Call& call) {
    auto request = call.request<Request>(solver, options);
    complete(request);
    const auto kept = std::make_shared<decltype(run(request, call))>(run(request, call));
    auto made = std::make_unique<boggle_result>();
    made->write_json = [kept] { return std::move((Json() << *kept).text); };
    list_items(*kept, *made);
    return made;
  });
}

std::unique_ptr<boggle_result> json_of(std::string_view command, const Value& request,
                                       Call& context) {
  Json json;
  call(command, request, context, json);
  auto made = std::make_unique<boggle_result>();
  made->json = std::move(json.text);
  return made;
}

}  // namespace

boggle_status boggle_solver_new(const boggle_options* options, boggle_solver** solver) {
  return making(solver, [&](Call& call) {
    return std::make_unique<boggle_solver>(boggle_solver{Engine::open(call.take(options), call)});
  });
}

boggle_status boggle_solver_with_rules(const boggle_solver* other, const boggle_options* options,
                                       boggle_solver** solver) {
  return making(solver, [&](Call& call) {
    call.use(other);
    return std::make_unique<boggle_solver>(
        boggle_solver{call.game().with_rules(call.take(options), call)});
  });
}

void boggle_solver_free(boggle_solver* solver) { delete solver; }

boggle_status boggle_call(const boggle_solver* solver, const char* name, const char* request_json,
                          boggle_result** result) {
  return making(result, [&](Call& call) {
    if (solver != nullptr) call.use(solver);
    return json_of(needed(name, "name"),
                   request_json == nullptr ? Value() : Value::parse(request_json), call);
  });
}

boggle_status boggle_choices(boggle_result** result) {
  return boggle_call(nullptr, "choices", nullptr, result);
}

boggle_status boggle_describe(const boggle_solver* solver, boggle_result** result) {
  return making(result, [&](Call& call) {
    call.use(solver);
    return json_of("describe", {}, call);
  });
}

boggle_status boggle_has_word(const boggle_solver* solver, const char* word, int* found) {
  return guarded([&](Call& /*call*/) {
    *needed(found, "found") =
        needed(solver, "solver")->engine.dictionary().contains(needed(word, "word")) ? 1 : 0;
  });
}

boggle_status boggle_has_prefix(const boggle_solver* solver, const char* prefix, int* found) {
  return guarded([&](Call& /*call*/) {
    *needed(found, "found") =
        needed(solver, "solver")->engine.dictionary().has_prefix(needed(prefix, "prefix")) ? 1 : 0;
  });
}

boggle_status boggle_read_board(const boggle_solver* solver, const char* board,
                                const boggle_options* options, boggle_result** result) {
  return making(result, [&](Call& call) {
    call.use(solver);
    Value::Map request = options == nullptr ? Value::Map() : call.take(options).map();
    request.push_back({"board", board_of(board)});
    return json_of("board", {std::move(request)}, call);
  });
}

boggle_status boggle_solve(const boggle_solver* solver, const char* board,
                           const boggle_options* options, boggle_result** result) {
  return run_with_items<solve::Request>(solver, options, result, [&](solve::Request& request) {
    request.board.given = board_of(board);
  });
}

boggle_status boggle_score(const boggle_solver* solver, const char* board,
                           const boggle_options* options, boggle_totals* totals) {
  return guarded([&](Call& call) {
    auto given = call.request<OneBoard>(solver, options);
    given.given = board_of(board);
    *needed(totals, "totals") = totals_of(score::one(given.load(call), call));
  });
}

boggle_status boggle_score_many(const boggle_solver* solver, const char* const* boards,
                                size_t count, const boggle_options* options,
                                boggle_totals* totals) {
  return guarded([&](Call& call) {
    const auto room = needed(totals, count, "totals");
    const auto size = call.request<score::Request>(solver, options).size;
    const auto scores = score::many(needed_texts<GivenBoard>(boards, count, "boards"), size, call);
    std::fill(std::transform(scores.begin(), scores.end(), room.begin(), totals_of), room.end(),
              boggle_totals{-1, -1});
  });
}

boggle_status boggle_check_words(const boggle_solver* solver, const char* board,
                                 const char* const* words, size_t count,
                                 const boggle_options* options, boggle_result** result) {
  return run_with_items<check::Request>(solver, options, result, [&](check::Request& request) {
    request.board.given = board_of(board);
    request.words = needed_texts<std::string>(words, count, "words");
  });
}

boggle_status boggle_check_path(const boggle_solver* solver, const char* board,
                                const boggle_cell* path, size_t length,
                                const boggle_options* options, boggle_result** result) {
  return run_with_items<check::Request>(solver, options, result, [&](check::Request& request) {
    request.board.given = board_of(board);
    Path& cells = request.paths.emplace().emplace_back();
    for (const auto [row, column] : needed(path, length, "path")) cells.push_back({row, column});
  });
}

boggle_status boggle_judge(const boggle_solver* solver, const char* board, const char* const* names,
                           const char* const* words, size_t players, const boggle_options* options,
                           boggle_result** result) {
  return run_with_items<check::Request>(solver, options, result, [&](check::Request& request) {
    request.board.given = board_of(board);
    const auto texts = needed_texts<std::string>(words, players, "words");
    auto& sheets = request.sheets.emplace();
    for (const std::string& name : needed_texts<std::string>(names, players, "names"))
      sheets.push_back({name, {{name, texts[sheets.size()]}}});
  });
}

boggle_status boggle_generate(const boggle_solver* solver, const boggle_options* options,
                              boggle_result** result) {
  return run_with_items<generate::Request>(solver, options, result,
                                           [](generate::Request& /*request*/) {});
}

boggle_status boggle_sheets(const boggle_solver* solver, const boggle_options* options,
                            boggle_result** result) {
  return run_with_items<generate::Request>(
      solver, options, result, [](generate::Request& request) { request.format = "html"; });
}
