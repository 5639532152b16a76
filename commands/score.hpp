#pragma once

#include <algorithm>
#include <sstream>

#include "common/boards.hpp"
#include "common/json.hpp"
#include "text/strings.hpp"

namespace boggle::commands::score {

struct Request {
  static constexpr std::string_view summary = "Score many boards, one a line";

  File file;
  Value board;
  Value boards;
  std::optional<Size> size;

  void declare(Fields& fields) {
    fields.add("file", types::file, file, "A board on each line").given = Field::Given::as_operand;
    fields.add("board", types::board, board, "Just one board").given = Field::Given::never;
    fields.add("boards", types::boards, boards, "The boards themselves").given =
        Field::Given::never;
    fields.add("size", types::size, size, "Rows by columns, for boards given as one run of tiles");
  }
};

struct Result {
  std::string lines;  // Of JSON.
  bool is_one = false;

  void write(Json& json) const {
    std::string items = lines.substr(0, lines.size() - (lines.empty() ? 0 : 1));
    std::replace(items.begin(), items.end(), '\n', ',');
    json.text += is_one ? items : "[" + items + "]";
  }
};

// These three are the direct paths, for front ends that cannot wait for JSON.

inline Score one(const Board& board, Context& context) {
  const Score score = context.game().with_solver(
      [&](Solver& solver) { return solver.score(board, context.control); });
  if (score.undecided > 0)
    context.fall_short(Outcome::stopped, say::score_undecided(score.undecided));
  return score;
}

// Messages count the boards from `first_index`.
inline std::vector<Score> many(std::span<const GivenBoard> boards, std::optional<Size> size,
                               Context& context, std::size_t first_index = 0) {
  StreamOptions options = context.stream_options("boards");
  options.first_index = first_index;
  auto scores =
      score_many(boards, context.game().dictionary(), context.game().rules(), size, options);
  if (scores.size() < boards.size())
    context.fall_short_at(Unfinished{},
                          detail::concat("boards[", first_index + scores.size(), "]"));
  return scores;
}

inline void stream(const Request& request, Context& context, std::ostream& output,
                   const ScoreWriter& write) {
  const Engine& game = context.game();
  context.read(request.file, [&](std::istream& input, std::string_view name) {
    context.fall_short_at(score_stream(input, output, game.dictionary(), game.rules(), request.size,
                                       context.stream_options(name), write),
                          name);
  });
}

inline void write_line(std::string& out, std::string_view given, const Board& /*board*/,
                       const Score& score) {
  Json json(std::move(out));
  json << [&] { write_score(json, given, score); };
  out = std::move(json.text);
}

inline Result run(const Request& request, Context& context) {
  const std::array inputs = {request.file.is_given(), !request.board.is_null(),
                             !request.boards.is_null()};
  if (std::count(inputs.begin(), inputs.end(), true) != 1)
    throw Error(say::score_needs_one_input());
  if (request.file.is_given()) {
    std::ostringstream output;
    stream(request, context, output, write_line);
    return {output.str()};
  }
  Result result{"", request.boards.is_null()};
  if (result.is_one) {
    const Board board = OneBoard{request.board, {}, request.size}.load(context);
    write_line(result.lines, board.to_string(), {}, one(board, context));
    return result;
  }
  const GivenBoards boards(request.boards, request.size, context);
  const GivenBoard* given = boards.all().data();
  for (const Score& score : many(boards.all(), request.size, context)) {
    const auto* const text = std::get_if<std::string_view>(given);
    write_line(result.lines,
               text != nullptr ? std::string(*text) : std::get<const Board*>(*given)->to_string(),
               {}, score);
    ++given;
  }
  return result;
}

}  // namespace boggle::commands::score
