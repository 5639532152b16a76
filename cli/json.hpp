#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "boggle/boggle.hpp"

// The JSON forms of docs/formats.md. The web page's engine writes them too.
namespace cli {

class JsonWriter {
 public:
  // `spill` may write out and clear the text so far: a huge board's JSON is never held whole.
  explicit JsonWriter(std::function<void(std::string&)> spill = {}) : spill_(std::move(spill)) {}

  // `marks_common` says that the built-in list is in use.
  std::string solution(const boggle::Board& board, const boggle::Solution& solution,
                       std::size_t word_count, bool marks_common);
  std::string rulings(const std::vector<boggle::Ruling>& rulings);
  std::string game(const boggle::GameResult& game, bool marks_common);

 private:
  template <class Items, class WriteItem>
  void array(const Items& items, WriteItem write_item);
  void string(const std::string& text);
  void strings(const std::vector<std::string>& texts);
  void path(const std::vector<boggle::Cell>& path);
  void words(const std::vector<boggle::Word>& words, bool marks_common);
  void ruling_array(const std::vector<boggle::Ruling>& rulings);

  std::function<void(std::string&)> spill_;
  std::string out_;
};

}  // namespace cli
