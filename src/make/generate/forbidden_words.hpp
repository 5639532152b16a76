#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "make/dice/tile_source.hpp"
#include "make/generate/frozen/frozen_search.hpp"
#include "make/generate/words_to_plant.hpp"
#include "search/search.hpp"

namespace boggle::detail {

// Finds the words that must not be on a board, however short. One that an `excused` word contains,
// forwards or backwards, cannot be helped, and may lie within that word's own route.
class ForbiddenWords {
 public:
  // `excused` are none, or the planted words. `words` and `control` must outlive it.
  ForbiddenWords(const WordSet& words, Adjacency adjacency, std::span<const WordToPlant> excused,
                 const Control& control);

  Sightings find(const Draft& draft);
  // How many that would give. It is quicker.
  std::int64_t count(const Draft& draft);

 private:
  struct Unavoidable {
    Trie word;
    std::vector<std::size_t> planted;  // Those that contain it.
  };

  Dictionary set_aside_unavoidable(WordSet words, std::span<const WordToPlant> excused);
  void find_unavoidable(const Draft& draft, Sightings& sightings);

  const Control& control_;
  std::vector<Unavoidable> unavoidable_;
  Dictionary avoidable_;
  Search counter_;
  FrozenSearch finder_;
};

}  // namespace boggle::detail
