#include "support/naive.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <utility>

namespace naive {
namespace {

using boggle::Board;
using boggle::Cell;
using boggle::Points;
using boggle::Rules;

bool starts_letter(char byte) { return (byte & 0xC0) != 0x80; }

int length_of(const std::string& word) {
  return static_cast<int>(std::count_if(word.begin(), word.end(), starts_letter));
}

// What can be left of `word` once the tile has spelled its start.
std::vector<std::string> remainders(const std::string& tile, const std::string& word,
                                    bool is_first) {
  if (word.empty()) return {};
  if (tile.ends_with('-')) {
    return is_first ? remainders(tile.substr(0, tile.size() - 1), word, true)
                    : std::vector<std::string>();
  }
  if (tile.starts_with('-')) return std::vector<std::string>(word == tile.substr(1) ? 1 : 0);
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

// Whether some one direction leads from each of its cells to the next, where the rules want that.
bool keeps_its_line(const Board& board, const Rules& rules, const std::vector<Cell>& path) {
  if (!rules.straight) return true;
  const auto leads = [&](int from, int step, int to, int side) {
    return rules.wrap ? (from + step + side) % side == to : from + step == to;
  };
  for (int down = -1; down <= 1; ++down) {
    for (int across = -1; across <= 1; ++across) {
      const auto strays = [&](Cell a, Cell b) {
        return !leads(a.row, down, b.row, board.size().rows) ||
               !leads(a.column, across, b.column, board.size().columns);
      };
      const bool is_allowed = (rules.diagonals || down == 0 || across == 0) &&
                              (rules.backwards || across == 1 || (across == 0 && down == 1));
      if (is_allowed && std::adjacent_find(path.begin(), path.end(), strays) == path.end())
        return true;
    }
  }
  return false;
}

// A path, and what each of its tiles spells.
struct Trail {
  std::vector<Cell> path;
  std::vector<std::string> faces;
};

// Offers each way to finish the trail, until `accept` returns true.
bool extends(const Board& board, const Rules& rules, const std::string& word,
             std::optional<Cell> through, Trail& trail, const std::function<bool()>& accept) {
  auto& [path, faces] = trail;
  const auto is_used = [&](Cell cell) {
    return std::count(trail.path.begin(), trail.path.end(), cell) > 0;
  };
  if (word.empty()) return (!through || is_used(*through)) && accept();
  for (int row = 0; row < board.size().rows; ++row) {
    for (int column = 0; column < board.size().columns; ++column) {
      const Cell cell{row, column};
      if (!path.empty() && (!touch(board, rules, path.back(), cell) || is_used(cell))) continue;
      for (const std::string& rest : remainders(board.tile(cell), word, path.empty())) {
        path.push_back(cell);
        faces.push_back(word.substr(0, word.size() - rest.size()));
        if (keeps_its_line(board, rules, path) &&
            extends(board, rules, rest, through, trail, accept))
          return true;
        path.pop_back();
        faces.pop_back();
      }
    }
  }
  return false;
}

// For letters of one byte.
Points value_of(const Board& board, const Rules& rules, Cell cell, const std::string& face) {
  if (const auto own = board.value(cell)) return *own;
  if (board.tile(cell) == "?") return 0;
  if (board.tile(cell).find('|') != std::string::npos && rules.either_or_value)
    return *rules.either_or_value;
  if (rules.values.contains(face)) return rules.values.at(face);
  Points sum = face.size() > 1 ? rules.extra_for_several_letters : 0;
  for (const char letter : face) {
    if (rules.values.contains({letter})) sum += rules.values.at({letter});
  }
  return sum;
}

Points points_of(const Board& board, const Rules& rules, const Trail& trail, int length) {
  if (rules.values.empty()) return rules.points_for(length);
  Points sum = 0;
  Points factor = 1;
  for (std::size_t i = 0; i < trail.path.size(); ++i) {
    const std::string bonus(name_of(board.bonus(trail.path[i])));
    const Points value = value_of(board, rules, trail.path[i], trail.faces[i]);
    sum += value * (bonus == "dl" ? 2 : bonus == "tl" ? 3 : 1);
    factor *= bonus == "dw" ? 2 : bonus == "tw" ? 3 : 1;
  }
  const int percent = std::cmp_less(length, rules.percent_by_length.size())
                          ? rules.percent_by_length[static_cast<std::size_t>(length)]
                          : rules.percent_by_length.back();
  return sum * factor * percent / 100 + rules.points_for(length);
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
      for (const std::string& after : remainders(board.tile(path[i]), rest, i == 0))
        next.insert(after);
    }
    left = next;
  }
  return left.contains("") && keeps_its_line(board, rules, path);
}

std::set<std::string> solve(const Board& board, const Rules& rules,
                            const std::vector<std::string>& words, std::optional<Cell> through) {
  std::set<std::string> found;
  for (const std::string& word : words) {
    Trail trail;
    if (length_of(word) >= rules.min_length &&
        extends(board, rules, word, through, trail, [] { return true; })) {
      found.insert(word);
    }
  }
  return found;
}

Route route_of(const std::vector<Cell>& path) {
  Route route;
  for (const Cell cell : path) route.emplace_back(cell.row, cell.column);
  return route;
}

std::map<Route, Points> paths(const Board& board, const Rules& rules, const std::string& word,
                              std::optional<Cell> through) {
  std::map<Route, Points> found;
  Trail trail;
  extends(board, rules, word, through, trail, [&] {
    Points& points = found[route_of(trail.path)];
    points = std::max(points, points_of(board, rules, trail, length_of(word)));
    return false;
  });
  return found;
}

boggle::Score score(const Board& board, const Rules& rules, const std::vector<std::string>& words) {
  boggle::Score total;
  for (const std::string& word : solve(board, rules, words)) {
    Points best = rules.points_for(length_of(word));
    if (!rules.values.empty()) {
      for (const auto& [route, points] : paths(board, rules, word)) best = std::max(best, points);
    }
    total.points += best;
    ++total.words;
  }
  return total;
}

}  // namespace naive
