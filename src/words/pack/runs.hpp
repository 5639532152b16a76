#pragma once

#include <algorithm>

#include "words/pack/fields.hpp"
#include "words/standing.hpp"

// The standings of a pack's spellings, in their order. A run is a byte with its standing and its
// length. The longest code has the rest of the length in a number.
namespace boggle::detail {

constexpr std::uint32_t run_lengths = 6;

inline void put_run(std::string& out, Standing standing, std::size_t length) {
  const std::size_t number = static_cast<std::size_t>(standing.tier()) * Standing::grades +
                             static_cast<std::size_t>(standing.grade());
  out += static_cast<char>(number * run_lengths + std::min<std::size_t>(length, run_lengths) - 1);
  if (length >= run_lengths) put_number(out, length - run_lengths);
}

class RunReader {
 public:
  explicit RunReader(std::string_view runs) : fields_(runs) {}

  // Ranks must not fall.
  Standing at(std::size_t rank) {
    while (end_ <= rank) {
      const std::uint32_t code = fields_.byte();
      number_ = static_cast<int>(code / run_lengths);
      expect_sound(number_ / Standing::grades <= static_cast<int>(Tier::all));
      end_ += code % run_lengths + 1;
      if (code % run_lengths == run_lengths - 1) end_ += fields_.number();
    }
    return {static_cast<Tier>(number_ / Standing::grades), number_ % Standing::grades};
  }

  // The rank after the run that was last asked about.
  std::size_t end() const { return end_; }

 private:
  FieldReader fields_;
  std::size_t end_ = 0;
  int number_ = 0;
};

}  // namespace boggle::detail
