#include <span>

#include "search/narrow/kernels/scalar_pass.hpp"

namespace boggle::detail {

void advance_narrow_portable(NarrowChunk& chunk) {
  Parents parents;
  NarrowChunk::Column<Openings> openings;
  load_parents(chunk, parents, openings);

  const auto* const symbols = reinterpret_cast<const std::uint8_t*>(parents.around.data());
  const int columns = chunk.layout.shape().size.columns;
  std::array<std::uint16_t, 8 * NarrowChunk::capacity + 8> moves;  // 8 * state + direction.
  std::uint16_t* end = moves.data();
  for (std::size_t i = 0; i < chunk.count; ++i) {
    const auto [mask, above] = openings[i];
    const std::uint32_t beside = above >> columns;
    const std::uint32_t below = beside >> columns;
    unsigned open = 0;
    for (std::size_t direction = 8; direction-- > 0;)
      open = 2 * open + (mask >> symbols[8 * i + direction] & 1);
    open &= (above & 7) | (beside & 1) << 3 | (below & 7) << 4 | (beside & 4) << 5;
    end = list_moves(i, open, end);
  }

  std::array<Head, 8> steps{};
  for (std::size_t i = 0; i < steps.size(); ++i)
    steps[i] = static_cast<Head>(chunk.layout.shape().steps >> 8 * i) << DirectTrie::index_bits;
  NarrowStates next = chunk.next;
  for (const std::size_t move : std::span(moves.data(), end)) {
    *next.heads++ = parents.bases[move / 8] + steps[move % 8] + symbols[move];
    *next.free++ = parents.still_free[move / 8];
  }
  chunk.next = next;
}

}  // namespace boggle::detail
