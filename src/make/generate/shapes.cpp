#include "make/generate/shapes.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "boggle/cover.hpp"
#include "text/strings.hpp"

namespace boggle::detail {
namespace {

std::size_t count_tiles(std::span<const WordToPlant> words, BoardBuilder builder) {
  std::size_t tiles = 0;
  for (const WordToPlant& word : words) tiles += tiles_of(word, builder).size();
  return tiles;
}

// Upright ones, the squarest first. The last is one column.
std::vector<Size> sizes_of(std::size_t cells) {
  std::vector<Size> sizes;
  for (std::size_t columns = 1; columns * columns <= cells; ++columns) {
    if (cells % columns == 0)
      sizes.insert(sizes.begin(), {static_cast<int>(cells / columns), static_cast<int>(columns)});
  }
  return sizes;
}

bool is_shapely(Size size) { return size.rows <= 2 * size.columns; }

Message sizes_that_fit(std::size_t cells) {
  const std::vector<Size> sizes = sizes_of(cells);
  std::vector<std::string> names;
  for (const Size size : sizes) {
    if (names.empty() || (size.columns > 1 && names.size() < 3)) names.push_back(to_string(size));
  }
  if (is_shapely(sizes[0])) return say::sizes_that_fit(names);
  std::size_t more = cells;
  std::size_t fewer = cells;
  while (!is_shapely(sizes_of(more)[0])) ++more;
  while (!is_shapely(sizes_of(fewer)[0])) --fewer;
  return say::sizes_nearly_fit(names, more - cells, to_string(sizes_of(more)[0]), cells - fewer,
                               to_string(sizes_of(fewer)[0]));
}

// The words take a little over half of it. A long list goes on several that fit a sheet.
Size size_of_word_search(std::span<const WordToPlant> words, const Order& order) {
  std::size_t letters = 0;
  std::size_t side = 5;
  for (const WordToPlant& word : words) {
    letters += word.letters.size();
    side = std::max(side, word.letters.size());
  }
  const bool is_spread = !order.spread.empty();
  if (is_spread && !order.few_boards && order.count > 1)
    letters /= static_cast<std::size_t>(std::min<std::uint64_t>(order.count, letters));
  while (3 * side * side < 5 * letters && side < (is_spread ? 20 : Size::max_side)) ++side;
  return {static_cast<int>(side), static_cast<int>(side)};
}

void check_cover(const Order& order, std::span<const WordToPlant> words) {
  if (!order.include.empty() || !order.spread.empty() || order.dice)
    throw Error(say::cover_alone());
  std::set<std::u32string_view> seen;
  for (const WordToPlant& word : words) {
    if (!seen.insert(word.letters).second) throw Error(say::cover_repeats_word(word.text));
  }
  if (!order.board_template) return;
  for (const Tile tile : tiles_of(*order.board_template)) {
    if (tile != wildcard_tile && tile != hole_tile) throw Error(say::cover_needs_blanks());
  }
}

}  // namespace

Order shaped_by_its_words(Order order, const Rules& rules, Language language) {
  const bool has_shape = order.size || order.board_template || order.dice;
  std::vector<WordToPlant> words = words_on_every_board(order, language);
  if (asks_for_cover(order)) {
    check_cover(order, words);
    order.by_frequency = true;
    const std::size_t tiles = count_tiles(words, BoardBuilder(language, q_tile_for(order, rules)));
    if (tiles > CoverOptions::max_tiles)
      throw Error(say::too_many_to_cover(tiles, CoverOptions::max_tiles));
    if (!has_shape) order.size = order.spangram.empty() ? sizes_of(tiles)[0] : Size{8, 6};
    if (rules.spangram && order.spangram.empty())
      notify(order.on_notice, say::cover_lacks_spangram());
    if (count_tiles(words, BoardBuilder(language, rules.q_tile())) != tiles)
      notify(order.on_notice, say::cover_has_plain_q());
    return order;
  }
  if (!rules.straight || (words.empty() && order.spread.empty())) return order;
  order.by_frequency = true;
  for (WordToPlant& word : words_to_plant(order.spread, language)) words.push_back(std::move(word));
  if (!has_shape) order.size = size_of_word_search(words, order);
  // One board is not dealt out.
  if (!order.few_boards && order.count == 1) {
    order.include.insert(order.include.end(), order.spread.begin(), order.spread.end());
    order.spread.clear();
  }
  return order;
}

std::optional<Message> misfit_of_cover(const Plan& plan) {
  std::map<std::u32string, const WordToPlant*> reversed;
  for (const WordToPlant& word : plan.planted) {
    if (std::ssize(word.letters) < plan.rules.min_length)
      return say::cover_word_too_short(word.text, plan.rules.min_length);
    if (const auto other = reversed.find(word.letters);
        other != reversed.end() && plan.rules.backwards)
      return say::cover_has_reversal(word.text, other->second->text);
    reversed[{word.letters.rbegin(), word.letters.rend()}] = &word;
  }
  const std::size_t tiles = count_tiles(plan.planted, plan.source.start().tiles);
  const std::size_t room = plan.source.room();
  const Message board =
      plan.order.board_template ? name_of_board(plan) : Message(to_string(plan.source.size()));
  if (tiles > room) return say::letters_too_many(tiles, tiles - room, board, sizes_that_fit(tiles));
  if (tiles < room) return say::letters_too_few(tiles, room - tiles, board, sizes_that_fit(tiles));
  const Size size = plan.source.size();
  if (plan.has_spangram() && !plan.rules.wrap &&
      std::ssize(plan.planted[0].letters) < std::min(size.rows, size.columns))
    return say::spangram_too_short(plan.planted[0].text, board);
  return std::nullopt;
}

}  // namespace boggle::detail
