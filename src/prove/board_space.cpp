#include "prove/board_space.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <set>

#include "make/dice/tile_source.hpp"
#include "prove/letter_classes.hpp"
#include "search/grid.hpp"
#include "text/strings.hpp"

namespace boggle::detail {
namespace {

using FaceTexts = std::set<std::u32string>;

std::vector<FaceTexts> faces_asked(const Question& question, std::size_t cells,
                                   const FaceTexts& any) {
  std::vector<FaceTexts> faces(cells, any);
  for (std::size_t cell = 0; question.board_template && cell < cells; ++cell) {
    const Board& board = *question.board_template;
    const std::u32string_view text = text_of(tiles_of(board)[cell], board);
    if (text[0] == wildcard_tile) continue;
    faces[cell].clear();
    if (!is_choice(text)) {
      faces[cell].emplace(text);
      continue;
    }
    any_face(text, [&](std::u32string_view face) {
      faces[cell].emplace(face);
      return false;
    });
  }
  const auto free =
      std::count_if(faces.begin(), faces.end(), [](const auto& own) { return own.size() > 1; });
  if (static_cast<std::size_t>(free) > BoardSpace::max_free_cells) {
    throw Error(say::too_many_free_cells(free, BoardSpace::max_free_cells));
  }
  return faces;
}

}  // namespace

BoardSpace::BoardSpace(const Dictionary& dictionary, const Rules& rules, const Question& question)
    : size_(size_asked(dictionary.language(), question.size, {}, question.board_template)),
      language_(dictionary.language()),
      q_(rules.q) {
  if (rules.straight) throw Error(say::proof_of_straight());
  if (area(size_) > max_cells)
    throw Error(say::too_many_cells(to_string(size_), area(size_), max_cells, max_free_cells));
  if (const auto& given = question.board_template) {
    const auto marks = marks_of(*given);
    if (std::any_of(marks.begin(), marks.end(), [](Marks own) { return own != 0; }))
      throw Error(say::proof_with_bonuses());
  }
  const auto letters = classify_letters(dictionary);
  if (letters.empty()) throw Error(say::proof_without_words());
  const bool q_is_qu = BoardBuilder(language_, q_).q_is_qu();
  FaceTexts any;
  for (const auto& [letter, kind] : letters)
    any.insert(letter == 'q' && q_is_qu ? U"qu" : std::u32string{letter});
  const std::vector<FaceTexts> asked = faces_asked(question, area(size_), any);
  FaceTexts all;
  for (const FaceTexts& own : asked) all.insert(own.begin(), own.end());
  if (all.size() > 256) throw Error(say::too_many_faces());
  faces_.assign(all.begin(), all.end());

  classes_.resize(asked.size());
  connect(rules);
  const auto leads_inward = [](Cell step) { return step.row >= 0 && step.column >= 0; };
  const int corner_neighbours =
      std::popcount(Adjacency(rules).ways & directions_where(leads_inward));

  for (std::size_t cell = 0; cell < cells(); ++cell) {
    // Few paths use a corner, so it is worth only two classes, and on a small board one.
    const bool is_corner = std::popcount(neighbours_[cell]) <= corner_neighbours;
    std::array<FaceList, 3> classes;
    for (const std::u32string& face : asked[cell]) {
      const auto known = letters.find(face[0]);
      LetterClass kind = known == letters.end() ? LetterClass::rare : known->second;
      if (is_corner && (kind == LetterClass::rare || cells() <= 12)) kind = LetterClass::common;
      classes.at(static_cast<std::size_t>(kind))
          .push_back(static_cast<Face>(std::lower_bound(faces_.begin(), faces_.end(), face) -
                                       faces_.begin()));
    }
    std::copy_if(classes.begin(), classes.end(), std::back_inserter(classes_[cell]),
                 [](const FaceList& own) { return !own.empty(); });
    parts_ *= classes_[cell].size();
  }
  find_symmetries();
}

void BoardSpace::connect(const Rules& rules) {
  BoardBuilder blank(language_, q_);
  blank.fill(size_, hole_tile);
  const Grid grid = Grid::whole(blank.board(), Adjacency(rules));
  neighbours_.resize(cells());
  for (std::size_t cell = 0; cell < cells(); ++cell) {
    grid.for_each_neighbour(cell_at(cell, size_), [&](Cell next) {
      neighbours_[cell] |= std::uint64_t{1} << index_of(next, size_);
    });
  }
  // By its neighbours, and then by theirs.
  std::vector<int> rank(cells());
  for (std::size_t cell = 0; cell < cells(); ++cell) {
    for (auto rest = neighbours_[cell]; rest != 0; rest &= rest - 1)
      rank[cell] +=
          100 + std::popcount(neighbours_[static_cast<std::size_t>(std::countr_zero(rest))]);
  }
  order_.resize(cells());
  std::iota(order_.begin(), order_.end(), 0);
  std::stable_sort(order_.begin(), order_.end(), [&](auto a, auto b) { return rank[a] > rank[b]; });
}

void BoardSpace::find_symmetries() {
  for (int turn = 0; turn < (size_.rows == size_.columns ? 8 : 4); ++turn) {
    Mapping& mapping = turns_.emplace_back();
    bool keeps_classes = true;
    for (std::size_t cell = 0; cell < cells(); ++cell) {
      mapping.push_back(index_of(turned(cell_at(cell, size_), size_, turn), size_));
      keeps_classes = keeps_classes && classes_[cell] == classes_[mapping.back()];
    }
    if (keeps_classes) symmetries_.push_back(mapping);
  }
}

BoardClass BoardSpace::class_of(std::uint64_t part) const {
  BoardClass boards;
  for (const std::vector<FaceList>& classes : classes_) {
    boards.push_back(classes[static_cast<std::size_t>(part % classes.size())]);
    part /= classes.size();
  }
  return boards;
}

std::vector<std::uint64_t> BoardSpace::images_of(std::uint64_t part) const {
  std::array<std::uint64_t, max_cells> digits{};
  for (std::size_t cell = 0; cell < cells(); ++cell) {
    digits[cell] = part % classes_[cell].size();
    part /= classes_[cell].size();
  }
  std::vector<std::uint64_t> images(symmetries_.size());
  for (std::size_t i = 0; i < images.size(); ++i) {
    for (std::size_t cell = cells(); cell-- > 0;)
      images[i] = images[i] * classes_[cell].size() + digits[symmetries_[i][cell]];
  }
  std::sort(images.begin(), images.end());
  images.erase(std::unique(images.begin(), images.end()), images.end());
  return images;
}

std::vector<BoardSpace::Mapping> BoardSpace::symmetries_of(const BoardClass& boards) const {
  std::vector<Mapping> found;
  std::copy_if(turns_.begin(), turns_.end(), std::back_inserter(found), [&](const Mapping& turn) {
    return std::equal(
        turn.begin(), turn.end(), boards.begin(),
        [&](std::size_t cell, const FaceList& faces) { return boards[cell] == faces; });
  });
  return found;
}

bool BoardSpace::has(const Filling& filling) const {
  const auto fits = [](const std::vector<FaceList>& classes, Face face) {
    return std::any_of(classes.begin(), classes.end(), [&](const FaceList& own) {
      return std::count(own.begin(), own.end(), face) > 0;
    });
  };
  return std::equal(classes_.begin(), classes_.end(), filling.begin(), filling.end(), fits);
}

Filling BoardSpace::least_image(const Filling& filling) const {
  Filling least = filling;
  Filling image = filling;
  for (const Mapping& turn : turns_) {
    for (std::size_t cell = 0; cell < cells(); ++cell) image[cell] = filling[turn[cell]];
    if (image < least && has(image)) least = image;
  }
  return least;
}

BoardBuilder BoardSpace::builder(std::vector<Tile>& tiles) const {
  BoardBuilder made(language_, q_);
  made.fill(size_, hole_tile);
  for (const std::u32string& face : faces_) tiles.push_back(made.tile_for(face));
  return made;
}

}  // namespace boggle::detail
