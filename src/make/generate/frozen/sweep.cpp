#include "make/generate/frozen/sweep.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace boggle::detail {
namespace {

constexpr std::uint64_t moved(std::uint64_t bits, std::uint32_t by) {
  return bits << by % 64 | bits >> (0 - by) % 64;
}
constexpr std::uint64_t within_three_steps = moved(0x7F'7F7F'7F7F'7F7F, 0U - (3 * 8 + 3));

NodeId child_by(Node node, std::uint32_t symbol_bit) {
  return node.first_child + static_cast<NodeId>(std::popcount(node.children() & (symbol_bit - 1)));
}

// The directions in which a cell has one of the `wanted` symbols.
unsigned fitting_around(const std::uint32_t* here, std::size_t stride, std::uint32_t wanted,
                        const Sweep::Ways& ways) {
  const std::uint32_t* const corner = here - stride - 1;
  const auto at = [&](std::size_t row, std::size_t column) {
    return ways[row][column] & (0 - unsigned{(corner[row * stride + column] & wanted) != 0});
  };
  unsigned fitting = 0;
#pragma GCC unroll 1  // So that it becomes one vector.
  for (std::size_t i = 0; i < 4; ++i) fitting |= at(0, i) | at(1, i) | at(2, i);
  return fitting;
}

// Those in which a cell is used.
unsigned used_around(Sweep::Place place, std::uint64_t used) {
  static_assert(directions[3] == Cell{0, -1} && directions[7] == Cell{0, 1});
  const auto near = static_cast<unsigned>(moved(used, 9 - place));
  return (near & 7) | (near >> 5 & 8) | (near >> 12 & 0x70) | (near >> 3 & 0x80);
}

// For each set of directions, its members.
constexpr auto directions_in = [] {
  std::array<std::array<std::uint16_t, 8>, 256> table{};
  for (unsigned set = 0; set < table.size(); ++set) {
    for (unsigned rest = set, i = 0; rest != 0; rest &= rest - 1)
      table[set][i++] = static_cast<std::uint16_t>(std::countr_zero(rest));
  }
  return table;
}();

}  // namespace

bool Sweep::run(const Trial& trial) {
  trial_ = &trial;
  for (const Hit hit : hits_) is_hit_[hit.node] = false;
  hits_.clear();
  unshown_ = 0;
  is_hit_.resize(std::max(is_hit_.size(), trial.trie.nodes.size()));
  lay();
  push_starts();
  push_linked();

  const std::uint64_t cells = area(trial.grid.size);
  const std::uint64_t budget = trial.trie.nodes.size() * (8 + cells / 128) + 128 * cells;
  for (std::uint64_t cost = 0, chunks = 1; height_ > 0 && cost < budget; ++chunks) {
    if (chunks % 256 == 0 && trial.control.stopped()) break;
    const std::size_t count = std::min(height_, chunk_size);
    advance(count);
    trial.sightings.states += static_cast<std::int64_t>(count);
    cost += count + 8 * push_linked();
  }
  return height_ == 0;
}

void Sweep::lay() {
  const Grid& grid = trial_->grid;
  const Size size = grid.size;
  stride_ = (static_cast<Place>(size.columns) + 57) / 64 * 64 + 8;
  remembered_ = is_small(size) ? ~std::uint64_t{0} : within_three_steps;
  for (std::size_t i = 0; i < directions.size(); ++i) {
    const auto [row, column] = directions[i];
    ways_[static_cast<unsigned>(row + 1)][static_cast<unsigned>(column + 1)] =
        grid.adjacency.ways & 1U << i;
  }
  symbols_.assign(place_of({size.rows + 1, 0}), 0);
  linked_.clear();

  const Alphabet& alphabet = trial_->lexicon.alphabet;
  const Tile first_unusual = alphabet.has_escapes() ? 0 : first_compound;
  bool has_links = grid.adjacency.wraps();
  const Tile* tile = grid.tiles;
  for (int row = 0; row < size.rows; ++row) {
    std::uint32_t* const out = &symbols_[place_of({row, 0})];
    for (int column = 0; column < size.columns; ++column, ++tile) {
      if (*tile < first_unusual && *tile != wildcard_tile) {
        out[column] = 1U << alphabet.single(*tile);
      } else {
        has_links |= lay_unusual({row, column});
      }
    }
  }
  for (std::size_t i = 0; has_links && i < area(size); ++i) lay_links(cell_at(i, size));
}

// Returns whether only links lead to the cell.
bool Sweep::lay_unusual(Cell cell) {
  const Grid& grid = trial_->grid;
  const std::u32string_view text = text_of(grid.tile(cell), *grid.board);
  if (is_ordinary(text)) {
    const std::string symbols = trial_->lexicon.alphabet.encode(text);
    if (!symbols.empty()) symbols_[place_of(cell)] = 1U << symbols[0];
    if (symbols.size() > 1) detour_at(cell).tail = symbols.substr(1);
    return false;
  }
  if (is_last_only(text)) detour_at(cell).is_last = true;
  const auto [corner, size] = grid.starts;
  if (is_inside({cell.row - corner.row, cell.column - corner.column}, size)) {
    std::vector<Link> starts;
    add_links(starts, cell, true);
    for (const Link& link : starts) follow(link, {0, Trie::root, 0});
  }
  return true;
}

void Sweep::lay_links(Cell cell) {
  const Grid& grid = trial_->grid;
  grid.any_neighbour(cell, [&](Cell next) {
    const Tile& tile = grid.tile(next);
    const bool far = grid.is_over_edge(cell, next);
    if (!far && tile < first_compound && tile != wildcard_tile) return false;
    const std::u32string_view text = text_of(tile, *grid.board);
    if ((far || !is_ordinary(text)) && !is_first_only(text))
      add_links(detour_at(cell).links, next, far && !is_small(grid.size));
    return false;
  });
}

void Sweep::add_links(std::vector<Link>& links, Cell to, bool forgets) const {
  const Tile& tile = trial_->grid.tile(to);
  const Place place = place_of(to);
  if (const int symbol = std::countr_zero(symbols_[place]); symbol < symbol_count)
    return links.push_back({place, {static_cast<Symbol>(symbol)}, forgets});
  if (tile == wildcard_tile) return links.push_back({place, {}, forgets});
  any_face(text_of(tile, *trial_->grid.board), [&](std::u32string_view face) {
    std::string symbols = trial_->lexicon.alphabet.encode(face);
    if (!symbols.empty()) links.push_back({place, std::move(symbols), forgets});
    return false;
  });
}

Sweep::Detour& Sweep::detour_at(Cell cell) {
  if (detours_.size() < symbols_.size()) detours_.resize(symbols_.size());
  std::uint32_t& symbol = symbols_[place_of(cell)];
  Detour& detour = detours_[place_of(cell)];
  if (symbol < has_detour) {
    symbol |= has_detour;
    detour.tail.clear();
    detour.links.clear();
    detour.is_last = false;
  }
  return detour;
}

// Row by row, but by their first letters if there are many.
void Sweep::push_starts() {
  const auto [corner, size] = trial_->grid.starts;
  const Node root = trial_->trie.nodes[Trie::root];
  const std::uint32_t* const symbols = symbols_.data();
  height_ = 0;
  State* const starts = make_room(2 * area(size));
  State* end = starts;
  for (int row = corner.row; row < corner.row + size.rows; ++row) {
    const Place first = place_of({row, corner.column});
    for (Place place = first; place < first + static_cast<Place>(size.columns); ++place) {
      *end = {place, child_by(root, symbols[place]), bit_of(place)};
      end += (root.mask & symbols[place]) != 0 ? 1 : 0;
    }
  }
  height_ = static_cast<std::size_t>(end - starts);
  if (height_ <= 1024) return;
  std::array<std::size_t, symbol_count + 1> next{};
  for (const State& start : std::span(starts, end)) ++next[start.node - root.first_child + 1];
  std::partial_sum(next.begin(), next.end(), next.begin());
  for (const State& start : std::span(end, std::copy(starts, end, end)))
    starts[next[start.node - root.first_child]++] = start;
}

std::size_t Sweep::push_linked() {
  const std::size_t count = linked_.size();
  std::copy(linked_.begin(), linked_.end(), make_room(count));
  height_ += count;
  linked_.clear();
  return count;
}

// In passes, so that cache misses overlap, and no branch depends on the letters.
void Sweep::advance(std::size_t count) {
  struct Parent {
    Node node;
    std::uint64_t used;
    Place place;
    unsigned open;  // The directions of its children.
  };
  std::array<Parent, chunk_size> parents;
  const Node* const nodes = trial_->trie.nodes.data();
  const std::uint32_t* const symbols = symbols_.data();
  const std::uint64_t remembered = remembered_;
  const std::size_t stride = stride_;
  const Ways ways = ways_;
  const Place required = trial_->through ? place_of(*trial_->through) : 0;
  height_ -= count;
  State* const chunk = make_room(8 * count);
  for (std::size_t i = 0; i < count; ++i) parents[i].node = nodes[chunk[i].node];
  for (std::size_t i = 0; i < count; ++i) {
    const Place place = chunk[i].place & ~has_passed;
    chunk[i].place |= place == required ? has_passed : 0;
    const std::uint64_t used = chunk[i].used & moved(remembered, place);
    const Node node = symbols[place] < has_detour ? parents[i].node : take_detour(chunk[i], used);
    const unsigned fitting = fitting_around(symbols + place, stride, node.children(), ways);
    parents[i] = {node, used, chunk[i].place, fitting & ~used_around(place, used)};
  }

  std::array<std::uint16_t, 8 * chunk_size> moves;  // 8 * parent + direction.
  std::uint16_t* end = moves.data();
  State* words = chunk;
  for (std::size_t i = 0; i < count; ++i) {
    const unsigned open = parents[i].open;
    *words = chunk[i];
    words += parents[i].node.is_word() ? 1 : 0;
    for (std::size_t k = 0; k < 8; ++k)
      end[k] = static_cast<std::uint16_t>(8 * i + directions_in[open][k]);
    end += std::popcount(open);
  }
  keep_new_hits({chunk, words});

  std::array<Place, directions.size()> steps{};
  for (std::size_t i = 0; i < steps.size(); ++i) steps[i] = place_of(directions[i]) - place_of({});
  State* child = chunk;
  for (const std::size_t move : std::span(moves.data(), end)) {
    const Parent& parent = parents[move / 8];
    const Place to = parent.place + steps[move % 8];
    *child++ = {to, child_by(parent.node, symbols[to & ~has_passed]), parent.used | bit_of(to)};
  }
  height_ += static_cast<std::size_t>(child - chunk);
}

void Sweep::keep_new_hits(std::span<const State> ends) {
  for (const auto& [place, node, used] : ends) {
    unshown_ |= used;
    if ((trial_->through && place < has_passed) || is_hit_[node]) continue;
    is_hit_[node] = true;
    hits_.push_back({place & ~has_passed, node});
  }
}

// Returns the node from which the usual steps go on.
Node Sweep::take_detour(State& state, std::uint64_t used) {
  const Detour& detour = detours_[state.place & ~has_passed];
  state.node = trial_->trie.follow(state.node, detour.tail);
  const Node node = trial_->trie.nodes[state.node];
  if (detour.is_last) return {node.mask & Node::word_bit, 0};
  for (const Link& link : detour.links)
    follow(link, {state.place, state.node, link.forgets ? 0 : used});
  return node;
}

void Sweep::follow(const Link& link, State from) {
  if ((from.used & bit_of(link.to)) != 0) return;
  const Trie& trie = trial_->trie;
  const auto add = [&](NodeId next) {
    linked_.push_back({link.to | (from.place & has_passed), next, from.used | bit_of(link.to)});
  };
  if (link.symbols.empty()) return trie.for_each_letter(trial_->lexicon.alphabet, from.node, add);
  if (const NodeId next = trie.follow(from.node, link.symbols); next != Trie::dead_end) add(next);
}

// Above the stack.
Sweep::State* Sweep::make_room(std::size_t states) {
  if (stack_.size() < height_ + states) stack_.resize(height_ + states + height_ / 2);
  return stack_.data() + height_;
}

}  // namespace boggle::detail
