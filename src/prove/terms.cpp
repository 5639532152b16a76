#include "prove/terms.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace boggle::detail {
namespace {

// Walks the patterns once, each with all the paths that spell it. So the terms of one word come
// together, and a small table finds those that two paths share.
class TermLister {
 public:
  TermLister(const BoardSpace& space, const WordPatterns& words, const BoardClass& boards,
             const ClassLayout& layout, TermStore& store, Watch& watch)
      : space_(space), words_(words), store_(store), watch_(watch), seen_(1 << seen_bits, misfit) {
    std::vector<Code> units(space.cells());
    for (std::size_t index = 0; index < layout.levels.size(); ++index) {
      const std::uint64_t unit = std::uint64_t{1} << layout.levels[index].shift;
      units[layout.levels[index].cell] =
          index < layout.head_levels ? Code{0, unit} : Code{unit << TermStore::length_bits, 0};
    }
    for (std::size_t cell = 0; cell < space.cells(); ++cell)
      add_step({std::uint64_t{1} << cell, space.neighbours(cell)});
    for (std::size_t cell = 0; cell < space.cells(); ++cell) {
      for (std::size_t place = 1; place <= boards[cell].size(); ++place) {
        add_face(cell, boards[cell][place - 1],
                 {units[cell].term * place, units[cell].label * place});
      }
    }
  }

  void list() {
    paths_[0].push_back({0, ~std::uint64_t{0} >> (64 - space_.cells()), nullptr, steps_.data()});
    visit(words_.pattern(0), 0, 1);
  }

 private:
  // A term, or what one letter adds to it. The label has the head, above it a bit for a letter that
  // its cell lacks, and above that the word.
  struct Code {
    TermStore::Term term;
    std::uint64_t label;
  };
  static constexpr Code misfit{0, 1 << ClassLayout::max_head_bits};
  static constexpr std::uint64_t head_mask = misfit.label - 1;
  static constexpr int word_shift = ClassLayout::max_head_bits + 1;
  static constexpr int seen_bits = 11;
  static constexpr std::size_t most_paths = 4096;  // That go on together.

  // How a path takes one letter. Each cell has a step for all its ordinary faces, at its own
  // number. Another face has a step for each of its letters.
  struct Step {
    std::uint64_t cell;  // As a bit.
    std::uint64_t next_cells;
    WordPatterns::Group group = 0;
    bool is_inside_face = false;  // The next step must follow.
    bool is_first_only = false;
    std::vector<Code> codes{};  // By letter.
  };
  struct Path {
    std::uint64_t used;
    std::uint64_t next_cells;
    const Path* parent;
    const Step* step;
  };

  Step& add_step(Step step) {
    step.codes.resize(words_.letter_count(), misfit);
    return steps_.emplace_back(std::move(step));
  }

  void add_face(std::size_t cell, Face face, Code code) {
    const auto& spelling = words_.spelling(face);
    const std::u32string& text = space_.faces()[face];
    if (spelling.size() == 1 && is_ordinary(text)) {
      steps_[cell].codes[spelling[0]] = code;
      cells_with_[words_.group_of(spelling[0])] |= std::uint64_t{1} << cell;
      return;
    }
    for (std::size_t i = 0; i < spelling.size(); ++i) {
      const WordPatterns::Group group = words_.group_of(spelling[i]);
      const bool is_inside = i + 1 < spelling.size();
      if (i == 0) odd_starts_[group].push_back(steps_.size());
      const std::uint64_t next = is_inside || is_last_only(text) ? 0 : space_.neighbours(cell);
      add_step({steps_[cell].cell, next, group, is_inside, is_first_only(text)})
          .codes[spelling[i]] = code;
    }
  }

  // The first `count` paths of this length spell the pattern.
  void visit(const WordPatterns::Pattern& pattern, std::size_t length, std::size_t count) {
    if (pattern.words > 0 && store_.counts(length)) emit(pattern, length, count);
    std::uint32_t child = pattern.first_child;
    for (auto groups = pattern.next_groups; groups != 0; groups &= groups - 1) {
      extend(words_.pattern(child++), static_cast<std::size_t>(std::countr_zero(groups)), length,
             count);
    }
  }

