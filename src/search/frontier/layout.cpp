#include "search/frontier/layout.hpp"

#include <algorithm>
#include <cassert>
#include <cstring>
#include <numeric>

#include "base/bytes.hpp"

namespace boggle::detail {
namespace {

constexpr Around nothing_around = no_symbol * each_byte;

// For each set of directions, their bytes.
constexpr auto bytes_of = [] {
  std::array<Around, Adjacency::every_way + 1> table{};
  for (unsigned set = 1; set < table.size(); ++set)
    table[set] = table[set / 2] << 8 | set % 2 * 0xFF;
  return table;
}();

std::size_t padded_area(Size size) { return area({size.rows + 2, size.columns + 2}); }

template <class T>
void grow(std::vector<T>& items, std::size_t size) {
  if (items.size() < size) items.resize(size);
}

}  // namespace

void Layout::lay(const Trie& trie, const Alphabet& alphabet, std::span<const Grid> grids,
                 StateList& starts) {
  trie_ = &trie;
  alphabet_ = &alphabet;
  const Size size = grids[0].size;
  small_ = is_small(size);
  assert(grids.size() == 1 || std::all_of(grids.begin(), grids.end(),
                                          [](const Grid& grid) { return is_small(grid.size); }));
  wraps_ = grids[0].adjacency.wraps();
  stride_ = (static_cast<Place>(size.columns) + 55) / 64 * 64 + 8;
  for (std::size_t i = 0; i < directions.size(); ++i) steps_[i] = place_of(directions[i], 0);
  for (Symbol symbol = 0; symbol < symbol_count; ++symbol)
    first_nodes_[static_cast<unsigned char>(symbol)] = trie.follow(Trie::root, {&symbol, 1});

  const std::size_t places = small_ ? 64 * grids.size() : place_of({size.rows, 0}, 0);
  const std::size_t padded_size = padded_area(small_ ? Size{8, 8} : size);
  grow(around_, places);
  grow(detours_, places);
  padded_.assign(padded_size * grids.size() + 1, no_symbol);
  detour_places_.clear();
  links_.clear();
  pool_.clear();
  extra_.clear();
  has_choices_ = false;
  unusual_grids_ = 0;

  // Separate passes, so that the narrow stores have landed before the wide loads.
  for (Place i = 0; i < grids.size(); ++i) lay_symbols(grids[i], 64 * i, &padded_[padded_size * i]);
  for (Place i = 0; i < grids.size(); ++i) lay_around(grids[i], 64 * i, &padded_[padded_size * i]);
  for (const Place place : detour_places_) around_[place] |= detour_flag;
  for (Place i = 0; i < grids.size(); ++i) {
    if (has_choices_ || wraps_) lay_links(grids[i], 64 * i);
  }

  starts.set_size(0);
  starts.make_room(places);
  const States all = starts.begin();
  Spot* end = all.spots;
  for (Place i = 0; i < grids.size(); ++i)
    end = lay_starts(grids[i], 64 * i, &padded_[padded_size * i], end);
  starts.set_end({end, nullptr});
  std::fill_n(all.free, starts.size(), ~Slots{0});
  if (!small_ && starts.size() > 1024) sort_by_node({all.spots, end});
}

void Layout::lay_symbols(const Grid& grid, Place base, Symbol* padded) {
  const Alphabet& alphabet = *alphabet_;
  const Size size = grid.size;
  const Tile* tile = grid.tiles;
  Symbol* out = padded + size.columns + 3;
  bool has_others = false;
  for (int row = 0; row < size.rows; ++row, out += 2) {
    for (int column = 0; column < size.columns; ++column) {
      const Symbol symbol = alphabet.single_if_low(*tile++);
      *out++ = symbol;
      has_others |= symbol == no_symbol;
    }
  }
  out = padded + size.columns + 3;
  for (int row = 0; has_others && row < size.rows; ++row, out += 2) {
    for (int column = 0; column < size.columns; ++column, ++out) {
      if (*out == no_symbol) *out = lay_unusual(grid, {row, column}, base);
    }
  }
}

// Returns the symbol by which a kernel may enter the cell.
Symbol Layout::lay_unusual(const Grid& grid, Cell cell, Place base) {
  if (grid.tile(cell) == hole_tile) return no_symbol;
  unusual_grids_ |= std::uint64_t{1} << base / 64;
  const std::u32string_view text = text_of(grid.tile(cell), *grid.board);
  if (!is_ordinary(text)) {
    has_choices_ = true;
    const Cell corner = grid.starts.corner;
    if (is_inside({cell.row - corner.row, cell.column - corner.column}, grid.starts.size)) {
      add_links_to(grid, cell, base, false);
      for (const Link& link : links_) follow(link, Trie::root, ~Slots{0});
      links_.clear();
    }
    return no_symbol;
  }
  const Range symbols = encode(text);
  if (symbols.begin == symbols.end) return no_symbol;
  if (symbols.begin + 1 < symbols.end) {
    detour_places_.push_back(place_of(cell, base));
    detours_[place_of(cell, base)] = {.tail = {symbols.begin + 1, symbols.end}, .links = {}};
  }
  return pool_[symbols.begin];
}

void Layout::lay_around(const Grid& grid, Place base, const Symbol* padded) {
  const Size size = grid.size;
  const std::ptrdiff_t width = size.columns + 2;
  Around* row_out = &around_[base];
  const Symbol* above = padded;
  for (int row = 0; row < size.rows; ++row, row_out += stride_, above += 2) {
    auto* out = reinterpret_cast<Symbol*>(row_out);
    for (const Symbol* end = above + size.columns; above != end; ++above, out += 8) {
      std::memcpy(out, above, 4);
      out[3] = above[width];
      std::memcpy(out + 4, above + 2 * width, 4);
      out[7] = above[width + 2];
    }
    if (grid.adjacency.ways == Adjacency::every_way) continue;
    const Around open = bytes_of[grid.adjacency.ways];
    for (Around& around : std::span(row_out, static_cast<std::size_t>(size.columns)))
      around = (around & open) | (nothing_around & ~open);
  }
}

Spot* Layout::lay_starts(const Grid& grid, Place base, const Symbol* padded, Spot* out) const {
  const std::ptrdiff_t width = grid.size.columns + 2;
  const auto [corner, extent] = grid.starts;
  for (int row = corner.row; row < corner.row + extent.rows; ++row) {
    const Symbol* symbol = padded + (row + 1) * width + 1 + corner.column;
    Place place = place_of({row, corner.column}, base);
    for (const Symbol* end = symbol + extent.columns; symbol != end; ++symbol) {
      const NodeId node = first_nodes_[static_cast<unsigned char>(*symbol)];
      *out = {place++, node};
      out += node != Trie::dead_end ? 1 : 0;
    }
  }
  return out;
}

// One first letter at a time keeps a large grid's search within a part of the trie that fits the
// cache.
void Layout::sort_by_node(std::span<Spot> starts) {
  unsorted_.assign(starts.begin(), starts.end());
  std::array<std::size_t, symbol_count + 1> next{};
  const NodeId first = nodes()[Trie::root].first_child;
  for (const Spot start : unsorted_) ++next[start.node - first + 1];
  std::partial_sum(next.begin(), next.end(), next.begin());
  for (const Spot start : unsorted_) starts[next[start.node - first]++] = start;
}

void Layout::lay_links(const Grid& grid, Place base) {
  for (std::size_t index = 0; index < area(grid.size); ++index) {
    const Cell cell = cell_at(index, grid.size);
    if (is_last_only(text_of(grid.tile(cell), *grid.board))) {
      around_[place_of(cell, base)] = nothing_around;
      continue;
    }
    const auto begin = static_cast<std::uint32_t>(links_.size());
    grid.any_neighbour(cell, [&](Cell next) {
      const bool far = grid.is_over_edge(cell, next);
      const std::u32string_view text = text_of(grid.tile(next), *grid.board);
      if ((far || !is_ordinary(text)) && !is_first_only(text)) {
        add_links_to(grid, next, base, far && !small_);
      }
      return false;
    });
    if (links_.size() == begin) continue;
    const Place place = place_of(cell, base);
    if ((around_[place] & detour_flag) == 0) detours_[place].tail = {};
    around_[place] |= detour_flag;
    detours_[place].links = {begin, static_cast<std::uint32_t>(links_.size())};
  }
}

void Layout::add_links_to(const Grid& grid, Cell cell, Place base, bool forgets) {
  const Place place = place_of(cell, base);
  if (grid.tile(cell) == wildcard_tile) return links_.push_back({place, {}, forgets});
  const std::u32string_view text = text_of(grid.tile(cell), *grid.board);
  any_face(text, [&](std::u32string_view face) {
    Range symbols = encode(face);
    if (symbols.begin == symbols.end) return false;
    if (is_ordinary(text)) symbols.end = symbols.begin + 1;  // Its own detour spells the rest.
    links_.push_back({place, symbols, forgets});
    return false;
  });
}

// Empty if a letter is in no word.
Layout::Range Layout::encode(std::u32string_view letters) {
  const auto begin = static_cast<std::uint32_t>(pool_.size());
  for (const char32_t letter : letters) {
    if (!alphabet_->append(letter, pool_)) return {};
  }
  return {begin, static_cast<std::uint32_t>(pool_.size())};
}

bool Layout::vouches_for(Symbols word) const {
  constexpr std::size_t round_trip = 8;
  if (small_) return true;
  if (wraps_) return false;
  if (has_choices_) return word.size() <= round_trip;
  // A tile spells the same at both visits.
  std::uint32_t long_ago = 0;
  std::uint32_t again = 0;
  for (std::size_t i = round_trip; i < word.size(); ++i) {
    long_ago |= 1U << word[i - round_trip];
    again |= long_ago & 1U << word[i];
  }
  return again == 0;
}

void Layout::take_detour(Spot& spot, Slots free) {
  const Detour& detour = detours_[spot.place];
  spot.node = trie_->follow(spot.node, symbols_in(detour.tail));
  for (std::uint32_t i = detour.links.begin; i < detour.links.end; ++i) {
    const Link& link = links_[i];
    follow(link, spot.node,
           link.forgets ? ~Slots{0}
                        : seen_after(link.to - spot.place, after_leaving(free, forgotten())));
  }
}

void Layout::follow(const Link& link, NodeId node, Slots free) {
  if ((free & 1) == 0) return;
  const auto add = [&](NodeId next) { extra_.push_back({{link.to, next}, free}); };
  if (link.symbols.begin == link.symbols.end) return trie_->for_each_letter(*alphabet_, node, add);
  const NodeId next = trie_->follow(node, symbols_in(link.symbols));
  if (next != Trie::dead_end) add(next);
}

}  // namespace boggle::detail
