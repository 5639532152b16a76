#include "scoring/prize_search.hpp"

#include <algorithm>
#include <bit>
#include <limits>

// The loops over sets read through local pointers and take no branch, so that they are vectorised.
namespace boggle::detail {

PrizeSearch::PrizeSearch(const Hints& hints, const Prices& prices)
    : grid_(hints.grid),
      patience_(hints.patience),
      needs_first_prize_(hints.request.through.has_value()) {
  if (!take_board(prices, hints.request.through)) return;
  if (const auto cell = hints.request.through) add_prize(index_of(*cell, grid_.size));
  layers_.resize(Dictionary::max_word_length + 1);
  dead_ends_.resize(1 << dead_end_bits);
  layers_[0].prizes = prizes_.size();
  layers_[0].before = {layers_[0].any_before = ~Cells{0}};
}

// Returns whether it suits. With fewer wildcards, or no prize, the search on a graph is quicker.
bool PrizeSearch::take_board(const Prices& prices, std::optional<Cell> through) {
  const std::size_t cells = area(grid_.size);
  if (cells > most_cells || grid_.size.rows == 1 || grid_.adjacency != Adjacency()) return false;
  Gain all;
  std::size_t wildcards = 0;
  for (std::size_t cell = 0; cell < cells; ++cell) {
    const Cell here = cell_at(cell, grid_.size);
    if (here.column == 0) left_edge_ |= Cells{1} << cell;
    if (grid_.tiles[cell] == hole_tile) continue;
    Place& place = places_[cell];
    place.text = text_of(grid_.tiles[cell], *grid_.board);
    const bool is_wild = grid_.tiles[cell] == wildcard_tile;
    if (!is_wild && !is_ordinary(place.text)) return false;
    wildcards += is_wild ? 1 : 0;
    place.gain = prices.of_tile(*grid_.board, cell, place.text);
    all = all + place.gain;
    const bool is_blank = is_wild && place.gain.sum == 0 && place.gain.factor == 1;
    (is_blank && here != through ? blanks_ : prize_cells_) |= Cells{1} << cell;
    grid_.for_each_neighbour(
        here, [&](Cell next) { place.neighbours |= Cells{1} << index_of(next, grid_.size); });
  }
  return 5 * wildcards >= 2 * cells && all.sum > 0 &&
         all.worth() <= std::numeric_limits<std::int32_t>::max();
}

bool PrizeSearch::find(std::u32string_view word) {
  constexpr std::uint64_t steps_a_patience = 20'000;  // By default, some milliseconds for a word.
  if (layers_.empty() || !lay(word)) return false;
  rate_sets();
  const std::span<std::int32_t> worths(worths_.data(), layers_[laid_].heads.size());
  for (steps_left_ = static_cast<std::int64_t>(steps_a_patience * patience_); steps_left_ > 0;) {
    std::int32_t best = -1;
    for (const std::int32_t worth : worths) best = std::max(best, worth);
    if (best < 0) break;
    steps_left_ -= std::ssize(worths) / 16;  // The scans take time too.
    for (PrizeSet set = 0; set < worths.size(); ++set) {
      if (worths[set] != best) continue;
      steps_.clear();
      if (Cells blame = 0; trace(laid_, set, ~Cells{0}, 0, blame)) {
        std::reverse(steps_.begin(), steps_.end());
        worth_ = best;
        return true;
      }
      worths[set] = -1;
    }
  }
  return false;
}

bool PrizeSearch::lay(std::u32string_view word) {
  std::size_t shared = 0;
  while (shared < std::min(laid_, word.size()) &&
         layers_[shared + 1].letter == word[word.size() - 1 - shared])
    ++shared;
  for (laid_ = shared; prizes_.size() > layers_[laid_].prizes; prizes_.pop_back())
    places_[prizes_.back()].bit = 0;
  for (; laid_ < word.size(); ++laid_) {
    if (!add_layer(word.substr(word.size() - 1 - laid_))) return false;
  }
  return true;
}

bool PrizeSearch::add_layer(std::u32string_view ending) {
  const auto layer_after = [&](const Place& place) -> const Layer& {
    return layers_[ending.size() - place.text.size()];
  };
  Cells taken = 0;
  for (Cells rest = prize_cells_; rest != 0; rest &= rest - 1) {
    const auto cell = static_cast<std::size_t>(std::countr_zero(rest));
    const Place& place = places_[cell];
    const bool spells = place.text[0] == wildcard_tile || ending.starts_with(place.text);
    if (!spells || (layer_after(place).any_before >> cell & 1) == 0) continue;
    if (place.bit == 0 && prizes_.size() == most_prizes) return false;
    if (place.bit == 0) add_prize(cell);
    taken |= Cells{1} << cell;
  }

  Layer& layer = layers_[ending.size()];
  layer.letter = ending[0];
  layer.prizes = prizes_.size();
  layer.number = ++layers_made_;
  layer.heads.assign(std::size_t{1} << prizes_.size(), 0);
  const std::vector<Cells>& last = layers_[ending.size() - 1].before;
  std::transform(last.begin(), last.end(), layer.heads.begin(),
                 [blanks = blanks_](Cells cells) { return cells & blanks; });
  for (; taken != 0; taken &= taken - 1) {
    const int cell = std::countr_zero(taken);
    const Place& place = places_[static_cast<std::size_t>(cell)];
    const PrizeSet bit = place.bit;
    const std::vector<Cells>& before = layer_after(place).before;
    const auto sets = static_cast<PrizeSet>(std::min(before.size(), layer.heads.size() - bit));
    const Cells* const from = before.data();
    Cells* const to = &layer.heads[bit];
    for (PrizeSet set = 0; set < sets; ++set)
      to[set] |= from[set] & ((set & bit) == 0 ? Cells{1} << cell : 0);
  }
  find_neighbours(layer);
  return true;
}

void PrizeSearch::add_prize(std::size_t cell) {
  Place& place = places_[cell];
  const std::size_t sets = place.bit = PrizeSet{1} << prizes_.size();
  prizes_.push_back(cell);
  const auto extend = [&](std::vector<std::int32_t>& table, auto with_prize) {
    table.resize(std::max(table.size(), 2 * sets));
    std::transform(table.data(), table.data() + sets, table.data() + sets, with_prize);
  };
  extend(sums_, [more = static_cast<int>(place.gain.sum)](int sum) { return sum + more; });
  extend(factors_, [by = static_cast<int>(place.gain.factor)](int factor) { return factor * by; });
  extend(letters_, [more = static_cast<int>(place.text.size())](int had) { return had + more; });
}

// They may include cells past the last, which no tile has.
void PrizeSearch::find_neighbours(Layer& layer) const {
  const int columns = grid_.size.columns;
  const Cells inner = ~left_edge_;
  layer.before.resize(layer.heads.size());
  Cells* before = layer.before.data();
  Cells any = 0;
  for (const Cells heads : layer.heads) {
    const Cells beside = (heads << 1 & inner) | (heads & inner) >> 1;
    const Cells band = beside | heads;
    *before = beside | band << columns | band >> columns;
    any |= *before++;
  }
  layer.any_before = any;
}

void PrizeSearch::rate_sets() {
  const std::size_t sets = layers_[laid_].heads.size();
  worths_.resize(std::max(worths_.size(), sets));
  const int fewest_letters = static_cast<int>(laid_) - std::popcount(blanks_);
  const Cells* const heads = layers_[laid_].heads.data();
  const std::int32_t* const sums = sums_.data();
  const std::int32_t* const factors = factors_.data();
  const std::int32_t* const letters = letters_.data();
  std::int32_t* const worths = worths_.data();
  for (std::size_t set = 0; set < sets; ++set) {
    const int fails = int{heads[set] == 0} | int{letters[set] < fewest_letters};
    worths[set] = sums[set] * factors[set] | -fails;
  }
  for (std::size_t set = 0; needs_first_prize_ && set < sets; set += 2) worths[set] = -1;
}

// The last so many letters, with just these prizes, from one of the allowed cells. It adds their
// steps backwards. If it fails, it adds the used cells that were in its way to `blame`.
bool PrizeSearch::trace(std::size_t letters, PrizeSet set, Cells allowed, Cells used,
                        Cells& blame) {
  if (letters == 0) return true;
  const Layer& layer = layers_[letters];
  const Cells options = layer.heads[set] & allowed;
  blame |= options & used;
  for (Cells rest = options & ~used; rest != 0; rest &= rest - 1) {
    const auto cell = static_cast<std::uint32_t>(std::countr_zero(rest));
    const std::uint64_t key = (layer.number << most_prizes | set) * most_cells + cell;
    DeadEnd& known = dead_ends_[key * 0x9E37'79B9'7F4A'7C15 >> (64 - dead_end_bits)];
    if (known.key != key || (known.blame & ~used) != 0) {
      const Place& place = places_[cell];
      const Cells own = Cells{1} << cell;
      Cells in_way = 0;
      if (--steps_left_ >= 0 && trace(letters - place.text.size(), set ^ place.bit,
                                      place.neighbours, used | own, in_way)) {
        steps_.push_back({cell, static_cast<std::uint32_t>(place.text.size())});
        return true;
      }
      if (steps_left_ < 0) return false;
      known = {key, in_way & ~own};
    }
    blame |= known.blame;
  }
  return false;
}

}  // namespace boggle::detail
