#include "prove/terms.hpp"

#include <algorithm>
#include <deque>

namespace boggle::detail {
namespace {

class TermLister {
 public:
  TermLister(const BoardSpace& space, const WordPatterns& words, const BoardClass& boards,
             const ClassLayout& layout, const Weights& weights, std::span<Term> room, Watch& watch)
      : space_(space),
        words_(words),
        weights_(weights),
        room_(room),
        watch_(watch),
        cells_(space.cells()) {
    std::vector<int> shifts(space.cells(), -1);
    for (const ClassLayout::Level& level : layout.levels) shifts[level.cell] = level.shift;
    for (std::size_t cell = 0; cell < space.cells(); ++cell) {
      cells_[cell].codes.fill(misfit);
      for (std::size_t place = 0; place < boards[cell].size(); ++place)
        add_face(cells_[cell], boards[cell][place],
                 shifts[cell] < 0 ? 0 : std::uint64_t{boards[cell].size() - place} << shifts[cell]);
    }
  }

  std::size_t list() {
    extend(words_.pattern(0), 0, ~std::uint64_t{0} >> (64 - cells_.size()), 0);
    return count_;
  }

 private:
  // What each letter adds to a key, at one place in a word.
  using Codes = std::array<std::uint64_t, 256>;
  static constexpr std::uint64_t misfit = std::uint64_t{1} << ClassLayout::max_bits;

  // A face of several letters, or one that must come first or last.
  struct OddFace {
    const std::vector<WordPatterns::Letter>* spelling;
    std::vector<const Codes*> codes;
    bool is_first_only;
    bool is_last_only;
  };
  struct CellFaces {
    std::uint64_t groups = 0;
    Codes codes;
    std::vector<OddFace> odd;
  };

  void add_face(CellFaces& cell, Face face, std::uint64_t code) {
    const auto& spelling = words_.spelling(face);
    const std::u32string& text = space_.faces()[face];
    if (spelling.size() == 1 && is_ordinary(text)) {
      cell.codes[spelling[0]] = code;
      cell.groups |= std::uint64_t{1} << words_.group_of(spelling[0]);
    } else if (!spelling.empty()) {
      cell.odd.push_back({&spelling, {}, is_first_only(text), is_last_only(text)});
      for (const WordPatterns::Letter letter : spelling) {
        Codes& codes = odd_codes_.emplace_back();
        codes.fill(misfit);
        codes[letter] = code;
        cell.odd.back().codes.push_back(&codes);
      }
    }
  }

  void emit(const WordPatterns::Pattern& pattern, std::size_t length) {
    if (weights_[length] == 0) return;
    if (count_ + pattern.words > room_.size()) throw OutOfRoom();
    const WordPatterns::Letter* letters = words_.letters(pattern);
    Term* out = room_.data() + count_;
    const std::uint16_t weight = weights_[length];
    const std::uint32_t end = pattern.first_word + pattern.words;
    for (std::uint32_t word = pattern.first_word; word < end; ++word, letters += length) {
      std::uint64_t key = 0;
      for (std::size_t i = 0; i < length; ++i) key |= path_[i][letters[i]];
      *out = {key, word, weight, 0};
      out += key < misfit ? 1 : 0;
    }
    count_ = static_cast<std::size_t>(out - room_.data());
  }

  // The path so far has `length` letters and the cells `used`, and may go on to any of `next`.
  void extend(const WordPatterns::Pattern& pattern, std::size_t length, std::uint64_t next,
              std::uint64_t used) {
    watch_.step();
    if (pattern.words > 0) emit(pattern, length);
    if (pattern.next_groups == 0) return;
    for (; next != 0; next &= next - 1) {
      const auto index = static_cast<std::size_t>(std::countr_zero(next));
      const CellFaces& cell = cells_[index];
      const std::uint64_t now_used = used | std::uint64_t{1} << index;
      const std::uint64_t after = space_.neighbours(index) & ~now_used;
      path_[length] = cell.codes.data();
      for (auto groups = cell.groups & pattern.next_groups; groups != 0; groups &= groups - 1) {
        const auto group = static_cast<WordPatterns::Group>(std::countr_zero(groups));
        extend(words_.pattern(pattern.child(group)), length + 1, after, now_used);
      }
      for (const OddFace& face : cell.odd) {
        if (const auto* const reached = follow(pattern, length, face))
          extend(*reached, length + face.codes.size(), face.is_last_only ? 0 : after, now_used);
      }
    }
  }

  const WordPatterns::Pattern* follow(const WordPatterns::Pattern& from, std::size_t length,
                                      const OddFace& face) {
    if (face.is_first_only && length > 0) return nullptr;
    const WordPatterns::Pattern* pattern = &from;
    for (std::size_t i = 0; i < face.codes.size(); ++i) {
      const WordPatterns::Group group = words_.group_of((*face.spelling)[i]);
      if ((pattern->next_groups >> group & 1) == 0) return nullptr;
      pattern = &words_.pattern(pattern->child(group));
      path_[length + i] = face.codes[i]->data();
    }
    return pattern;
  }

  const BoardSpace& space_;
  const WordPatterns& words_;
  const Weights& weights_;
  std::span<Term> room_;
  Watch& watch_;
  std::vector<CellFaces> cells_;
  std::deque<Codes> odd_codes_;
  std::array<const std::uint64_t*, Dictionary::max_word_length> path_{};
  std::size_t count_ = 0;
};

}  // namespace

std::size_t list_terms(const BoardSpace& space, const WordPatterns& words, const BoardClass& boards,
                       const ClassLayout& layout, const Weights& weights, std::span<Term> room,
                       Watch& watch) {
  return TermLister(space, words, boards, layout, weights, room, watch).list();
}

std::vector<double> count_uses(const BoardSpace& space, const WordPatterns& words,
                               const BoardClass& boards) {
  constexpr int longest = 6;
  std::vector<std::uint64_t> groups(space.cells());
  for (std::size_t cell = 0; cell < space.cells(); ++cell) {
    for (const Face face : boards[cell]) {
      if (words.spelling(face).size() == 1)
        groups[cell] |= std::uint64_t{1} << words.group_of(words.spelling(face)[0]);
    }
  }
  std::vector<double> uses(space.cells());
  const auto count = [&](const auto& self, const WordPatterns::Pattern& pattern, std::uint64_t next,
                         std::uint64_t used) -> double {
    double below = pattern.words;
    for (; next != 0 && std::popcount(used) < longest; next &= next - 1) {
      const auto cell = static_cast<std::size_t>(std::countr_zero(next));
      for (auto rest = groups[cell] & pattern.next_groups; rest != 0; rest &= rest - 1) {
        const auto& child =
            words.pattern(pattern.child(static_cast<WordPatterns::Group>(std::countr_zero(rest))));
        const double through =
            self(self, child, space.neighbours(cell) & ~used, used | std::uint64_t{1} << cell);
        uses[cell] += through;
        below += through;
      }
    }
    return below;
  };
  count(count, words.pattern(0), ~std::uint64_t{0} >> (64 - space.cells()), 0);
  return uses;
}

}  // namespace boggle::detail
