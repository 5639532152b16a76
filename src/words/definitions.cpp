#include "boggle/definitions.hpp"

#include "text/normalizer.hpp"
#include "text/text_reader.hpp"

namespace boggle {

using namespace detail;

namespace {

// What follows the word on its line, or nothing. The lines ascend.
std::string_view fields_for(std::string_view word, std::string_view lines) {
  while (!lines.empty()) {
    const std::size_t start = lines.substr(0, lines.size() / 2).rfind('\n') + 1;
    std::string_view later = lines.substr(start);
    std::string_view fields = take_until(later, '\n');
    const std::string_view own = take_until(fields, '\t');
    if (own == word) return fields;
    lines = own < word ? later : lines.substr(0, start);
  }
  return {};
}

}  // namespace

// data/english/README.md has the format. The lines of its notice sort before any word.
Definitions Definitions::read(std::istream& input, std::string_view name) {
  constexpr std::string_view first_line = "boggle definitions 1\n";
  std::string lines = TextReader(input, name).read_all(std::size_t{64} << 20);
  if (!lines.starts_with(first_line) || !lines.ends_with('\n'))
    throw Error(say::not_definitions(1), name);
  lines.erase(0, first_line.size());
  return Definitions(std::make_shared<const std::string>(std::move(lines)));
}

Definition Definitions::of(std::string_view word) const {
  Normalizer normalizer{Language()};
  Definition definition{to_utf8(normalizer.letters_of(trimmed(normalizer.tidy(word)))), {}};
  std::string_view fields = fields_for(definition.base, *lines_);
  if (fields.starts_with('=')) {
    definition.base = take_until(fields, '\t').substr(1);
    if (fields.empty()) fields = fields_for(definition.base, *lines_);
  }
  if (fields.empty()) return {};
  while (!fields.empty()) definition.senses.emplace_back(take_until(fields, '\t'));
  return definition;
}

}  // namespace boggle