  // Takes the paths one letter of the group further, and visits the child with each batch of them.
  void extend(const WordPatterns::Pattern& child, std::size_t group, std::size_t length,
              std::size_t count) {
    watch_.step(count);
    std::vector<Path>& longer = paths_[length + 1];
    const std::size_t most_from_one = space_.cells() + odd_starts_[group].size();
    const std::uint64_t cells_with = cells_with_[group];
    const Step* const steps = steps_.data();
    const Path* const end = paths_[length].data() + count;
    for (const Path* path = paths_[length].data(); path != end;) {
      const std::size_t room = std::min(static_cast<std::size_t>(end - path) * most_from_one,
                                        most_paths + most_from_one);
      if (longer.size() < room) longer.resize(room);
      Path* out = longer.data();
      const auto take = [&](const Step* step) {
        const std::uint64_t used = path->used | step->cell;
        *out++ = {used, step->next_cells & ~used, path, step};
      };
      for (const Path* last = out + (room - most_from_one); path != end && out <= last; ++path) {
        for (auto cells = path->next_cells & cells_with; cells != 0; cells &= cells - 1)
          take(steps + std::countr_zero(cells));
        for (const std::size_t odd : odd_starts_[group]) {
          if ((path->next_cells & steps[odd].cell) != 0 &&
              (length == 0 || !steps[odd].is_first_only))
            take(steps + odd);
        }
        if (path->step->is_inside_face && path->step[1].group == group) take(path->step + 1);
      }
      if (out != longer.data())
        visit(child, length + 1, static_cast<std::size_t>(out - longer.data()));
    }
  }

  // Writes the codes of each whole path's steps into `traces_`, and returns how many there are.
  std::size_t trace(std::size_t length, std::size_t count) {
    if (traces_.size() < count * length) traces_.resize(count * length);
    std::size_t whole = 0;
    for (const Path& last : std::span(paths_[length]).first(count)) {
      if (last.step->is_inside_face) continue;
      const Code** const out = &traces_[length * whole++];
      const Path* path = &last;
      for (std::size_t i = length; i-- > 0; path = path->parent) out[i] = path->step->codes.data();
    }
    return whole;
  }

  // The word's term on each traced path. For a known length the inner loop is unrolled, with the
  // letters in registers.
  template <std::size_t Known = 12>
  void spell(const WordPatterns::Letter* letters, std::size_t length, Code start,
             std::span<Code> terms) const {
    if constexpr (Known > 0) {
      if (length != Known) return spell<Known - 1>(letters, length, start, terms);
      length = Known;
    }
    std::array<WordPatterns::Letter, (Known > 0 ? Known : Dictionary::max_word_length)> word;
    std::copy_n(letters, length, word.begin());
    const Code* const* path = traces_.data();
    for (Code& term : terms) {
      Code code = start;
      for (std::size_t i = 0; i < length; ++i, ++path) {
        code.term |= (*path)[word[i]].term;
        code.label |= (*path)[word[i]].label;
      }
      term = code;
    }
  }

  void emit(const WordPatterns::Pattern& pattern, std::size_t length, std::size_t count) {
    if (spelled_.size() < count) spelled_.resize(count);
    const std::span<Code> terms(spelled_.data(), trace(length, count));
    const WordPatterns::Letter* letters = words_.letters(pattern);
    for (std::uint64_t word = 0; word < pattern.words; ++word, letters += length) {
      watch_.step(count);
      spell(letters, length, {length, (pattern.first_word + word) << word_shift}, terms);
      Code* end = terms.data();
      for (const Code code : terms) {
        *end = code;
        end += static_cast<int>(is_new(code)) & static_cast<int>((code.label & misfit.label) == 0);
      }
      for (const Code* code = terms.data(); code != end; ++code)
        store_.add(static_cast<std::size_t>(code->label & head_mask), code->term);
    }
  }

  // It may forget a term, which then counts twice. That only loosens the bound.
  bool is_new(Code code) {
    constexpr std::uint64_t odd = 0x9E37'79B9'7F4A'7C15;
    Code& seen = seen_[(code.term + (code.label << (64 - word_shift))) * odd >> (64 - seen_bits)];
    const Code old = std::exchange(seen, code);
    return ((old.term ^ code.term) | (old.label ^ code.label)) != 0;
  }

  const BoardSpace& space_;
  const WordPatterns& words_;
  TermStore& store_;
  Watch& watch_;
  std::vector<Step> steps_;
  // By group.
  std::array<std::uint64_t, 64> cells_with_{};
  std::array<std::vector<std::size_t>, 64> odd_starts_;
  std::array<std::vector<Path>, Dictionary::max_word_length + 1> paths_;  // By length.
  std::vector<const Code*> traces_;
  std::vector<Code> spelled_;
  std::vector<Code> seen_;
};

}  // namespace

void list_terms(const BoardSpace& space, const WordPatterns& words, const BoardClass& boards,
                const ClassLayout& layout, TermStore& store, Watch& watch) {
  TermLister(space, words, boards, layout, store, watch).list();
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
