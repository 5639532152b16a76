#include "make/generate/stray_words.hpp"

#include <algorithm>

#include "words/stock.hpp"

namespace boggle::detail {
namespace {

using Route = std::vector<std::size_t>;

bool holds(const Route& route, const Route& part) {
  return std::all_of(part.begin(), part.end(), [&](std::size_t cell) {
    return std::find(route.begin(), route.end(), cell) != route.end();
  });
}

// Whether a longer route has all its cells.
bool is_nested(const Route& route, const Draft& draft) {
  return std::any_of(draft.routes.begin(), draft.routes.end(), [&](const Route& other) {
    return other.size() > route.size() && holds(other, route);
  });
}

}  // namespace

StrayWords::StrayWords(const Plan& plan, const Control& control) : plan_(plan), control_(control) {
  const Language language = plan.dictionary.language();
  if (plan.dictionary.is_clean() || plan.is_word_search()) {
    const auto& selection = Stock::of(plan.dictionary).selection;
    clean_.emplace(Selection{selection ? selection->sources : std::vector<Source>()})
        .make_clean(language);
  }
  if (plan.planted.empty() || plan.is_cover()) return;
  const WordSet& words = WordSet::of(planted_.emplace(dictionary_of(plan.planted, language)));
  planted_as_.resize(words.lexicon.entries.size());
  for (std::size_t i = 0; i < plan.planted.size(); ++i) {
    if (const auto word = words.find(plan.planted[i].letters)) planted_as_[*word].push_back(i);
  }
}

StrayWords::Report StrayWords::on(const Draft& draft) {
  const Grid by_rules = Grid::whole(draft.board(), Adjacency(plan_.rules));
  Grid every_way = by_rules;
  every_way.adjacency.ways = Adjacency::every_way;
  Report report;
  Route cells;
  const auto look_for = [&](const WordSet& words, const Grid& grid, auto is_stray) {
    walker_.walk_all(grid, {words.lexicon, words.trie, control_}, [&](WordId word, Steps steps) {
      cells.clear();
      for (const Step step : steps) cells.push_back(step.cell);
      if (!is_stray(word, steps)) return;
      report.cells.insert(report.cells.end(), cells.begin(), cells.end());
      if (report.count++ == 0) report.first_size = cells.size();
    });
  };
  const auto is_on_a_route = [&] {
    return std::any_of(draft.routes.begin(), draft.routes.end(),
                       [&](const Route& route) { return holds(route, cells); });
  };

  if (plan_.order.avoid) {
    look_for(WordSet::of(*plan_.order.avoid), by_rules, [&](WordId word, Steps /*steps*/) {
      report.avoided = report.avoided.value_or(word);
      return true;
    });
  }
  if (clean_) {
    look_for(clean_->rude(), every_way, [&](WordId /*word*/, Steps /*steps*/) {
      return !is_on_a_route() && (report.has_rude = true);
    });
  }
  if (!planted_) return report;
  // "cat" belongs within "catalog". If "scatter" is there too, it cannot help coming twice.
  look_for(WordSet::of(*planted_), every_way, [&](WordId word, Steps steps) {
    for (const std::size_t i : planted_as_[word]) {
      if (i >= draft.routes.size() || draft.routes[i].empty() || holds(draft.routes[i], cells))
        continue;
      if (is_on_a_route() &&
          (is_nested(draft.routes[i], draft) || !by_rules.is_route(path_of(steps, by_rules.size))))
        continue;
      report.repeated = i;
      return true;
    }
    return false;
  });
  return report;
}

}  // namespace boggle::detail
