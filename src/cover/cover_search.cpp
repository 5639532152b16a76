#include "cover/cover_search.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "base/random.hpp"
#include "cover/item_prices.hpp"
#include "cover/piece_sets.hpp"

namespace boggle::detail {
namespace {

constexpr std::size_t most_words_in_phrase = 4;
constexpr Cost for_each_later_opening = nats(3);
constexpr Cost for_repeated_word = nats(12);
constexpr std::int64_t cover_patience = 400'000'000;

// Of its cost, for each of its items. It is rounded down.
Cost share_of(const Piece& piece) {
  return (piece.cost - (piece.cost < 0 ? piece.item_count - 1 : 0)) / piece.item_count;
}

// Branch and bound. A spangram is placed word by word, after any known words. Otherwise it takes
// the item that the fewest pieces have. Each open item will cost at least the least share of a
// piece that has it, and that is the bound.
class CoverSearch {
 public:
  // The pieces are in the order of their shares.
  CoverSearch(const Pieces& pieces, std::optional<std::size_t> words, Shortlist& shortlist,
              const Control& control)
      : pieces_(pieces),
        words_(words),
        shortlist_(shortlist),
        control_(control),
        sets_(words_on(pieces.cell_count()), pieces.all.size()),
        is_taken_(parts_from(0)),
        least_(pieces.item_count),
        lacks_word_(pieces.cell_count()) {
    for (std::size_t cell = 0; cell < pieces.cell_count(); ++cell) {
      is_taken_[cell] = pieces.grid.tiles[cell] == hole_tile ? 1 : 0;
      root_.open_cells += 1U - is_taken_[cell];
    }
    root_.open_known = pieces.item_count - pieces.cell_count();
    root_.needs_spangram = pieces.has_spangram;
    for (const Piece& piece : pieces.all) add(piece);
  }

  // A low ceiling cuts off most of the search, so it is raised little by little. If that takes too
  // long, any cover will do for a start, and one with a short phrase is the soonest found.
  bool run() {
    for (ceiling_ = nats(6); sets_.work < cover_patience / 2 || shortlist_.has_enough();
         ceiling_ += std::max(nats(2), ceiling_ / 8)) {
      ceiling_ = shortlist_.limit() < ceiling_ + nats(2) ? std::max(ceiling_, shortlist_.limit())
                                                         : ceiling_;
      if (is_settled_by_a_round()) return !was_stopped_;
    }
    ceiling_ = any_cost;
    for (most_parts_ = pieces_.has_spangram ? 2 : most_words_in_phrase; !is_settled_by_a_round();)
      ++most_parts_;
    return !was_stopped_;
  }

 private:
  struct Node {
    Cost spent = 0;
    std::size_t open_cells = 0;
    std::size_t open_known = 0;
    std::size_t words = 0;
    bool needs_spangram = false;
    std::size_t opening_words = 0;  // Of a phrase that is not yet closed.
    std::size_t opening_tiles = 0;
    int opening_letters = 0;
    unsigned sides = 0;  // That it touches.
  };
  struct Option {
    Cost bound;
    std::uint32_t piece;
    Cost extra;  // For where it comes in a phrase.
  };

  bool is_settled_by_a_round() {
    was_cut_ = is_halted_ = false;
    visit(root_);
    if (was_stopped_ || (shortlist_.has_enough() && sets_.work > cover_patience)) return true;
    return !is_halted_ && most_parts_ == most_words_in_phrase &&
           (!was_cut_ || shortlist_.limit() <= ceiling_);
  }

  // There is a set of pieces for each item and junction, and for each role. For each cell, there is
  // one of the parts of phrases that start there, and one of the plain words that have it.
  std::size_t set_of(Role role) const {
    return pieces_.item_count + pieces_.cell_count() + static_cast<std::size_t>(role);
  }
  std::size_t parts_from(std::size_t cell) const { return set_of(Role::closing) + 1 + cell; }
  std::size_t words_on(std::size_t cell) const { return parts_from(pieces_.cell_count()) + cell; }

