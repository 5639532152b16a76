#pragma once

#include <optional>
#include <string>
#include <vector>

#include "make/dice/tile_source.hpp"
#include "make/generate/words_to_plant.hpp"
#include "words/lexicon.hpp"

namespace boggle::detail {

// How boards are searched for. A seed's boards are promised for good, so neither may ever change.
enum class Method : std::uint8_t {
  simple,    // Plants words one after another, and changes tiles at random.
  thorough,  // Packs words together, and mends dead tiles where they are.
};

// Whether a board must be scored to tell if it meets the order.
bool needs_score(const Order& order);

// The given dice, or the usual ones if the order allows those.
std::optional<Dice> dice_for(const Order& order, Language language);

inline bool asks_for_cover(const Order& order) {
  return !order.cover.empty() || !order.spangram.empty();
}
inline QTile q_tile_for(const Order& order, const Rules& rules) {
  return order.spangram.empty() ? rules.q_tile() : QTile::plain;
}
// A spangram comes first. Throws Error if one is no word.
std::vector<WordToPlant> words_on_every_board(const Order& order, Language language);

// An order, with what all its threads share.
struct Plan {
  // Throws Error if the order is malformed.
  Plan(const Dictionary& dictionary, const Rules& rules, const Order& order,
       const std::optional<Dice>& dice);

  bool is_cover() const { return asks_for_cover(order); }
  bool has_spangram() const { return !order.spangram.empty(); }
  bool is_word_search() const {
    return rules.straight && (!order.include.empty() || !order.spread.empty());
  }

  const Dictionary& dictionary;
  const Rules& rules;
  const Order& order;
  TileSource source;
  Method method;
  // It gives no time to planted words that spell a forbidden one among themselves. Seeds are
  // defined without that, so it is only for an order that has failed.
  bool is_wary = false;
  std::vector<WordToPlant> planted;  // On every board.
  std::vector<WordToPlant> spread;
  std::vector<WordId> long_words;  // Any of them would meet `order.min_longest`.
  std::optional<Draft> packed{};   // A way to plant them that is already known.
};

// Such as "a 4x4 board" and "the modern dice".
Message name_of_board(const Plan& plan);
Message name_of_dice(const Plan& plan);

}  // namespace boggle::detail
