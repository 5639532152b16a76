#include "make/generate/board_maker.hpp"

#include <algorithm>

#include "make/generate/planter.hpp"
#include "text/normalizer.hpp"
#include "text/strings.hpp"

namespace boggle::detail {
namespace {

std::optional<Dice> dice_for(const Order& order, Language language) {
  return order.dice ? order.dice : Dice::usual(order.size.value_or(Size{4, 4}), language);
}

}  // namespace

Plan::Plan(const Dictionary& given_dictionary, const Rules& given_rules, const Order& given_order)
    : dictionary(given_dictionary),
      rules(given_rules),
      order(given_order),
      source(dictionary, rules.q, order.size, dice_for(order, dictionary.language())) {
  Normalizer normalizer(dictionary.language());
  for (const std::string& word : order.include) {
    planted.push_back(normalizer.letters_of(trimmed(normalizer.tidy(word))));
    if (planted.back().empty() || planted.back().size() > Dictionary::max_word_length) {
      throw Error(
          concat("expected a word of 1 to 255 letters to include, but found ", in_quotes(word)));
    }
  }
  if (order.min_longest <= 0) return;
  const auto& [lexicon, trie, language, selection] = WordSet::of(dictionary);
  const int least = std::max(order.min_longest, rules.min_length);
  const auto most = static_cast<int>(area(source.size())) + 4;  // Some tiles have two letters.
  for (const WordId word : trie.words) {
    if (lexicon.length(word) >= least && lexicon.length(word) <= most) long_words.push_back(word);
  }
}

std::optional<Board> BoardMaker::make(Random& random, std::int64_t& work_left) {
  constexpr std::int64_t work_for_rolling = 1'000'000;
  work_left_ = &work_left;
  nearest_.reset();
  const std::int64_t rolling_ends = work_left - work_for_rolling;
  for (std::size_t memory = 8; may_go_on();) {
    const bool rolling = work_left > rolling_ends;
    auto draft = start(random, !rolling && !plan_.long_words.empty());
    if (!draft) continue;
    const Report report = inspect(*draft);
    if (report.miss == 0 || (!rolling && improve(*draft, report, memory, random))) {
      return draft->board();
    }
    if (!rolling) memory = std::min<std::size_t>(memory + memory / 4, 4000);
  }
  return std::nullopt;
}

std::optional<Draft> BoardMaker::start(Random& random, bool with_long_word) {
  constexpr std::int64_t failed_planting = 500'000;
  Draft draft = plan_.source.blank();
  for (std::size_t i = 0; i < plan_.planted.size(); ++i) {
    *work_left_ -= 5000;
    if (plant(plan_.planted[i], plan_.source, plan_.rules, draft, random)) continue;
    *work_left_ -= failed_planting + 4 * static_cast<std::int64_t>(area(plan_.source.size()));
    unplanted_ = i;
    return std::nullopt;
  }
  // A long word is rarely rolled, and a search has no slope that leads to one.
  for (int tries = 0; with_long_word && tries < 20; ++tries) {
    const auto word = WordSet::of(plan_.dictionary).lexicon.letters(random.pick(plan_.long_words));
    if (plant(word, plan_.source, plan_.rules, draft, random)) break;
    *work_left_ -= failed_planting;
  }
  plan_.source.fill(draft, random);
  return draft;
}

BoardMaker::Report BoardMaker::inspect(const Draft& draft) {
  Report report = inspector_.inspect(draft);
  *work_left_ -= report.work;
  if (!nearest_ || report.miss < nearest_->miss) nearest_ = report;
  return report;
}

// Late acceptance: a change stays if it is no worse than the board is now, or was `memory` steps
// ago. More memory is slower, and escapes more dead ends.
bool BoardMaker::improve(Draft& draft, Report report, std::size_t memory, Random& random) {
  std::vector<std::int64_t> history(memory, report.miss);
  const std::size_t patience = 10 * memory + 20 * draft.free.size();
  std::int64_t best = report.miss;
  Draft changed;
  for (std::size_t step = 0, idle = 0; !draft.free.empty() && idle < patience && may_go_on();
       ++step, ++idle) {
    changed = draft;
    mutate(changed, report.culprits, random);
    Report next = inspect(changed);
    std::int64_t& earlier = history[step % memory];
    if (next.miss <= std::max(report.miss, earlier)) {
      std::swap(draft, changed);
      report = std::move(next);
    }
    earlier = report.miss;
    if (report.miss == 0) return true;
    if (report.miss < best) idle = 0;
    best = std::min(best, report.miss);
  }
  return false;
}

void BoardMaker::mutate(Draft& draft, const std::vector<std::size_t>& culprits,
                        Random& random) const {
  const TileSource& source = plan_.source;
  // A large board's faults lie far apart, so one inspection can pay for mending many.
  const bool large = !is_small(source.size());
  for (std::size_t changes = large ? 1 + random.below(1 + culprits.size() / 2) : 1; changes > 0;
       --changes) {
    std::size_t cell = random.pick(draft.free);
    if (!culprits.empty() && random.below(large ? 16 : 2) != 0) {
      const std::size_t culprit = random.pick(culprits);
      if (std::binary_search(draft.free.begin(), draft.free.end(), culprit)) cell = culprit;
    }
    const Tile tile = random.below(4) == 0 ? random.pick(source.tiles()) : source.draw(random);
    if (random.below(3) == 0 || !source.set(draft, cell, tile))
      TileSource::swap(draft, cell, random.pick(draft.free));
  }
}

std::string BoardMaker::shortfall() const {
  if (nearest_) return inspector_.explain(*nearest_);
  return concat("found no way to include ", in_quotes(plan_.order.include[unplanted_]), " on a ",
                to_string(plan_.source.size()), " board",
                plan_.source.has_dice() ? " of these dice" : "",
                unplanted_ > 0 ? " with the words before it" : "");
}

}  // namespace boggle::detail