  void add(const Piece& piece) {
    const auto index = static_cast<std::uint32_t>(shares_.size());
    shares_.push_back(share_of(piece));
    for (const Item item : pieces_.claims_of(piece)) sets_.add(item, index);
    sets_.add(set_of(piece.role), index);
    if (piece.role >= Role::opening) sets_.add(parts_from(pieces_.cells_of(piece)[0]), index);
    if (piece.role == Role::word && pieces_.has_spangram) {
      for (const Item cell : pieces_.cells_of(piece)) sets_.add(words_on(cell), index);
    }
    if (piece.role == Role::word) shortest_ = std::min<std::size_t>(shortest_, piece.tile_count);
    longest_ = std::max<std::size_t>(longest_, piece.tile_count);
    divisor_ = std::gcd(divisor_, piece.tile_count);
  }

  void claim(std::size_t set) {
    if (std::exchange(is_taken_[set], 1) != 0) return;
    sets_.put_out(set);
    claimed_.push_back(set);
  }

  void give_back_to(std::size_t claims) {
    for (; claimed_.size() > claims; claimed_.pop_back()) {
      sets_.put_back(claimed_.back());
      is_taken_[claimed_.back()] = 0;
    }
  }

  bool is_too_dear(Cost cost) {
    if (cost <= std::min(ceiling_, shortlist_.limit())) return false;
    return was_cut_ = true;
  }

  bool could_add_up(const Node& node) const {
    if (divisor_ == 0 || node.open_cells % divisor_ != 0) return false;
    const std::size_t spoken_for = node.words + (node.needs_spangram ? 1 : 0);
    if (!words_ || *words_ < spoken_for) return !words_;
    const std::size_t words = std::min(*words_ - spoken_for, node.open_cells + 1);
    const std::size_t parts = node.needs_spangram ? most_parts_ - node.opening_words : 0;
    const Size size = pieces_.grid.size;
    const int across = pieces_.grid.adjacency.wraps() ? 1 : std::min(size.rows, size.columns);
    const int for_spangram = !node.needs_spangram ? 0 : node.opening_words > 0 ? 1 : across;
    return words * shortest_ + static_cast<std::size_t>(for_spangram) <= node.open_cells &&
           node.open_cells <= (words + parts) * longest_;
  }

  // Sets `least_`. Gives nothing if no piece has some open item.
  std::optional<Cost> bound_of(const Node& node) {
    Cost bound = node.spent;
    for (std::size_t item = 0; item < least_.size(); ++item) {
      if (is_taken_[item] != 0) continue;
      const auto piece = sets_.first(item);
      if (!piece) {
        culprit_ = item;
        return std::nullopt;
      }
      bound += least_[item] = shares_[*piece];
    }
    return bound;
  }

  // Of the open items from `first` on. Until there is some cover, one that has just led to a dead
  // end is the hardest. That undoes the choice to blame without trying all those in between.
  std::size_t hardest_item(std::size_t first) {
    if (ceiling_ == any_cost && !shortlist_.has_enough() && culprit_ >= first &&
        is_taken_[culprit_] == 0)
      return culprit_;
    std::size_t hardest = first;
    int fewest = std::numeric_limits<int>::max();
    for (std::size_t item = first; item < least_.size() && fewest > 1; ++item) {
      const int count = is_taken_[item] != 0 ? fewest : sets_.count(item, fewest);
      if (count < fewest) hardest = item;
      fewest = std::min(fewest, count);
    }
    return hardest;
  }

  const Piece& last_piece() const { return pieces_.all[chosen_.back()]; }

  bool goes_on_in_line(const Piece& piece, const Node& node) const {
    Path path;
    for (std::size_t i = chosen_.size() - node.opening_words; i <= chosen_.size(); ++i) {
      for (const Item cell : pieces_.cells_of(i < chosen_.size() ? pieces_.all[chosen_[i]] : piece))
        path.push_back(cell_at(cell, pieces_.grid.size));
    }
    return pieces_.grid.is_route(path);
  }

  void add_option(std::uint32_t index, Cost bound, Cost extra = 0) {
    const Piece& piece = pieces_.all[index];
    bound += piece.cost + extra;
    for (const Item item : pieces_.items_of(piece)) bound -= least_[item];
    if (!is_too_dear(bound)) options_.push_back({bound, index, extra});
  }

  // Without it, a phrase would often swallow a word that lies beside it.
  Cost for_length(std::size_t tiles) const {
    const Size size = pieces_.grid.size;
    return nats(1) *
           std::max<Cost>(0, static_cast<Cost>(tiles) - std::max(size.rows, size.columns) - 4);
  }

