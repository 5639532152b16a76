#include "cover/associations.hpp"

#include <utility>

#include "base/hash.hpp"
#include "text/catalogue.hpp"
#include "text/utf8.hpp"

namespace boggle {

using namespace detail;

Associations Associations::read(std::istream& input, std::string_view name) {
  std::string bytes(std::size_t{4} << 20, '\0');  // A longer file is none of ours.
  input.read(bytes.data(), std::ssize(bytes));
  bytes.resize(static_cast<std::size_t>(input.gcount()));
  return Associations(std::make_shared<const AssociationTable>(std::move(bytes), name));
}

AssociationTable::AssociationTable(std::string bytes, std::string_view name)
    : bytes_(std::move(bytes)) {
  const auto expect = [&](bool is_sound) {
    if (!is_sound) throw Error(say::not_associations(1), name);
  };
  const std::size_t end_of_notice = bytes_.find('\0');
  expect(bytes_.starts_with("boggle associations 1\n") && end_of_notice < bytes_.size() - 8);
  first_record_ = end_of_notice + 9;
  words_ = number_at(end_of_notice + 1, 4);
  const std::uint64_t pairs = number_at(end_of_notice + 5, 4);
  expect(words_ <= 1 << 16 && record(words_) + 3 * pairs == bytes_.size());
  for (Entry word = 0; word < words_; ++word)
    expect(end_of_pairs(word) <= (word + 1 < words_ ? end_of_pairs(word + 1) : pairs));
}

std::optional<AssociationTable::Entry> AssociationTable::find(std::u32string_view letters) const {
  const std::uint64_t hash = hash_of(to_utf8(letters));
  const auto key = static_cast<std::uint32_t>(hash >> 32 ^ hash);
  for (std::size_t first = 0, end = words_; first < end;) {
    const std::size_t middle = (first + end) / 2;
    const std::uint32_t own = number_at(record(middle), 4);
    if (own == key) return static_cast<Entry>(middle);
    own < key ? first = middle + 1 : end = middle;
  }
  return std::nullopt;
}

Meaning AssociationTable::meaning(Entry word) const {
  Meaning meaning;
  for (std::size_t i = 0; i < meaning.size(); ++i) {
    const auto level = static_cast<int>(number_at(record(word) + 11 + i / 4, 1) >> i % 4 * 2 & 3);
    meaning[i] = static_cast<std::int16_t>(2 * level - 3);
  }
  return meaning;
}

}  // namespace boggle
