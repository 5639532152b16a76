#include "make/optimize/required_words.hpp"

#include <algorithm>
#include <numeric>

#include "make/generate/packer.hpp"
#include "make/generate/planter.hpp"

namespace boggle::detail {

RequiredWords::RequiredWords(const Plan& plan, const Control& control)
    : plan_(plan),
      control_(control),
      words_(dictionary_of(plan.planted, plan.dictionary.language())),
      search_(WordSet::of(words_), Adjacency(plan.rules)) {}

bool RequiredWords::are_on(const Board& board) {
  search_.for_each_word({&board, 1}, control_, Search::OnlyCount{},
                        [](std::size_t, const std::vector<WordId>&) {});
  const auto by_length = search_.words_by_length(0);
  return std::accumulate(by_length.begin(), by_length.end(), std::size_t{0}) == words_.size();
}

std::optional<Draft> RequiredWords::plant_all(Random& random) const {
  Draft draft = plan_.source.start();
  const auto is_planted = [&](const WordToPlant& word) {
    return plant(word.letters, plan_.source, plan_.rules, draft, random);
  };
  if (std::all_of(plan_.planted.begin(), plan_.planted.end(), is_planted)) return draft;
  const std::size_t cells = area(plan_.source.size());
  if (cells > Packer::max_cells) return std::nullopt;
  draft = plan_.source.start();
  std::vector<std::size_t> all(plan_.planted.size());
  std::iota(all.begin(), all.end(), 0);
  if (!Packer(plan_, random, control_).pack(draft, all, 2 * all.size() + 100'000 / cells))
    return std::nullopt;
  return draft;
}

}  // namespace boggle::detail
