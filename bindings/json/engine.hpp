#pragma once

#include <functional>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include "json/call.hpp"

namespace bindings {

// A dictionary, and whether a new edition of the built-in list would change it.
struct Words {
  boggle::Dictionary dictionary;
  bool follow_newest_edition = false;

  static Words load(Call& call, WordSettings settings);
};

struct Solved {
  boggle::Board board;
  boggle::Solution solution;
  std::size_t word_count = 0;  // Before any were cut for `top`.
  bool all_paths = false;
};

// A player's words, in a file or else in a text.
struct Sheet {
  std::string player;
  std::string file;
  std::string_view text;
};

// The calls that the other languages share. Several threads may use one at once. Each call reads
// its options from the Call, throws boggle::Error, and tells the Call if its result is incomplete.
class Engine {
 public:
  Engine(Words words, boggle::Rules rules);

  const Words& words() const { return words_; }
  const boggle::Dictionary& dictionary() const { return words_.dictionary; }
  const boggle::Rules& rules() const { return rules_; }

  boggle::Board board(Call& call, boggle::GivenBoard given) const;
  Solved solve(Call& call, boggle::GivenBoard given, std::function<void(double)> on_progress = {});
  boggle::Score score(Call& call, boggle::GivenBoard given);
  std::vector<boggle::Score> score_many(Call& call,
                                        std::span<const boggle::GivenBoard> boards) const;
  std::vector<boggle::Ruling> check_words(Call& call, boggle::GivenBoard given,
                                          const std::vector<std::string>& words);
  std::vector<boggle::Ruling> check_paths(Call& call, boggle::GivenBoard given,
                                          const std::vector<std::vector<boggle::Cell>>& paths);
  boggle::GameResult judge(Call& call, boggle::GivenBoard given, const std::vector<Sheet>& sheets);
  std::vector<boggle::Puzzle> generate(Call& call) const;
  // Generates puzzles, as a page to print.
  std::string sheets(Call& call);
  std::string sheets_of(Call& call, const std::vector<boggle::Puzzle>& puzzles,
                        const boggle::SheetOptions& options);

  std::string json(const Solved& solved) const;
  std::string json(const std::vector<boggle::Ruling>& rulings) const;
  std::string json(const boggle::GameResult& game) const;

 private:
  boggle::Board read_board(Call& call, boggle::GivenBoard given,
                           std::optional<boggle::Size> size) const;
  std::vector<boggle::Puzzle> make(Call& call, const boggle::Order& order) const;
  // Lends `work` a solver that no other thread has.
  template <class Work>
  auto with_solver(Work work);

  Words words_;
  boggle::Rules rules_;
  std::mutex mutex_;
  std::vector<boggle::Solver> idle_;
};

// The option that shapes a board which is one run of tiles.
struct SizeSettings {
  std::optional<boggle::Size> size;

  void declare(Options& options) { options.size(size, ""); }
};

}  // namespace bindings
