#include <array>
#include <bit>
#include <cstring>

#include "search/frontier/kernels/kernel.hpp"

namespace boggle::detail {

// No branch depends on the data: each loop stores always, and counts only what it keeps.
void advance_portable(Layout& layout, std::size_t count, KernelOutput& out) {
  Chunk chunk(layout, count, out);
  const Node* const trie = layout.nodes();
  const Around* const layout_around = layout.around();
  const std::array<Place, 8> steps = layout.steps();
  const Slots forgotten = layout.forgotten();

  static_assert(chunk_size <= 256);
  std::array<std::uint8_t, 8 * chunk_size + 8> parents;
  std::array<std::uint8_t, 8 * chunk_size + 8> moves;
  const auto* const symbols = reinterpret_cast<const std::uint8_t*>(chunk.around.data());
  std::size_t move_count = 0;
  Spot* hits = out.hits;
  Slots* hit_free = out.hit_free;
  for (std::size_t i = 0; i < count; ++i) {
    if (i % 8 == 0) chunk.load_ahead(trie, layout_around, i);
    if ((chunk.around[i] & detour_flag) != 0) [[unlikely]]
      chunk.take_detours(layout, i, 1);
    const Node node = chunk.nodes[i];
    const Place place = chunk.spots[i].place;
    *hits = chunk.spots[i];
    hits += node.is_word();
    if (hit_free != nullptr) {
      *hit_free = chunk.free[i];
      hit_free += node.is_word();
    }

    unsigned open = 0;
    for (std::size_t direction = 8; direction-- > 0;) {
      open = 2 * open + (node.mask >> (symbols[8 * i + direction] & 31) & 1);
    }
    open &= free_directions(chunk.free[i], place);
    chunk.free[i] = after_leaving(place, chunk.free[i], forgotten);
    std::memset(&parents[move_count], static_cast<int>(i), 8);
    std::memcpy(&moves[move_count], &directions_in[open], 8);
    move_count += static_cast<std::size_t>(std::popcount(open));
  }

  Spot* const spots = out.spots;
  Slots* const free = out.free;
  for (std::size_t i = 0; i < move_count; ++i) {
    const std::size_t parent = parents[i];
    const auto symbol = static_cast<Symbol>(symbols[8 * parent + moves[i]] & 31);
    spots[i] = {chunk.nodes[parent].child(symbol), chunk.spots[parent].place + steps[moves[i]]};
    free[i] = chunk.free[parent];
  }
  out = {spots + move_count, free + move_count, hits, hit_free};
}

}  // namespace boggle::detail
