#include "common/answers.hpp"

#include <algorithm>
#include <utility>

namespace boggle::commands {

void Answers::write_keys(Json& json, const Board& board) const {
  json.key("board", [&] { write_tiles(json, board); });
  json.key("points", solution.points);
  json.key("word_count", word_count);
  json.key("words", [&] { write_words(json, solution.words, marks_common, all_paths); });
  json.key("undecided", solution.undecided);
  if (solution.starts.empty()) return;
  json.key("starts", solution.starts);
  json.key("uses", solution.uses);
}

void AnswerOptions::declare(Fields& fields) {
  fields.choice("sort", {"alpha", "points", "length"}, sort,
                "Default: alpha, but the best first in text");
  fields.number("top", top, "Keep only this many of the best words");
  fields.add("through", types::cell, wanted.through, "Only words that can use this tile");
  fields.add("all-paths", types::flag, wanted.all_paths, "List each word's paths");
  fields.number("max-paths", wanted.max_paths, "At most this many a word (default 100)", 0,
                1'000'000);
  fields.add("tiles", types::flag, wanted.tiles,
             "Count the words that start on each tile, and that use it");
}

// The words come in alphabetical order, which breaks all ties.
Answers AnswerOptions::arrange(Solution solution, const Dictionary& dictionary) const {
  const std::size_t count = solution.words.size();
  const bool is_alpha = sort.value_or(Sort::alpha) == Sort::alpha;
  if (!is_alpha || top) {
    std::vector<std::pair<Points, Word*>> order;
    order.reserve(count);
    for (Word& word : solution.words)
      order.emplace_back(sort == Sort::length ? word.length : word.points, &word);
    std::stable_sort(order.begin(), order.end(), [](auto a, auto b) { return a.first > b.first; });
    order.resize(std::min(count, top.value_or(count)));
    if (is_alpha)
      std::sort(order.begin(), order.end(), [](auto a, auto b) { return a.second < b.second; });
    std::vector<Word> chosen;
    chosen.reserve(order.size());
    for (const auto& [rank, word] : order) chosen.push_back(std::move(*word));
    solution.words = std::move(chosen);
  }
  return {std::move(solution), count, dictionary.marks_common(), wanted.all_paths};
}

}  // namespace boggle::commands