  // Sets `lacks_word_`, and counts the open cells that only the phrase can still take.
  std::size_t count_wordless_cells() {
    std::size_t count = 0;
    for (std::size_t cell = 0; cell < lacks_word_.size(); ++cell)
      count += lacks_word_[cell] = is_taken_[cell] == 0 && !sets_.first(words_on(cell)) ? 1 : 0;
    return count;
  }

  bool could_close(const Piece& piece, const Node& node, std::size_t wordless) const {
    if (!are_opposite(node.sides | piece.sides) || piece.tile_count < wordless) return false;
    for (const Item cell : pieces_.cells_of(piece)) wordless -= lacks_word_[cell];
    return wordless == 0 && node.opening_letters + letters_in(piece) >= pieces_.min_length;
  }

  int letters_in(const Piece& piece) const {
    return static_cast<int>(pieces_.terms[piece.term].letters.size());
  }

  void add_next_words(const Node& node, Cost bound) {
    const Piece& before = last_piece();
    const Size size = pieces_.grid.size;
    const std::size_t wordless = count_wordless_cells();
    const auto add_word = [&](std::uint32_t index) {
      const Piece& piece = pieces_.all[index];
      if ((piece.role == Role::closing && !could_close(piece, node, wordless)) ||
          (pieces_.grid.adjacency.is_straight && !goes_on_in_line(piece, node)))
        return;
      const Cost unmet = before.hoped - pieces_.terms[before.term].saving_before(piece.term);
      add_option(index, bound,
                 unmet + (piece.role == Role::opening ? for_each_later_opening : 0) +
                     for_length(node.opening_tiles + piece.tile_count) -
                     (node.opening_words > 1 ? for_length(node.opening_tiles) : 0));
    };
    pieces_.grid.for_each_neighbour(cell_at(pieces_.cells_of(before).back(), size), [&](Cell next) {
      sets_.for_each(parts_from(index_of(next, size)), add_word);
    });
  }

  void add_options(const Node& node, Cost bound) {
    const auto add_each = [&](std::size_t set) {
      sets_.for_each(set, [&](std::uint32_t index) { add_option(index, bound); });
    };
    if (!node.needs_spangram) return add_each(hardest_item(0));
    if (node.open_known > 0) return add_each(hardest_item(pieces_.cell_count()));
    if (node.opening_words > 0) return add_next_words(node, bound);
    add_each(set_of(Role::spangram));
    add_each(set_of(Role::opening));
  }

  // Returns false if the step to it would cross a route.
  bool claim_all(const Piece& piece, const Node& node) {
    for (const Item item : pieces_.claims_of(piece)) claim(item);
    if (node.opening_words == 0) return true;
    const auto junction =
        pieces_.junction(pieces_.cells_of(last_piece()).back(), pieces_.cells_of(piece)[0]);
    if (junction && is_taken_[*junction] != 0) return false;
    if (junction) claim(*junction);
    return true;
  }

  void take(Node node, const Option& option) {
    const Piece& piece = pieces_.all[option.piece];
    const std::size_t claims = claimed_.size();
    if (claim_all(piece, node)) {
      const bool opens = piece.role == Role::opening;
      node.spent += piece.cost + option.extra;
      node.open_cells -= piece.tile_count;
      node.open_known -= piece.item_count > piece.tile_count ? 1U : 0U;
      node.words += opens ? 0 : 1;
      node.opening_words = opens ? node.opening_words + 1 : 0;
      node.opening_tiles = opens ? node.opening_tiles + piece.tile_count : 0;
      node.opening_letters = opens ? node.opening_letters + letters_in(piece) : 0;
      node.sides = opens ? node.sides | piece.sides : 0;
      node.needs_spangram = node.needs_spangram && (opens || piece.role == Role::word);
      if (piece.role != Role::word) claim(set_of(Role::spangram));
      if (!node.needs_spangram) claim(set_of(Role::closing));
      if (!node.needs_spangram || node.opening_words + 1 == most_parts_)
        claim(set_of(Role::opening));
      chosen_.push_back(option.piece);
      visit(node);
      chosen_.pop_back();
    }
    give_back_to(claims);
  }

