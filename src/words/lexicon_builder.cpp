#include "words/lexicon_builder.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <span>
#include <tuple>
#include <utility>

#include "base/bytes.hpp"
#include "boggle/dictionary.hpp"
#include "text/strings.hpp"

namespace boggle::detail {
namespace {

constexpr std::size_t max_pool_bytes = 0xFFFF'0000;  // Entries hold 32-bit offsets.

Flaw flaw_of(char32_t code) {
  const auto among = [&](std::u32string_view set) { return set.find(code) != set.npos; };
  if (among(U"'’‘`´ʼ")) return Flaw::apostrophe;
  if (among(U"-‐‑–—")) return Flaw::hyphen;
  if (code >= '0' && code <= '9') return Flaw::digit;
  return code == ' ' ? Flaw::space : Flaw::other;
}

void check_pool_size(std::size_t bytes) {
  if (bytes > max_pool_bytes) throw Error(say::list_too_large());
}

// A radix sort from the first symbol. Its insertion sort is quick on lists that are nearly in
// order, as most are.
class EntrySorter {
 public:
  explicit EntrySorter(const Symbol* symbols) : pool_(symbols) {}

  Symbols key(const Entry& entry, std::size_t depth = 0) const {
    return {pool_ + entry.symbols_at + depth, entry.symbols_size - depth};
  }

  // All of `entries` share their first `depth` symbols.
  void sort(std::span<Entry> entries, std::size_t depth = 0) {
    if (entries.size() <= 24) return insertion_sort(entries, depth);

    const auto bucket = [&](const Entry& entry) -> std::size_t {
      return entry.symbols_size == depth ? 0 : 1U + static_cast<unsigned>(key(entry)[depth]);
    };
    std::array<std::uint32_t, symbol_count + 2> starts{};
    bool in_order = true;
    for (std::size_t i = 0, previous = 0; i < entries.size();) {
      const std::size_t first = i;
      const std::size_t current = bucket(entries[i]);
      while (++i < entries.size() && bucket(entries[i]) == current) continue;
      starts[current + 1] += static_cast<std::uint32_t>(i - first);
      in_order = in_order && current >= previous;
      previous = current;
    }
    for (std::size_t i = 1; i < starts.size(); ++i) starts[i] += starts[i - 1];
    if (!in_order) {
      scratch_.assign(entries.begin(), entries.end());
      auto next = starts;
      for (const Entry& entry : scratch_) entries[next[bucket(entry)]++] = entry;
    }
    for (std::size_t i = 1; i <= symbol_count; ++i) {
      const std::size_t size = starts[i + 1] - starts[i];
      if (size > 1) sort(entries.subspan(starts[i], size), depth + 1);
    }
  }

 private:
  void insertion_sort(std::span<Entry> entries, std::size_t depth) const {
    for (std::size_t i = 1; i < entries.size(); ++i) {
      const Entry entry = entries[i];
      std::size_t at = i;
      for (; at > 0 && key(entry, depth) < key(entries[at - 1], depth); --at) {
        entries[at] = entries[at - 1];
      }
      entries[at] = entry;
    }
  }

