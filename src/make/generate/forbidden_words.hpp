#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "make/dice/tile_source.hpp"
#include "make/generate/frozen/frozen_search.hpp"
#include "make/generate/path_tracker.hpp"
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

  // The other calls are about this draft, which must last through them. A change differs from the
  // draft before only in its free tiles.
  void look_at(const Draft& draft, bool is_change);
  // Of paths that lie wholly on fixed tiles, it may give other ones or another order than the
  // frozen search would. A seed cannot tell, since those tiles never change.
  const Sightings& find();
  // How many that would give. It is quicker.
  std::int64_t count();

 private:
  struct Unavoidable {
    Trie word;
    std::vector<std::size_t> planted;  // Those that contain it.
  };
  // What counts once: a word, and if that is unavoidable, a cell of it that no route excuses.
  using Fault = std::pair<WordId, std::uint32_t>;
  static constexpr std::uint32_t anywhere = ~std::uint32_t{0};

  Dictionary set_aside_unavoidable(WordSet words, std::span<const WordToPlant> excused);
  const Unavoidable* as_unavoidable(WordId word) const;
  bool is_stray(const Unavoidable& word, std::size_t cell) const;
  bool begin_tracking();
  void list_faults(const PathTracker::Routes& routes, std::vector<Fault>& faults) const;
  void find_unavoidable(Sightings& sightings);

  const WordSet& words_;
  const Control& control_;
  std::vector<Unavoidable> unavoidable_;  // Ascending.
  Dictionary avoidable_;
  Search counter_;
  FrozenSearch finder_;
  const Draft* draft_ = nullptr;

  Sightings sightings_;

  std::optional<PathTracker> tracker_;  // Once there have been enough changes to pay for it.
  std::uint64_t cells_seen_ = 0;
  std::uint64_t changes_in_a_row_ = 0;
  bool is_tracked_ = false;
  // If so: those of its fixed routes and of its loose ones, ascending.
  std::vector<Fault> fixed_faults_;
  std::vector<Fault> loose_faults_;
  bool are_fixed_routes_plain_ = false;  // Then a word's are all equally long.
  std::optional<Sightings> fixed_sightings_;
};

}  // namespace boggle::detail