  void offer(Cost cost) {
    std::uint64_t fingerprint = 0;
    spellings_.clear();
    for_each_word(pieces_, chosen_, [&](std::span<const std::uint32_t> word) {
      std::uint64_t spelling = 0;
      for (const std::uint32_t piece : word) {
        for (const char32_t letter : pieces_.terms[pieces_.all[piece].term].letters)
          spelling = (spelling ^ letter) * 0x100'0000'01B3;
      }
      spellings_.push_back(spelling);
      fingerprint += Random(spelling, fingerprint_of_cells(pieces_, word)).next();
    });
    std::sort(spellings_.begin(), spellings_.end());
    cost +=
        for_repeated_word * (spellings_.end() - std::unique(spellings_.begin(), spellings_.end()));
    sets_.work += 20 * std::ssize(least_);
    shortlist_.offer(cost, fingerprint, chosen_);
  }

  bool is_time_to_halt() {
    sets_.work += 100 + 2 * std::ssize(least_);
    if (sets_.work < next_look_) return is_halted_;
    next_look_ = sets_.work + 100'000;
    was_stopped_ = control_.stopped();
    const bool is_weary = shortlist_.has_enough()
                              ? sets_.work > cover_patience
                              : sets_.work > cover_patience / 2 && ceiling_ != any_cost;
    return is_halted_ = is_halted_ || was_stopped_ || is_weary;
  }

  void visit(const Node& node) {
    if (is_time_to_halt()) return;
    if (node.open_cells == 0) {
      if (node.open_known == 0 && !node.needs_spangram && node.words == words_.value_or(node.words))
        offer(node.spent);
      return;
    }
    const std::optional<Cost> bound = could_add_up(node) ? bound_of(node) : std::nullopt;
    if (!bound || is_too_dear(*bound)) return;
    const std::size_t first = options_.size();
    add_options(node, *bound);
    std::sort(options_.data() + first, options_.data() + options_.size(),
              [](const Option& a, const Option& b) {
                return std::tie(a.bound, a.piece) < std::tie(b.bound, b.piece);
              });
    for (std::size_t i = first;
         i < options_.size() && !is_halted_ && !is_too_dear(options_[i].bound); ++i)
      take(node, Option(options_[i]));
    options_.resize(first);
  }

  const Pieces& pieces_;
  std::optional<std::size_t> words_;
  Shortlist& shortlist_;
  const Control& control_;
  Node root_;
  std::vector<Cost> shares_;  // By piece.
  // Of the pieces, in tiles. The first is only of plain words.
  std::size_t shortest_ = CoverOptions::max_tiles;
  std::size_t longest_ = 0;
  std::size_t divisor_ = 0;

  PieceSets sets_;
  std::vector<std::uint8_t> is_taken_;    // By set.
  std::vector<std::size_t> claimed_;      // The sets that are out of play, in order.
  std::vector<Cost> least_;               // By item, for the node in hand.
  std::vector<std::uint8_t> lacks_word_;  // By cell, likewise.
  std::vector<Option> options_;           // A stack, with those of each depth.
  Shortlist::Choice chosen_;
  std::vector<std::uint64_t> spellings_;

  Cost ceiling_ = 0;
  std::size_t most_parts_ = most_words_in_phrase;
  std::size_t culprit_ = 0;
  std::int64_t next_look_ = 0;
  bool was_cut_ = false;
  bool is_halted_ = false;
  bool was_stopped_ = false;
};

}  // namespace

bool search_covers(Pieces& pieces, std::optional<std::size_t> words, Shortlist& shortlist,
                   const Control& control) {
  deduct_prices(pieces, words, control);
  if (control.stopped()) return false;
  std::sort(pieces.all.begin(), pieces.all.end(), [](const Piece& a, const Piece& b) {
    return std::tuple(share_of(a), a.first_item, a.role) <
           std::tuple(share_of(b), b.first_item, b.role);
  });
  return CoverSearch(pieces, words, shortlist, control).run();
}

std::uint64_t fingerprint_of_cells(const Pieces& pieces, std::span<const std::uint32_t> word) {
  std::uint64_t fingerprint = 0;
  for (const std::uint32_t piece : word) {
    for (const Item cell : pieces.cells_of(pieces.all[piece])) fingerprint += Random(cell).next();
  }
  return fingerprint;
}

}  // namespace boggle::detail
