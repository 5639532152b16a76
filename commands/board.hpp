#pragma once

#include "common/boards.hpp"
#include "common/json.hpp"

namespace boggle::commands::board {

struct Request : OneBoard {
  static constexpr std::string_view summary = "Read a board, and give its text and its tiles";
};

inline void write_keys(Json& json, const Board& board) {
  json.key("text", board);
  if (json.boards == nullptr) json.key("tiles", [&] { write_tiles(json, board); });
}

struct Result {
  Board board;

  void write(Json& json) const {
    json.object([&] { write_keys(json, board); });
  }
};

inline Result run(const Request& request, Context& context) { return {request.load(context)}; }

}  // namespace boggle::commands::board
