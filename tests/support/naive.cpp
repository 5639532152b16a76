#include "support/naive.hpp"

#include <algorithm>
#include <cstdlib>

namespace naive {
namespace {

using boggle::Board;
using boggle::Cell;
using boggle::Rules;

bool starts_letter(char byte) { return (byte & 0xC0) != 0x80; }

int length_of(const std::string& word) {
  return static_cast<int>(std::count_if(word.begin(), word.end(), starts_letter));
}

// What can be left of `word` once the tile has spelled its start.
std::vector<std::string> remainders(const std::string& tile, const std::string& word) {
  if (word.empty()) return {};
  if (tile == "?") return {{std::find_if(word.begin() + 1, word.end(), starts_letter), word.end()}};
  std::vector<std::string> result;
  for (std::size_t start = 0; start < tile.size();) {
    const std::string face = tile.substr(start, tile.find('|', start) - start);
    if (word.starts_with(face)) result.push_back(word.substr(face.size()));
    start += face.size() + 1;
  }
  return result;
}

bool touch(const Board& board, const Rules& rules, Cell a, Cell b) {
  const auto distance = [&](int from, int to, int side) {
    const int direct = std::abs(from - to);
    return rules.wrap ? std::min(direct, side - direct) : direct;
  };
  const int down = distance(a.row, b.row, board.size().rows);
  const int across = distance(a.column, b.column, board.size().columns);
  return rules.diagonals ? std::max(down, across) == 1 : down + across == 1;
}

bool extends(const Board& board, const Rules& rules, const std::string& word,
             std::optional<Cell> through, std::vector<Cell>& path) {
  const auto is_used = [&](Cell cell) { return std::count(path.begin(), path.end(), cell) > 0; };
  if (word.empty()) return !through || is_used(*through);
  for (int row = 0; row < board.size().rows; ++row) {
    for (int column = 0; column < board.size().columns; ++column) {
      const Cell cell{row, column};
      if (!path.empty() && (!touch(board, rules, path.back(), cell) || is_used(cell))) continue;
      for (const std::string& rest : remainders(board.tile(cell), word)) {
        path.push_back(cell);
        if (extends(board, rules, rest, through, path)) return true;
        path.pop_back();
      }
    }
  }
  return false;
}

}  // namespace

bool is_path(const Board& board, const Rules& rules, const std::string& word,
             const std::vector<Cell>& path) {
  std::set<std::string> left = {word};
  for (std::size_t i = 0; i < path.size(); ++i) {
    if (std::count(path.begin(), path.end(), path[i]) != 1) return false;
    if (i > 0 && !touch(board, rules, path[i - 1], path[i])) return false;
    std::set<std::string> next;
    for (const std::string& rest : left) {
      for (const std::string& after : remainders(board.tile(path[i]), rest)) next.insert(after);
    }
    left = next;
  }
  return left.contains("");
}

std::set<std::string> solve(const Board& board, const Rules& rules,
                            const std::vector<std::string>& words, std::optional<Cell> through) {
  std::set<std::string> found;
  for (const std::string& word : words) {
    std::vector<Cell> path;
    if (length_of(word) >= rules.min_length && extends(board, rules, word, through, path)) {
      found.insert(word);
    }
  }
  return found;
}

boggle::Score score(const Board& board, const Rules& rules, const std::vector<std::string>& words) {
  boggle::Score total;
  for (const std::string& word : solve(board, rules, words)) {
    total.points += rules.points_for(length_of(word));
    ++total.words;
  }
  return total;
}

}  // namespace naive
