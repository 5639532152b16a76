#include "../../src/base/hash.hpp"
#include "fuzz.hpp"

// Random bytes would never pass the checksum. So each pair of them changes one byte of a sound
// pack, which then gets the checksum that suits it.
void fuzz(std::istream& input, boggle::Language /*language*/) {
  using boggle::Dictionary;
  static const std::string sound = boggle::make_pack(
      Dictionary::from_words({"ab", "abab", "abs", "ba", "bas", "bébé", "sa", "sas", "Sb"}),
      {.basic = Dictionary::from_words({"ba"}),
       .grades = {Dictionary::from_words({"ab", "abs"})},
       .rude = Dictionary::from_words({"sas"})});
  constexpr std::size_t checksum_at = 10;
  constexpr std::size_t body_at = 19;
  std::string bytes = sound;
  for (char place = 0, value = 0; input.get(place).get(value);)
    bytes[static_cast<unsigned char>(place) % bytes.size()] = value;
  const std::uint64_t hash = boggle::detail::hash_of(std::string_view(bytes).substr(body_at));
  for (std::size_t i = 0; i < 8; ++i) bytes[checksum_at + i] = static_cast<char>(hash >> 8 * i);

  std::istringstream pack(bytes);
  const Dictionary words = boggle::DictionaryBuilder().add(pack, "pack").clean().build();
  const auto board = boggle::Board::parse("ab/se", {words.language()});
  for (const boggle::Word& word : boggle::Solver(words).solve(board).words) {
    require_printable(word.text);
    require(words.contains(word.text));
  }
}
