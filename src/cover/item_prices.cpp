#include "cover/item_prices.hpp"

#include <algorithm>
#include <cmath>

namespace boggle::detail {

// Each piece has a weight, which is the chance of its cost at some temperature. Scaling them in
// turn, so that those of each item add up to one, makes the scales approach the best prices of the
// linear program as the temperature falls. Any prices are right, so rounding can only cost time.
void deduct_prices(Pieces& pieces, std::optional<std::size_t> words, const Control& control) {
  const std::size_t any_word = pieces.item_count;
  const std::size_t spangram = any_word + 1;
  std::vector<std::vector<std::uint32_t>> suppliers(spangram + 1);
  std::vector<double> weights;
  weights.reserve(pieces.all.size());
  double temperature = nats(2);
  for (const Piece& piece : pieces.all) {
    const auto index = static_cast<std::uint32_t>(weights.size());
    for (const Item item : pieces.items_of(piece)) suppliers[item].push_back(index);
    if (words && piece.role != Role::opening) suppliers[any_word].push_back(index);
    if (piece.role == Role::spangram || piece.role == Role::closing)
      suppliers[spangram].push_back(index);
    weights.push_back(std::exp(-static_cast<double>(piece.cost) / temperature));
  }

  std::vector<double> prices(suppliers.size());
  for (int sweep = 1; sweep <= 48 && !control.stopped(); ++sweep) {
    for (std::size_t item = 0; item < suppliers.size(); ++item) {
      double supply = 1e-30;
      for (const std::uint32_t piece : suppliers[item]) supply += weights[piece];
      const double scale = static_cast<double>(item == any_word ? words.value_or(1) : 1) / supply;
      for (const std::uint32_t piece : suppliers[item]) weights[piece] *= scale;
      prices[item] += temperature * std::log(scale);
    }
    if (sweep % 12 != 0) continue;
    temperature /= 2;
    // The floor keeps them from the tiny numbers that are slow to multiply.
    for (double& weight : weights) weight = std::max(weight * weight, 1e-100);
  }
  for (std::size_t item = 0; item < suppliers.size(); ++item) {
    const auto price = static_cast<Cost>(std::clamp(prices[item], -1e6, 1e6));
    for (const std::uint32_t piece : suppliers[item]) pieces.all[piece].cost -= price;
  }
}

}  // namespace boggle::detail
