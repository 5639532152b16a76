#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "boggle/text.hpp"

namespace boggle::detail {

// A sheet's own text in one language, as HTML. In it, {0} is the first argument. If that is a
// number, {0|word|words} is the form that suits it. Polish and Russian have three: for one, for a
// few and for many.
struct Phrases {
  std::string_view language;
  std::string_view title;
  std::string_view name;
  std::string_view date;
  std::string_view number;        // Of this puzzle, and of all.
  std::string_view instructions;  // The fewest letters, the ways to move, and `over_edges`.
  std::string_view with_diagonals;
  std::string_view without_diagonals;
  std::string_view over_edges;
  std::string_view hidden;  // How many words, their lengths, and the last length.
  std::string_view last_separator;
  std::string_view letters_row;
  std::string_view words_row;
  std::string_view found_row;
  std::string_view total_column;
  std::string_view answers;
  std::string_view totals;  // Words and points.
  std::string_view length;
  std::string_view word_search;  // How many words.
  std::string_view in_lines;     // The ways that they run, and `over_edges`.
  std::string_view also_backwards;
  std::string_view never_backwards;
  std::string_view lines_with_diagonals;
  std::string_view lines_without_diagonals;
  std::string_view cover;  // How many words, the ways to move, and `over_edges`.
  std::string_view spangram;

  // English, for a language that has none.
  static const Phrases& of(Language language);

  std::string filled(std::string_view phrase, std::initializer_list<std::string> arguments) const;
};

}  // namespace boggle::detail
