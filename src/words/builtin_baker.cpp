// A build step: writes a source file in which baked_words() and baked_common_trie() give
// ready-made tables of a pack's words.

#include <array>
#include <charconv>
#include <fstream>
#include <iostream>
#include <span>
#include <string>

#include "text/strings.hpp"
#include "text/utf8.hpp"
#include "words/pack/pack.hpp"

namespace boggle::detail {
namespace {

#ifdef _MSC_VER
constexpr bool takes_long_strings = false;
#else
constexpr bool takes_long_strings = true;
#endif

// As an initializer. A string literal compiles far faster than a list.
std::string initializer(std::span<const std::byte> bytes) {
  std::string text = takes_long_strings ? "\"" : "{";
  for (const std::byte byte : bytes) {
    std::array<char, 5> code = {takes_long_strings ? '\\' : '0'};
    char* end = std::to_chars(&code[1], &code[4], std::to_integer<int>(byte), 8).ptr;
    if (!takes_long_strings) *end++ = ',';
    text.append(code.data(), static_cast<std::size_t>(end - code.data()));
  }
  return text += takes_long_strings ? '"' : '}';
}

// Defines `name` as the table's bytes, and returns an expression for the table. The baker runs on
// the system that it builds for, so those bytes mean the same there.
template <class T>
std::string bake(std::ostream& out, const Table<T>& table, std::string_view type,
                 std::string_view name) {
  static_assert(std::has_unique_object_representations_v<T>);
  out << "alignas(64) static const unsigned char " << name
      << "[] = " << initializer(std::as_bytes(std::span(table.data(), table.size()))) << ";\n";
  return concat("{reinterpret_cast<const ", type, "*>(", name, "), ", table.size(), "},\n");
}

std::string bake(std::ostream& out, const Trie& trie, const std::string& name) {
  std::string value = "{" + bake(out, trie.nodes, "Node", name + "_nodes");
  value += bake(out, trie.word_at, "WordId", name + "_word_at");
  value += bake(out, trie.length_at, "std::uint8_t", name + "_length_at");
  return value + bake(out, trie.words, "WordId", name + "_words") + concat(trie.longest, "}");
}

void bake(std::ostream& out, const WordSet& all) {
  const Lexicon& lexicon = all.lexicon;
  out << "#include \"words/builtin.hpp\"\nnamespace boggle::detail {\n";
  std::string words = "{{Alphabet(U\"" + to_utf8(lexicon.alphabet.letters()) + "\"),\n";
  words += bake(out, lexicon.entries, "Entry", "entries");
  words += bake(out, lexicon.symbol_pool, "Symbol", "symbols");
  words += bake(out, lexicon.spelling_pool, "char", "spellings") + "}, ";
  words += bake(out, all.trie, "all") + "}";
  const auto is_common = [&](WordId word) {
    return lexicon.entries[word].standing.is_within(Vocabulary::common);
  };
  const std::string common = bake(out, all.trie.keeping(lexicon, is_common), "common");
  out << "const WordSet* baked_words() {\nstatic const WordSet words" << words
      << ";\nreturn &words;\n}\nconst Trie* baked_common_trie() {\nstatic const Trie trie" << common
      << ";\nreturn &trie;\n}\n}\n";
}

}  // namespace
}  // namespace boggle::detail

int main(int argc, char** argv) {
  if (argc != 3) {
    std::cerr << "usage: builtin_baker PACK OUTPUT\n";
    return 2;
  }
  try {
    std::ifstream pack(argv[1], std::ios::binary);
    std::ofstream out(argv[2]);
    boggle::detail::bake(out, boggle::detail::Pack::read(pack, argv[1])->words());
    return out.flush() ? 0 : 1;
  } catch (const std::exception& error) {
    std::cerr << "the built-in list: " << error.what() << '\n';
    return 1;
  }
}