  const Symbol* pool_;
  BigVector<Entry> scratch_;
};

}  // namespace

Flaw LexiconBuilder::add(std::string_view spelling, Standing standing) {
  bool capitalised = false;
  if (const Flaw flaw = inspect(spelling, capitalised); flaw != Flaw::none) return flaw;
  has_capitals_ |= capitalised;
  make_room(spelling.size());
  entries_.push_back({.spellings_at = store(spelling),
                      .spellings_size = static_cast<std::uint32_t>(spelling.size()),
                      .standing = standing,
                      .capitalised = capitalised});
  return Flaw::none;
}

void LexiconBuilder::add_word(std::string_view spelling, Standing standing) {
  if (add(spelling, standing) != Flaw::none) throw Error(say::not_a_word(spelling));
}

std::size_t LexiconBuilder::add_plain_lines(std::string_view& text) {
  constexpr std::size_t stride = 16;
  constexpr std::uint64_t case_bits = 0x20 * each_byte;  // Set in small letters.
  const std::size_t first_entry = entries_.size();
  const std::size_t first_byte = spellings_size_;
  const char* line = text.data();
  const char* const end = line + text.size();
  while (end - line > std::ptrdiff_t{stride} + 1 && entries_.size() < Dictionary::max_words) {
    std::array<std::uint64_t, 2> bytes{};
    std::memcpy(bytes.data(), line, stride);
    const unsigned size =
        first_set_byte(outside_a_to_z(bytes[0] | case_bits), outside_a_to_z(bytes[1] | case_bits));
    // A branch, and no sum: lines end alike, and the next one need not wait for this byte.
    const char* line_end = line + size;
    if (*line_end != '\n' && (*line_end != ' ' || *++line_end != '\n')) break;
    if (size == 0) break;
    const unsigned small_letters = first_set_byte(~bytes[0] & case_bits, ~bytes[1] & case_bits);

    make_room(stride);
    std::memcpy(&spellings_[spellings_size_], bytes.data(), stride);
    Entry& entry = entries_.emplace_back();
    entry.spellings_at = static_cast<std::uint32_t>(spellings_size_);
    entry.spellings_size = size;
    entry.capitalised = small_letters < size;
    has_capitals_ |= entry.capitalised;
    spellings_size_ += size;
    line = line_end + 1;
  }
  text.remove_prefix(static_cast<std::size_t>(line - text.data()));
  if (spellings_size_ > first_byte) uncounted_.emplace_back(first_byte, spellings_size_);
  if (uncounted_.size() == 1 << 14) count_plain_lines(false);
  return entries_.size() - first_entry;
}

// For a new entry. The others may move.
inline void LexiconBuilder::make_room(std::size_t bytes) {
  if (spellings_size_ + bytes <= spellings_.size()) return;
  check_pool_size(spellings_size_ + bytes);
  const bool is_long = entries_.size() >= 400;
  if (is_long) {  // Room for a usual list. Pages cost only once they are used.
    entries_.reserve(std::size_t{400} << 10);
    spellings_.reserve(std::size_t{6} << 20);
    claim_pages(entries_.data() + entries_.size(),
                std::min<std::size_t>(6000, entries_.capacity() - entries_.size()) * sizeof(Entry));
  }
  extend(spellings_, spellings_size_ + bytes + (is_long ? 1 << 16 : 1 << 12));
}

// No entry moves.
std::uint32_t LexiconBuilder::store(std::string_view spelling) {
  if (spellings_size_ + spelling.size() > spellings_.size()) {
    check_pool_size(spellings_size_ + spelling.size());
    extend(spellings_, spellings_size_ + spelling.size() + (1 << 12));
  }
  const std::size_t at = std::exchange(spellings_size_, spellings_size_ + spelling.size());
  std::copy(spelling.begin(), spelling.end(), &spellings_[at]);
  return static_cast<std::uint32_t>(at);
}

void LexiconBuilder::count(char32_t letter, std::size_t times) {
  (letter < low_letter_counts_.size() ? low_letter_counts_[letter] : high_letter_counts_[letter]) +=
      times;
}

Flaw LexiconBuilder::inspect(std::string_view spelling, bool& capitalised) {
  std::size_t length = 0;
  std::size_t* const counts = low_letter_counts_.data();
  while (!spelling.empty()) {
    const char32_t code = take_char(spelling);
    if (code >= 'a' && code <= 'z') {
      ++counts[code];
      ++length;
      continue;
    }
    const Folded& folded = normalizer_.fold(code);
    // An apostrophe at either end is a quotation mark.
    const bool quotes = folded.silent && code != 0x200C && (length == 0 || spelling.empty());
    if (!folded.in_words() || quotes) return flaw_of(code);
    has_silent_signs_ = has_silent_signs_ || folded.silent;
    capitalised = capitalised || folded.capital;
    length += folded.size;
    for (const char32_t letter : folded.view()) count(letter, 1);
  }
  if (length == 0) return Flaw::other;
  return length > Dictionary::max_word_length ? Flaw::too_long : Flaw::none;
}

LexiconBuilder::Names LexiconBuilder::remove_names(std::size_t first) {
  if (!has_capitals_) return {};
  const auto begin = entries_.begin() + static_cast<std::ptrdiff_t>(first);
  const auto is_name = [](const Entry& entry) { return entry.capitalised; };
  const auto is_lower_case = [&](const Entry& entry) {
    std::string_view text = spelling(entry);
    const char32_t initial = take_char(text);
    return !entry.capitalised && unicode::upper(initial) != initial;
  };
  const auto name = std::find_if(begin, entries_.end(), is_name);
  if (name == entries_.end() || std::none_of(begin, entries_.end(), is_lower_case)) return {};
  Names names{.count = entries_.size(), .example = std::string(spelling(*name))};
  entries_.erase(std::remove_if(name, entries_.end(), is_name), entries_.end());
  names.count -= entries_.size();
  return names;
}

WordSet LexiconBuilder::compile() && {
  Lexicon lexicon{choose_alphabet(), {entries_.data(), entries_.size()}, {}, {}};
  lexicon.symbol_pool = Table<Symbol>::owning(encode(lexicon.alphabet));
  std::optional<Trie> trie = Trie::of_all(lexicon);  // Most lists come sorted.
  if (!trie) {
    EntrySorter(lexicon.symbol_pool.data()).sort(entries_);
    merge_equal(lexicon.symbol_pool.data());
  }
  lexicon.entries = Table<Entry>::owning(std::move(entries_));
  lexicon.spelling_pool = Table<char>::owning(std::move(spellings_));
  if (!trie) trie = Trie::of_all(lexicon);
  return {std::move(lexicon), std::move(trie).value()};
}

// With just a to z, each letter gets a symbol, and all that matters is that it is there.
void LexiconBuilder::count_plain_lines(bool is_last) {
  const auto is_used = [](std::size_t count) { return count > 0; };
  const bool is_a_to_z =
      is_last && high_letter_counts_.empty() && !normalizer_.traits().has_dotless_i &&
      std::none_of(low_letter_counts_.begin() + 0x80, low_letter_counts_.end(), is_used);
  std::array<std::size_t, 26> counts{};
  std::size_t capital_i = 0;
  for (const auto& [begin, end] : uncounted_) {
    for (std::size_t at = begin; at < end; ++at) {
      ++counts[static_cast<std::size_t>((spellings_[at] | 0x20) - 'a')];
      capital_i += spellings_[at] == 'I' ? 1U : 0U;
    }
    if (is_a_to_z && std::all_of(counts.begin(), counts.end(), is_used)) break;
  }
  uncounted_.clear();
  counts['i' - 'a'] -= capital_i;
  count(normalizer_.fold('I').letters[0], capital_i);
  for (char32_t i = 0; i < counts.size(); ++i) count('a' + i, counts[i]);
}

Alphabet LexiconBuilder::choose_alphabet() {
  count_plain_lines(true);
  std::vector<std::pair<char32_t, std::size_t>> counts(high_letter_counts_.begin(),
                                                       high_letter_counts_.end());
  for (char32_t letter = 0; letter < low_letter_counts_.size(); ++letter) {
    if (low_letter_counts_[letter] > 0) counts.emplace_back(letter, low_letter_counts_[letter]);
  }
  std::sort(counts.begin(), counts.end(), [](const auto& a, const auto& b) {
    return std::tie(b.second, a.first) < std::tie(a.second, b.first);
  });
  std::u32string letters;
  for (const auto& count : counts) letters += count.first;
  return Alphabet(std::move(letters));
}

BigVector<Symbol> LexiconBuilder::encode(const Alphabet& alphabet) {
  std::array<Symbol, 0x500> direct{};
  const bool is_plain = is_ascii({spellings_.data(), spellings_size_});
  for (char32_t code = 0; code < (is_plain ? 0x80 : direct.size()); ++code) {
    const Folded& folded = normalizer_.fold(code);
    direct[code] = folded.size == 1 ? alphabet.single(folded.letters[0]) : no_symbol;
  }

  constexpr std::size_t longest_word = std::size_t{8} * Dictionary::max_word_length;
  auto symbols = zeros<Symbol>(spellings_size_ + longest_word);
  const auto is_direct = [&](char32_t letter) {
    return letter < 0x80 && alphabet.single(letter) != no_symbol;
  };
  if (!has_silent_signs_ && is_plain &&
      std::all_of(alphabet.letters().begin(), alphabet.letters().end(), is_direct)) {
    // A byte is a symbol, so the words need not be told apart.
    const auto encode_all = [&](auto symbol_of) {
      std::transform(spellings_.data(), spellings_.data() + spellings_size_, symbols.data(),
                     symbol_of);
    };
    if (alphabet.letters().size() == 26) {
      encode_all(
          [](char byte) { return static_cast<Symbol>((byte | 0x20) - 'a'); });  // In vectors.
    } else {
      encode_all([&](char byte) { return direct[static_cast<unsigned char>(byte)]; });
    }
    for (Entry& entry : entries_) {
      entry.symbols_at = entry.spellings_at;
      entry.symbols_size = static_cast<std::uint16_t>(entry.spellings_size);
    }
    return symbols;
  }

  std::string several;
  std::size_t size = 0;
  for (Entry& entry : entries_) {
    if (size + longest_word > symbols.size()) symbols.resize(size + size / 4 + longest_word);
    Symbol* const begin = &symbols[size];
    Symbol* out = begin;
    for (std::string_view text = spelling(entry); !text.empty();) {
      const char32_t code = take_char(text);
      if (code < direct.size() && direct[code] != no_symbol) {
        *out++ = direct[code];
        continue;
      }
      several.clear();
      for (const char32_t letter : normalizer_.fold(code).view()) alphabet.append(letter, several);
      out = std::copy(several.begin(), several.end(), out);
    }
    entry.symbols_at = static_cast<std::uint32_t>(size);
    entry.symbols_size = static_cast<std::uint16_t>(out - begin);
    size += entry.symbols_size;
    check_pool_size(size);
  }
  symbols.resize(size + Lexicon::padding);
  return symbols;
}

void LexiconBuilder::merge_equal(const Symbol* symbols) {
  const EntrySorter sorter(symbols);
  auto out = entries_.begin();
  for (auto first = entries_.begin(); first != entries_.end();) {
    const auto last = std::find_if(first + 1, entries_.end(), [&](const Entry& entry) {
      return sorter.key(entry) != sorter.key(*first);
    });
    Entry merged = *first;
    if (last - first > 1) {
      // The best known spelling comes first, if some list has a grade for each.
      const auto is_graded = [](const Entry& entry) { return entry.standing.grade() > 0; };
      const auto ungraded = std::partition(first, last, is_graded);
      const bool by_grade = std::all_of(ungraded, last, [&](const Entry& entry) {
        return std::any_of(first, ungraded,
                           [&](const Entry& other) { return spelling(other) == spelling(entry); });
      });
      const auto order = [&](const Entry& entry) {
        return std::tuple(by_grade && !is_graded(entry), by_grade ? entry.standing.grade() : 0,
                          entry.capitalised, spelling(entry));
      };
      std::sort(first, last, [&](const Entry& a, const Entry& b) { return order(a) < order(b); });
      std::string all;
      for (auto entry = first; entry != last; ++entry) {
        merged.standing = merged.standing.best_with(entry->standing);
        const auto is_alike = [&](const Entry& other) {
          return spelling(other) == spelling(*entry);
        };
        if (by_grade ? std::any_of(first, entry, is_alike) : entry != first && is_alike(entry[-1]))
          continue;
        all.append(entry == first ? "" : "\n").append(spelling(*entry));
      }
      if (all != spelling(merged)) {
        merged.spellings_at = store(all);
        merged.spellings_size = static_cast<std::uint32_t>(all.size());
      }
    }
    *out++ = merged;
    first = last;
  }
  entries_.erase(out, entries_.end());
}

}  // namespace boggle::detail
