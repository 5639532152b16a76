#include "search/paths/alike_words.hpp"

#include <algorithm>
#include <string>
#include <tuple>
#include <vector>

namespace boggle::detail {
namespace {

// By code.
std::vector<bool> letters_on(const Grid& grid) {
  std::vector<bool> is_on;
  const auto add = [&](char32_t letter) {
    if (letter >= is_on.size()) is_on.resize(letter + 1);
    is_on[letter] = true;
  };
  for (const Tile tile : std::span(grid.tiles, area(grid.size))) {
    if (tile < first_compound) add(tile);
  }
  for (const std::u32string& text : BoardView::compounds(*grid.board))
    std::for_each(text.begin(), text.end(), add);
  return is_on;
}

// Equal patterns have equal keys. Others seldom do, and then it costs only time.
struct PatternKey {
  std::uint64_t ending = 0;  // Five bits for each of the last letters.
  std::uint32_t hash = 0;
  std::uint32_t index;

  PatternKey(std::u32string_view pattern, std::size_t word)
      : index(static_cast<std::uint32_t>(word)) {
    for (const char32_t letter : pattern) {
      ending = ending >> 5 | std::uint64_t{letter == hole_tile ? 31 : letter % 32} << 59;
      hash = (hash + letter) * 0x9E37'79B1;
    }
  }
  bool operator<(const PatternKey& other) const {
    return std::tie(ending, hash) < std::tie(other.ending, other.hash);
  }
};

}  // namespace

bool for_each_pattern(
    const Grid& grid, const Request& request, std::span<const WordId> words,
    const std::function<bool(std::u32string_view, std::span<const std::uint32_t>)>& visit) {
  if (words.empty()) return true;
  if (request.control.stopped()) return false;
  const std::vector<bool> is_on = letters_on(grid);
  std::u32string next;
  const auto read = [&](std::size_t index) {
    request.lexicon.alphabet.decode(request.lexicon.symbols(words[index]), next);
    for (char32_t& letter : next)
      letter = letter < is_on.size() && is_on[letter] ? letter : hole_tile;
  };
  std::vector<PatternKey> keys;
  keys.reserve(words.size());
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (i % 4096 == 4095 && request.control.stopped()) return false;
    read(i);
    keys.emplace_back(next, i);
  }
  std::sort(keys.begin(), keys.end());

  std::u32string pattern;
  std::vector<std::uint32_t> alike;
  for (const PatternKey& key : keys) {
    read(key.index);
    if (next != pattern) {
      if (!alike.empty() && !visit(pattern, alike)) return false;
      pattern.swap(next);
      alike.clear();
    }
    alike.push_back(key.index);
  }
  return visit(pattern, alike);
}

}  // namespace boggle::detail
