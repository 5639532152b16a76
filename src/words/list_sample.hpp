#pragma once

#include <algorithm>
#include <optional>

#include "words/list_kind.hpp"

namespace boggle::detail {

struct SampleLine {
  std::string_view whole;
  std::string_view text;  // Less its comment and the space around it.
  std::size_t number;
};

// The first lines of a list that are not empty, from which its kind is told.
class ListSample {
 public:
  ListSample(std::string_view start, const ListReading& reading, WordSense& sense);

  // Throws Error, with no place, if two kinds are likely.
  ListKind kind();
  // The line that such an error is about.
  std::size_t doubted_line() const { return lines_.at(doubted_).number; }

 private:
  template <class Holds>
  std::size_t count(Holds holds) const {
    return static_cast<std::size_t>(std::count_if(
        lines_.begin(), lines_.end(), [&](const SampleLine& line) { return holds(line.text); }));
  }
  // The lines above are its title.
  ListKind starting_at(std::size_t first, ListKind kind) const;

  // In table_kind.cpp.
  std::optional<ListKind> table_with_heading(bool is_table);
  std::optional<ListKind> table_without_heading();
  ListKind table_as_given();
  std::vector<Row> rows_from(std::size_t first, std::string_view separator) const;
  std::string_view common_separator() const;
  bool heads_aligned_columns(std::string_view line) const;
  bool could_be_words(const Row& heading, std::span<const Row> rows, bool is_below_a_word);
  bool could_have_one_column_of_words();

  ListKind claims();
  bool has_stems();
  bool has_definitions();
  bool has_capitals();
  bool is_defined_by_sign(std::string_view line);
  ListKind definitions();
  bool has_title();
  ListKind plain(bool may_be_other);
  bool is_text(const std::vector<std::string>& lines, const std::vector<std::string>& tokens,
               bool repeats_words) const;

  std::vector<SampleLine> lines_;
  const ListReading& reading_;
  WordSense& sense_;
  ColumnFinder columns_;
  std::size_t doubted_ = 0;
};

}  // namespace boggle::detail
