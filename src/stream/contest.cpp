#include <algorithm>
#include <array>

#include "boggle/stream.hpp"
#include "game/solution.hpp"
#include "stream/batcher.hpp"
#include "stream/contest_reader.hpp"
#include "stream/output.hpp"
#include "text/catalogue.hpp"

namespace boggle {

using namespace detail;

namespace {

Dictionary read_dictionary(ContestReader& reader, const StreamOptions& options) {
  std::vector<std::string> words = reader.read_words();
  const auto too_long = std::erase_if(
      words, [](const std::string& word) { return word.size() > Dictionary::max_word_length; });
  if (too_long > 0) notify(options.on_notice, say::skipped_long_words(too_long).at(options.name));
  return Dictionary::from_words(words);
}

}  // namespace

std::optional<Unfinished> solve_contest(std::istream& input, std::ostream& output,
                                        const StreamOptions& options) {
  ContestReader reader(input, options.name);
  const Dictionary dictionary = read_dictionary(reader, options);
  const Lexicon& lexicon = WordSet::of(dictionary).lexicon;
  Search search(WordSet::of(dictionary), {});
  std::array<std::vector<WordId>, Search::batch_size> found;
  std::string answers;
  const auto write_answers = [&] {
    write_and_flush(output, answers);
    answers.clear();
  };

  const auto read = [&](Origin& origin, Board& board) {
    origin.number = reader.read_grid(board);
    return origin.number != 0;
  };
  const auto answer = [&](Batch batch) {
    std::optional<Unfinished> unfinished;
    std::size_t answered = batch.boards.size();
    search.for_each_word(
        batch.boards, options.control,
        [&](std::size_t grid, WordId word) { found[grid].push_back(word); },
        [&](std::size_t grid, const std::vector<WordId>& words) {
          if (unfinished) return;
          unfinished = batch.origins[grid].unfinished(spellings_of(words, lexicon));
          answered = grid + 1;
        });
    for (std::vector<WordId>& words : std::span(found).first(answered)) {
      std::sort(words.begin(), words.end());
      for (const WordId word : words) answers.append(lexicon.spellings(word)) += '\n';
      answers += "-\n";
      words.clear();
    }
    if (answers.size() > 1 << 15) write_answers();
    return unfinished;
  };

  Batcher batcher(options.control);
  reader.text().before_waiting([&] {
    const bool goes_on = batcher.flush();
    write_answers();
    return goes_on;
  });
  std::optional<Unfinished> unfinished;
  try {
    unfinished = batcher.run(read, answer);
  } catch (const Error&) {
    if (output) write_answers();
    throw;
  }
  write_answers();
  return unfinished;
}

}  // namespace boggle
