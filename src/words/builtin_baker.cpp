// A build step: writes a source file in which builtin_words() is ready-made tables.

#include <fstream>
#include <iostream>
#include <string>

#include "text/strings.hpp"
#include "text/utf8.hpp"
#include "words/word_set.hpp"

namespace {

// Defines `name` as a string literal, which compiles far faster than a list of numbers, and
// returns an expression for the table in it.
template <class T>
std::string bake(std::ostream& out, const boggle::Table<T>& table, std::string_view type,
                 std::string_view name) {
  std::string literal;
  for (const char c :
       std::string_view(reinterpret_cast<const char*>(table.data()), table.size() * sizeof(T))) {
    const auto byte = static_cast<unsigned char>(c);
    if (c >= 'a' && c <= 'z') {
      literal += c;
      continue;
    }
    literal += '\\';
    for (int shift = 6; shift >= 0; shift -= 3) {
      if (shift == 0 || byte >> shift != 0) literal += static_cast<char>('0' + (byte >> shift & 7));
    }
  }
  out << "alignas(64) static const char " << name << "[] = \"" << literal << "\";\n";
  return boggle::concat("{reinterpret_cast<const ", type, "*>(", name, "), ", table.size(), "},\n");
}

void bake(std::ostream& out, const boggle::WordSet& words) {
  const auto& [lexicon, trie] = words;
  out << "#include \"words/word_set.hpp\"\nnamespace boggle {\n";
  std::string value = "{{Alphabet(U\"" + boggle::to_utf8(lexicon.alphabet.letters()) + "\"),\n";
  value += bake(out, lexicon.entries, "Entry", "entries");
  value += bake(out, lexicon.symbol_pool, "Symbol", "symbols");
  value += bake(out, lexicon.spelling_pool, "char", "spellings") + "}, {";
  value += bake(out, trie.nodes, "Node", "nodes");
  value += bake(out, trie.word_at, "WordId", "word_at");
  value += bake(out, trie.length_at, "std::uint8_t", "length_at");
  value += bake(out, trie.words, "WordId", "word_ids") + std::to_string(trie.longest) + "}}";
  out << "const WordSet& builtin_words() {\nstatic const WordSet words" << value
      << ";\nreturn words;\n}\n}\n";
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) {
    std::cerr << "usage: builtin_baker OUTPUT\n";
    return 2;
  }
  std::ofstream out(argv[1]);
  bake(out, boggle::builtin_words());
  return out.flush() ? 0 : 1;
}
