#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

#include "boggle/dictionary.hpp"
#include "text/table.hpp"
#include "words/list_text.hpp"

namespace boggle::detail {

// Such as "word" and "lemma".
bool names_words(std::string_view heading);
// Such as "level" and "definition".
bool names_other_column(std::string_view heading);

// Finds the words in a table, from its first rows, whether it is in text or in JSON. Where two
// readings are likely, it throws Error, with no place.
class ColumnFinder {
 public:
  // Without options, an error names none.
  ColumnFinder(WordSense& sense, const ListOptions* options) : sense_(sense), options_(options) {}

  // The column that the options give, as a heading or from 1. Empty if they give none.
  std::string_view wanted() const {
    return options_ == nullptr ? std::string_view() : options_->column;
  }
  std::optional<std::size_t> wanted_index() const;

  // The column that is wanted by name, or else one called "word" or the like.
  std::optional<std::size_t> named_in(const Row& heading) const;
  bool is_heading(const Row& first, std::span<const Row> rows) const;
  std::size_t under(const Row& heading, std::span<const Row> rows) const;
  // For a table without a heading. Nothing if it is just words, side by side, as it is under the
  // format `whole`.
  std::optional<std::size_t> among(std::span<const Row> rows,
                                   std::string_view whole = "plain") const;

  // Each reading is a description, and the option that picks it.
  struct Reading {
    Message description;
    Message option;
  };
  [[noreturn]] void refuse(const Reading& one, const Reading& other) const;
  static Reading every_cell(std::string_view format = "plain");
  static Reading only(std::string_view heading_or_number);

 private:
  struct Tally;
  std::vector<Tally> tally(std::span<const Row> rows) const;

  WordSense& sense_;
  const ListOptions* options_;
};

}  // namespace boggle::detail
