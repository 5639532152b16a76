#pragma once

#include "common/answers.hpp"
#include "common/boards.hpp"

namespace boggle::commands::solve {

struct Request {
  static constexpr std::string_view summary = "List every word on a board";

  OneBoard board;
  AnswerOptions answers;

  void declare(Fields& fields) {
    board.declare(fields);
    answers.declare(fields);
  }
};

struct Result {
  Board board;
  Answers answers;

  void write(Json& json) const {
    json.object([&] { answers.write_keys(json, board); });
  }
};

inline Result run(const Request& request, Context& context) {
  Board board = request.board.load(context);
  SolveOptions wanted = request.answers.wanted;
  wanted.on_progress = [&](double share) { context.report({share}); };
  Solution solution = context.game().with_solver([&](Solver& solver) {
    return solver.solve(board, wanted, context.control_for(board.size(), wanted.tiles));
  });
  context.fall_short_of(solution.undecided);
  return {std::move(board),
          request.answers.arrange(std::move(solution), context.game().dictionary())};
}

// Solves the board on each line of the request's file, and writes a line of JSON for it.
inline void stream(const Request& request, Context& context, std::ostream& output) {
  const Engine& game = context.game();
  const auto write = [&](std::string& out, const Board& board, Solution& solution) {
    Answers answers = request.answers.arrange(std::move(solution), game.dictionary());
    Json json(std::move(out), true);
    json << [&] { json.object([&] { answers.write_keys(json, board); }); };
    out = std::move(json.text);
    solution = std::move(answers.solution);  // The stream uses its memory again.
  };
  context.read(request.board.file, [&](std::istream& input, std::string_view name) {
    context.fall_short_at(
        solve_stream(input, output, game.dictionary(), game.rules(), request.board.size,
                     context.stream_options(name), request.answers.wanted, write),
        name);
  });
}

}  // namespace boggle::commands::solve
