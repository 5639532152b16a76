#include "make/optimize/exhaustive.hpp"

#include "make/optimize/leaderboard.hpp"
#include "make/optimize/required_words.hpp"

namespace boggle::detail {

std::optional<std::vector<ScoredBoard>> best_of_all_fillings(Scorer& scorer, const Plan& plan,
                                                             const Quest& quest,
                                                             const Control& control) {
  constexpr std::size_t most_tiles_scored = 1'000'000;
  const TileSource& source = plan.source;
  Draft draft = source.start();
  std::vector<std::size_t> free;
  std::size_t tiles_scored = area(source.size());
  for (std::size_t cell = 0; cell < area(source.size()); ++cell) {
    if (draft[cell] != Draft::unset) continue;
    free.push_back(cell);
    tiles_scored *= source.tiles().size();
    if (tiles_scored > most_tiles_scored || free.size() > 20) return std::nullopt;
  }

  std::optional<RequiredWords> required;
  if (!plan.planted.empty()) required.emplace(plan, control);
  Leaderboard best(quest.top, quest.goal);
  const auto fill = [&](const auto& fill_next, std::size_t depth) -> void {
    if (depth == free.size()) {
      if (required && !required->are_on(draft.board())) return;
      const Score score = scorer.score(draft.board(), control);
      if (score.undecided == 0) best.offer(draft.board(), score);
      return;
    }
    for (const Tile tile : source.tiles()) {
      if (!control.stopped() && source.set(draft, free[depth], tile))
        fill_next(fill_next, depth + 1);
    }
    source.set(draft, free[depth], Draft::unset);
  };
  fill(fill, 0);
  return best.boards();
}

}  // namespace boggle::detail
