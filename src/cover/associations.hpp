#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "boggle/cover.hpp"

namespace boggle::detail {

// How unlikely something is: minus the natural logarithm of its chance. Costs are whole numbers, so
// that every platform ranks alike.
using Cost = std::int64_t;
constexpr Cost nats(double count) { return static_cast<Cost>(count * 1024); }

// Words that belong together point the same way.
using Meaning = std::array<std::int16_t, 96>;

// The file, used as it lies. data/english/README.md has its format.
class AssociationTable {
 public:
  using Entry = std::uint32_t;

  // Throws Error.
  AssociationTable(std::string bytes, std::string_view name);
  static const AssociationTable& of(const Associations& given) { return *given.table_; }

  std::optional<Entry> find(std::u32string_view letters) const;
  std::size_t size() const { return words_; }

  Cost as_theme_word(Entry word) const { return cost_at(record(word) + 8); }
  Cost as_part_of_phrase(Entry word) const { return cost_at(record(word) + 9); }
  // On top of that, for a word such as "the".
  Cost at_end_of_phrase(Entry word) const { return cost_at(record(word) + 10); }
  Meaning meaning(Entry word) const;

  // Calls visit(next, saving) for the words that are likelier after this one than elsewhere.
  template <class Visit>
  void for_each_follower(Entry word, Visit visit) const {
    for (std::size_t pair = word == 0 ? 0 : end_of_pairs(word - 1); pair < end_of_pairs(word);
         ++pair) {
      const std::size_t at = record(words_) + 3 * pair;
      if (const Entry next = number_at(at, 2); next < words_) visit(next, cost_at(at + 2));
    }
  }

 private:
  static constexpr std::size_t record_size = 11 + Meaning().size() / 4;

  std::size_t record(std::size_t word) const { return first_record_ + record_size * word; }
  std::uint32_t end_of_pairs(Entry word) const { return number_at(record(word) + 4, 4); }
  Cost cost_at(std::size_t at) const { return number_at(at, 1) * nats(1.0 / 8); }
  std::uint32_t number_at(std::size_t at, std::size_t size) const {
    std::uint32_t number = 0;
    while (size-- > 0) number = number << 8 | static_cast<unsigned char>(bytes_[at + size]);
    return number;
  }

  std::string bytes_;
  std::size_t first_record_ = 0;
  std::size_t words_ = 0;
};

}  // namespace boggle::detail
