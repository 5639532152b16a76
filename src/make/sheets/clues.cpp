#include "make/sheets/clues.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace boggle::detail {
namespace {

// As "baking" and "baker" do like "bake". A short base starts many words that give nothing away.
bool starts_like(std::string_view word, std::string_view base) {
  const bool loses_its_end = base.ends_with('e') || base.ends_with('y');
  return base.size() > 3 && word.starts_with(base.substr(0, base.size() - (loses_its_end ? 1 : 0)));
}

}  // namespace

std::optional<std::string> clue_for(std::string_view word, const Definitions& definitions) {
  const Definition definition = definitions.of(word);
  if (definition.senses.empty()) return std::nullopt;
  std::string_view sense = definition.senses[0];
  take_until(sense, ' ');  // Its part of speech.

  const auto gives_away = [&](const std::string& other) {
    const std::string base = definitions.of(other).base;
    return other == lower_case(word) || base == definition.base ||
           starts_like(other, definition.base) || starts_like(definition.base, base);
  };
  const auto is_letter = [](char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; };
  std::string clue;
  while (!sense.empty()) {
    const auto letters = std::find_if_not(sense.begin(), sense.end(), is_letter) - sense.begin();
    const std::string_view part =
        sense.substr(0, std::max<std::size_t>(1, static_cast<std::size_t>(letters)));
    clue += letters > 0 && gives_away(lower_case(part)) ? "____" : part;
    sense.remove_prefix(part.size());
  }
  return clue;
}

}  // namespace boggle::detail
