#include "prove/records.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <type_traits>

#include "base/hash.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace boggle::detail {
namespace {

constexpr std::string_view hex_digits = "0123456789abcdef";

std::string in_hex(std::uint64_t number, int digits) {
  std::string text;
  while (digits-- > 0) text += hex_digits[number >> (4 * digits) & 15];
  return text;
}

std::string checksum_of(const ProofJob& job, std::string_view text) {
  return in_hex(hash_of(text, hash_of(job.description())), 16);
}

template <class Number>
bool read_number(std::string_view text, Number& number, int base = 10) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
  return error == std::errc() && end == text.data() + text.size();
}

// It does not depend on the order of the words, nor on how they are spelled.
std::string describe_list(const Dictionary& dictionary) {
  const WordSet& words = WordSet::of(dictionary);
  std::uint64_t sum = 0;
  for (const WordId word : words.trie.words) {
    const std::uint64_t hash = hash_of(to_utf8(words.lexicon.letters(word)));
    sum += (hash ^ hash >> 32) * 0x9E37'79B9'7F4A'7C15;
  }
  return concat(words.trie.words.size(), " words in ", dictionary.language().name(), ", ",
                in_hex(sum, 16));
}

// The points by length and the partition say all that these do. The rest of them matter only to
// players and covers, or to points by letter values, which a proof refuses.
constexpr auto unnamed_rules = std::to_array<std::string_view>(
    {"min_length", "points", "points_from", "points_per_extra_letter", "q", "sharing", "values",
     "percent_by_length", "extra_for_several_letters", "either_or_value", "spangram"});

// One line, and different for different values.
template <class Value>
std::string spelled(const Value& value) {
  if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
    return concat(static_cast<std::int64_t>(value));
  } else if constexpr (requires { value.has_value(); }) {
    return value ? spelled(*value) : "none";
  } else if constexpr (requires { value.second; }) {
    return concat(spelled(value.first), "=", spelled(value.second));
  } else {
    std::string text = "(";
    for (const auto& item : value) text += spelled(item) + ";";
    return text + ")";
  }
}

// Such as "wrap" and "no diagonals".
std::vector<std::string> named_rules(const Rules& rules) {
  std::vector<std::string> texts;
  for_each_field(rules, [&](std::string_view name, const auto& field) {
    if (std::find(unnamed_rules.begin(), unnamed_rules.end(), name) != unnamed_rules.end()) return;
    if constexpr (std::is_same_v<decltype(field), const bool&>) {
      texts.push_back(concat(field ? "" : "no ", name));
    } else {
      texts.push_back(concat(name, " ", spelled(field)));
    }
  });
  return texts;
}

// A rule at its default is left out, so that a new rule leaves old states as they are.
std::string describe_rules(const Rules& rules, const Prices& prices) {
  std::string first;
  std::string all;
  for (int length = 1; length <= Dictionary::max_word_length; ++length) {
    all += concat(" ", prices.counts(length) ? concat(prices.of_word(length)) : "-");
    if (length == 10) first = all;
  }
  std::string text = concat("points", first, " ... ", in_hex(hash_of(all), 16));
  const std::vector<std::string> usual = named_rules({});
  for (const std::string& rule : named_rules(rules)) {
    if (std::find(usual.begin(), usual.end(), rule) == usual.end()) text += ", " + rule;
  }
  return text;
}

std::string describe_partition(const BoardSpace& space) {
  std::string text;
  for (std::size_t cell = 0; cell < space.cells(); ++cell) {
    text += ' ';
    for (const FaceList& faces : space.classes_of(cell)) {
      for (const Face face : faces)
        text += concat(face == faces[0] ? "[" : "|", to_utf8(space.faces()[face]));
      text += ']';
    }
  }
  return text;
}

}  // namespace

std::string describe(const ProofJob& job, const Prices& prices) {
  const Question& question = job.question;
  return concat("format: boggle proof 1\nlist: ", describe_list(job.dictionary),
                "\nrules: ", describe_rules(job.rules, prices),
                "\ngoal: ", question.goal == Goal::words ? "words" : "points",
                "\nthreshold: ", question.at_least ? concat(*question.at_least) : "the best",
                "\nsize: ", to_string(job.space.size()),
                "\npartition:", describe_partition(job.space), "\n");
}

std::string write_record(const ProofJob& job, const PartRecord& record) {
  std::string line = concat(record.part, " ", record.microseconds, " ");
  for (const auto& [filling, value] : record.boards) {
    for (const Face face : filling) line += in_hex(face, 2);
    line += concat("=", value, " ");
  }
  return concat(line, checksum_of(job, line), "\n");
}

std::optional<PartRecord> read_record(const ProofJob& job, std::string_view line) {
  std::string_view rest = line.substr(0, line.rfind(' ') + 1);
  PartRecord record;
  if (line.substr(rest.size()) != checksum_of(job, rest) ||
      !read_number(take_until(rest, ' '), record.part) ||
      !read_number(take_until(rest, ' '), record.microseconds) ||
      record.part >= job.space.parts() || job.space.images_of(record.part)[0] != record.part) {
    return std::nullopt;
  }
  while (!rest.empty()) {
    const std::string_view faces = take_until(rest, '=');
    Filling filling(faces.size() / 2);
    for (std::size_t cell = 0; cell < filling.size(); ++cell) {
      if (!read_number(faces.substr(2 * cell, 2), filling[cell], 16)) return std::nullopt;
    }
    if (!job.space.has(filling) || !read_number(take_until(rest, ' '), record.boards[filling]))
      return std::nullopt;
  }
  return record;
}

}  // namespace boggle::detail
