#include "cover/pieces.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <unordered_map>
#include <unordered_set>

#include "base/random.hpp"
#include "search/paths/path_walker.hpp"
#include "text/catalogue.hpp"

namespace boggle::detail {
namespace {

// What a term costs in each role, wherever it lies.
struct TermCosts {
  Cost alone = 0;
  Cost in_phrase = 0;
  Cost at_end = 0;
};

TermCosts costs_of(const Term& term, Standing standing, const AssociationTable* associations) {
  if (term.is_known) return {};
  if (term.entry) {
    return {associations->as_theme_word(*term.entry), associations->as_part_of_phrase(*term.entry),
            associations->at_end_of_phrase(*term.entry)};
  }
  constexpr std::array<Cost, Standing::grades> by_grade = {
      nats(14), nats(9.5),  nats(10), nats(10.5), nats(11.5),
      nats(12), nats(12.5), nats(14), nats(15),   nats(15.5)};
  const bool is_marked = standing.grade() == 0 && standing.is_within(Vocabulary::common);
  const Cost usual = by_grade[static_cast<std::size_t>(is_marked ? 4 : standing.grade())];
  // The associations have every word that is at all frequent.
  return associations == nullptr ? TermCosts{usual, usual - nats(1)}
                                 : TermCosts{usual + nats(1), usual + nats(4)};
}

class PieceLister {
 public:
  PieceLister(const Grid& grid, const Pieces::Source& source, const Control& control)
      : pieces{grid, source.has_spangram, source.min_length, area(grid.size)},
        source_(source),
        control_(control) {}

  void list(const WordSet& words, bool are_known) {
    std::unordered_map<WordId, std::uint32_t> terms;
    const auto term_of = [&](WordId word) {
      const auto [place, is_new] = terms.try_emplace(word, pieces.terms.size());
      if (is_new) add_term(words.lexicon, word, are_known);
      return place->second;
    };
    // The known words come first, so the number of each says which item it is.
    if (are_known) {
      for (const WordId word : words.trie.words) term_of(word);
      pieces.item_count += terms.size();
    }
    PathWalker().walk_all(
        pieces.grid, {words.lexicon, words.trie, control_}, [&](WordId word, Steps steps) {
          const bool counts = are_known || words.lexicon.length(word) >= source_.min_length;
          // Rare short words would make a phrase of nearly any letters.
          const Tier tier = words.lexicon.entries[word].standing.tier();
          const bool is_rare = tier == Tier::standard || tier == Tier::all;
          if (counts || (source_.has_spangram && !is_rare)) add_path(term_of(word), steps, counts);
        });
  }

  // An opening word is priced as if the best word that starts beside its end came next.
  void find_phrases(const AssociationTable& associations) {
    constexpr std::uint32_t none = ~std::uint32_t{0};
    std::vector<std::uint32_t> term_at(associations.size(), none);
    std::vector<std::uint64_t> starts(pieces.terms.size());  // Cells that are 64 apart share a bit.
    for (const Piece& piece : pieces.all) {
      const auto entry = pieces.terms[piece.term].entry;
      if (piece.role != Role::opening || !entry) continue;
      term_at[*entry] = piece.term;
      starts[piece.term] |= std::uint64_t{1} << pieces.cells_of(piece).front() % 64;
    }
    for (Term& term : pieces.terms) {
      if (!term.entry || term.is_known) continue;
      associations.for_each_follower(*term.entry, [&](auto next, Cost saving) {
        if (term_at[next] != none) term.followers.emplace_back(term_at[next], saving * 7 / 8);
      });
      std::sort(term.followers.begin(), term.followers.end());
    }
    const Size size = pieces.grid.size;
    for (Piece& piece : pieces.all) {
      if (piece.role != Role::opening) continue;
      std::uint64_t beside = 0;
      pieces.grid.for_each_neighbour(cell_at(pieces.cells_of(piece).back(), size), [&](Cell next) {
        beside |= std::uint64_t{1} << index_of(next, size) % 64;
      });
      for (const auto& [next, saving] : pieces.terms[piece.term].followers) {
        if ((starts[next] & beside) != 0) piece.hoped = std::max(piece.hoped, saving);
      }
      piece.cost -= piece.hoped;
    }
  }

  Pieces pieces;

