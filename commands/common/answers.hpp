#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "common/fields.hpp"
#include "common/json.hpp"

namespace boggle::commands {

// A board's words, as they were asked for.
struct Answers {
  Solution solution;
  std::size_t word_count = 0;  // Before any were cut.
  bool marks_common = false;
  bool all_paths = false;

  void write_keys(Json& json, const Board& board) const;
};

// What to tell of each board, and in what order.
struct AnswerOptions {
  enum class Sort : std::uint8_t { alpha, points, length };

  std::optional<Sort> sort;
  std::optional<std::size_t> top;
  SolveOptions wanted;

  void declare(Fields& fields);
  bool are_given() const {
    return sort || top || wanted.through || wanted.all_paths || wanted.tiles;
  }
  Answers arrange(Solution solution, const Dictionary& dictionary) const;
};

}  // namespace boggle::commands
