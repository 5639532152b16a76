#include "make/generate/plan.hpp"

#include <algorithm>

#include "text/strings.hpp"
#include "words/word_set.hpp"

namespace boggle::detail {
namespace {

bool leaves_usual_dice(const Order& order) {
  return order.by_frequency || order.board_template || !order.spread.empty();
}

// A cover draws no letters, so it needs no list.
Dictionary letters_for(const Order& order, const Dictionary& dictionary) {
  const Language language = dictionary.language();
  return asks_for_cover(order) ? dictionary_of(words_on_every_board(order, language), language)
                               : dictionary;
}

}  // namespace

bool needs_score(const Order& order) {
  const auto is_open = [](const Range& range) { return range.min <= 0 && !range.max; };
  return !is_open(order.words) || !is_open(order.points) || order.min_longest > 0;
}

std::optional<Dice> dice_for(const Order& order, Language language) {
  if (order.dice || leaves_usual_dice(order)) return order.dice;
  return Dice::usual(order.size.value_or(Size{4, 4}), language);
}

std::vector<WordToPlant> words_on_every_board(const Order& order, Language language) {
  std::vector<std::string> words = asks_for_cover(order) ? order.cover : order.include;
  if (!order.spangram.empty()) words.insert(words.begin(), order.spangram);
  return words_to_plant(words, language);
}

Plan::Plan(const Dictionary& given_dictionary, const Rules& given_rules, const Order& given_order,
           const std::optional<Dice>& dice)
    : dictionary(given_dictionary),
      rules(given_rules),
      order(given_order),
      source(letters_for(order, dictionary), q_tile_for(order, rules), order.size, dice,
             order.board_template),
      method(leaves_usual_dice(order) || rules.straight ? Method::thorough : Method::simple),
      planted(words_on_every_board(order, dictionary.language())),
      spread(words_to_plant(order.spread, dictionary.language())) {
  if (order.min_longest <= 0) return;
  const Lexicon& lexicon = WordSet::of(dictionary).lexicon;
  const Trie& trie = WordSet::of(dictionary).trie;
  const int least = std::max(order.min_longest, rules.min_length);
  const auto most = static_cast<int>(source.room()) + 4;  // Some tiles have two letters.
  for (const WordId word : trie.words) {
    if (lexicon.length(word) >= least && lexicon.length(word) <= most) long_words.push_back(word);
  }
}

Message name_of_board(const Plan& plan) {
  if (plan.order.board_template) return say::template_tiles(plan.source.room());
  return say::a_board(to_string(plan.source.size()));
}

Message name_of_dice(const Plan& plan) {
  const Language language = plan.dictionary.language();
  const std::optional<Dice> dice = dice_for(plan.order, language);
  for (const std::string_view name : Dice::names()) {
    if (dice && Dice::named(name, language).faces == dice->faces) return say::named_dice(name);
  }
  return say::these_dice();
}

}  // namespace boggle::detail