 private:
  void add_term(const Lexicon& lexicon, WordId word, bool is_known) {
    Term& term = pieces.terms.emplace_back(
        Term{std::string(lexicon.spelling(word)), lexicon.letters(word), is_known});
    if (source_.associations != nullptr) term.entry = source_.associations->find(term.letters);
    costs_.push_back(costs_of(term, lexicon.entries[word].standing, source_.associations));
  }

  // Returns false if the path crosses itself.
  bool add_junctions(std::size_t tiles) {
    for (std::size_t i = 1; i < tiles; ++i) {
      const auto junction = pieces.junction(items_[i - 1], items_[i]);
      if (!junction) continue;
      if (std::find(items_.begin(), items_.end(), junction) != items_.end()) return false;
      items_.push_back(*junction);
    }
    return true;
  }

  // Paths of a word that take the same cells and junctions are as good as each other, but in a
  // phrase their ends matter too.
  bool is_new(std::uint32_t term, std::uint64_t ends) {
    std::uint64_t fingerprint = Random(term, ends).next();
    for (const Item item : items_) fingerprint += Random(item, ~std::uint64_t{0}).next();
    return seen_.insert(fingerprint).second;
  }

  void add_path(std::uint32_t term, Steps steps, bool counts) {
    const bool is_known = pieces.terms[term].is_known;
    items_.clear();
    unsigned sides = 0;
    for (const Step step : steps) {
      items_.push_back(static_cast<Item>(step.cell));
      sides |= sides_at(cell_at(step.cell, pieces.grid.size), pieces.grid.size);
    }
    if (is_known) items_.push_back(static_cast<Item>(pieces.cell_count() + term));
    const std::size_t item_count = items_.size();
    if (!add_junctions(steps.size())) return;
    const bool is_new_word = counts && is_new(term, 0);
    const bool is_new_part = source_.has_spangram && !is_known &&
                             is_new(term, 1U << 31 | steps.front().cell << 16 | steps.back().cell);
    if (!is_new_word && !is_new_part) return;
    if (++paths_ > Pieces::max_paths) throw Error(say::too_many_paths());

    const auto add = [&](Role role, Cost cost) {
      pieces.all.push_back({.cost = cost,
                            .term = term,
                            .first_item = static_cast<std::uint32_t>(pieces.items.size()),
                            .tile_count = static_cast<std::uint16_t>(steps.size()),
                            .item_count = static_cast<std::uint16_t>(item_count),
                            .claim_count = static_cast<std::uint16_t>(items_.size()),
                            .sides = static_cast<std::uint8_t>(sides),
                            .role = role});
    };
    const TermCosts& own = costs_[term];
    const bool could_be_spangram = source_.has_spangram && are_opposite(sides);
    if (is_new_word) add(Role::word, own.alone + (could_be_spangram ? nats(2.5) : 0));
    // Of two words that span, the longer is the likelier spangram.
    if (is_new_word && could_be_spangram)
      add(Role::spangram, own.alone - nats(0.02) * std::ssize(steps));
    if (is_new_part) {
      add(Role::opening, own.in_phrase);
      add(Role::closing, own.in_phrase + own.at_end + nats(1));
    }
    pieces.items.insert(pieces.items.end(), items_.begin(), items_.end());
  }

  const Pieces::Source& source_;
  const Control& control_;
  std::vector<TermCosts> costs_;  // By term.
  std::unordered_set<std::uint64_t> seen_;
  std::size_t paths_ = 0;
  std::vector<Item> items_;  // Of the path in hand.
};

}  // namespace

Cost Term::saving_before(std::uint32_t next) const {
  const auto found = std::lower_bound(followers.begin(), followers.end(), std::pair(next, Cost{0}));
  return found != followers.end() && found->first == next ? found->second : 0;
}

Pieces Pieces::on(const Grid& grid, const Source& source, const Control& control) {
  PieceLister lister(grid, source, control);
  if (source.known != nullptr) lister.list(*source.known, true);
  if (source.listed != nullptr) lister.list(*source.listed, false);
  if (source.has_spangram && source.associations != nullptr)
    lister.find_phrases(*source.associations);
  return std::move(lister.pieces);
}

std::optional<Item> Pieces::junction(Item from, Item to) const {
  if (!has_spangram) return std::nullopt;
  const auto corner = grid.junction(cell_at(from, grid.size), cell_at(to, grid.size));
  return corner ? std::optional(static_cast<Item>(item_count + *corner)) : std::nullopt;
}

}  // namespace boggle::detail
