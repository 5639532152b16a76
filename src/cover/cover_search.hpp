#pragma once

#include "cover/pieces.hpp"
#include "cover/shortlist.hpp"

namespace boggle::detail {

// Offers the shortlist the covers that have so many words, or any number. It goes on until the list
// has enough, or there are no more. After that, it gives about a second to finding cheaper ones. It
// changes the order and the costs of the pieces. Returns false if the control stopped it.
bool search_covers(Pieces& pieces, std::optional<std::size_t> words, Shortlist& shortlist,
                   const Control& control);

// Calls visit(pieces) for each word of a cover. Only a phrase has several.
template <class Visit>
void for_each_word(const Pieces& pieces, std::span<const std::uint32_t> choice, Visit visit) {
  while (!choice.empty()) {
    std::size_t size = 1;
    while (pieces.all[choice[size - 1]].role == Role::opening) ++size;
    visit(choice.first(size));
    choice = choice.subspan(size);
  }
}

// The same for any path that takes the same cells.
std::uint64_t fingerprint_of_cells(const Pieces& pieces, std::span<const std::uint32_t> word);

}  // namespace boggle::detail
