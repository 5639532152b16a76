#include "cover/theme.hpp"

#include <cmath>
#include <numeric>

#include "cover/cover_search.hpp"

namespace boggle::detail {
namespace {

constexpr int unit_length = 256;

template <class Left, class Right>
std::int64_t dot(const Left& left, const Right& right) {
  return std::inner_product(left.begin(), left.end(), right.begin(), std::int64_t{0}, std::plus(),
                            [](std::int64_t a, std::int64_t b) { return a * b; });
}

std::int64_t root_of(std::int64_t square) {
  return static_cast<std::int64_t>(std::sqrt(static_cast<double>(square)));
}

void add_to(Meaning& sum, const Meaning& more) {
  for (std::size_t i = 0; i < sum.size(); ++i) sum[i] = static_cast<std::int16_t>(sum[i] + more[i]);
}

// None stays none.
Meaning at_unit_length(Meaning meaning) {
  const std::int64_t length = root_of(256 * dot(meaning, meaning)) + 1;
  for (std::int16_t& part : meaning)
    part = static_cast<std::int16_t>(16 * unit_length * part / length);
  return meaning;
}

}  // namespace

Theme::Theme(const Pieces& pieces, const AssociationTable& associations,
             std::span<const std::u32string> clue)
    : pieces_(pieces), associations_(associations), meanings_(pieces.terms.size()) {
  for (const std::u32string& word : clue) {
    if (const auto entry = associations.find(word)) add_to(clue_, associations.meaning(*entry));
  }
  clue_ = at_unit_length(clue_);
}

const Meaning& Theme::meaning_of(std::uint32_t term) {
  std::optional<Meaning>& meaning = meanings_[term];
  if (const auto entry = pieces_.terms[term].entry; !meaning)
    meaning = entry ? at_unit_length(associations_.meaning(*entry)) : Meaning();
  return *meaning;
}

// Each word saves by the cosine between its meaning and that of all the others.
Cost Theme::saving_of(std::span<const std::uint32_t> choice) {
  words_.clear();
  for_each_word(pieces_, choice, [&](std::span<const std::uint32_t> word) {
    Meaning& own = words_.emplace_back();
    for (const std::uint32_t piece : word) add_to(own, meaning_of(pieces_.all[piece].term));
    if (word.size() > 1) own = at_unit_length(own);
  });
  std::array<std::int32_t, Meaning().size()> all{};
  words_.push_back(clue_);
  for (const Meaning& word : words_) {
    for (std::size_t i = 0; i < all.size(); ++i) all[i] += word[i];
  }
  const std::int64_t all_squared = dot(all, all);
  Cost saving = 0;
  for (const Meaning& word : words_) {
    const std::int64_t own = dot(word, word);
    const std::int64_t with_others = dot(word, all) - own;
    const std::int64_t others = root_of(all_squared - 2 * with_others - own) + 1;
    // A word that the associations lack is given some benefit of the doubt.
    saving += own == 0 ? nats(1.5) : nats(8) * with_others / (unit_length * others);
  }
  return saving;
}

}  // namespace boggle::detail
