#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "boggle/boggle.hpp"
#include "json/options.hpp"

namespace bindings {

// The JSON forms of docs/formats.md, for every front end. Each key is written here alone.
class JsonWriter {
 public:
  struct Style {
    bool marks_common = false;  // The dictionary knows which words are common.
    // May write out and clear the text so far, so that a huge board's JSON is never held whole.
    std::function<void(std::string&)> spill{};
    bool one_line = false;
    bool all_paths = false;
  };

  // Each form is returned after `before`.
  explicit JsonWriter(Style style, std::string before = {})
      : style_(std::move(style)), out_(std::move(before)) {}

  std::string solution(const boggle::Board& board, const boggle::Solution& solution,
                       std::size_t word_count);
  std::string puzzle(const boggle::Puzzle& puzzle, const boggle::Solution& solution,
                     std::size_t word_count);
  std::string statistics(const boggle::Statistics& statistics);
  std::string rulings(const std::vector<boggle::Ruling>& rulings, const boggle::Rules& rules);
  std::string game(const boggle::GameResult& game, const boggle::Rules& rules);
  // `board` is its text.
  std::string score(std::string_view board, const boggle::Score& score);
  // Its line of text, and its tiles.
  std::string board(const boggle::Board& board);
  // Each as `board`, with its planted words.
  std::string puzzles(const std::vector<boggle::Puzzle>& puzzles);
  std::string description(const boggle::Dictionary& dictionary, const boggle::Rules& rules);
  std::string text(std::string_view text);
  // For each option that has any, the values to offer.
  std::string choices(const Options& options);

 private:
  template <class Items, class WriteItem>
  void array(const Items& items, WriteItem write_item);
  void solution_keys(const boggle::Board& board, const boggle::Solution& solution,
                     std::size_t word_count);
  void score_object(std::string_view board, const boggle::Score& score);
  void board_keys(const boggle::Board& board);
  void planted(const boggle::Puzzle& puzzle);
  void distribution(const boggle::Distribution& distribution);
  void number(std::int64_t number);
  void fraction(double number);
  void start_object();
  void counts(std::string_view key, const std::vector<std::vector<std::size_t>>& rows);
  void string(std::string_view text);
  void strings(const std::vector<std::string>& texts);
  void tiles(const boggle::Board& board);
  void path(const std::vector<boggle::Cell>& path);
  void words(const std::vector<boggle::Word>& words);
  void ruling_array(const std::vector<boggle::Ruling>& rulings, const boggle::Rules& rules);

  Style style_;
  std::string out_;
};

}  // namespace bindings
