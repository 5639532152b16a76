#pragma once

#include <span>
#include <vector>

#include "cover/pieces.hpp"

namespace boggle::detail {

// Judges how well the words of a cover belong together, and with a clue.
class Theme {
 public:
  Theme(const Pieces& pieces, const AssociationTable& associations,
        std::span<const std::u32string> clue);

  // What it saves a cover of these pieces.
  Cost saving_of(std::span<const std::uint32_t> choice);

 private:
  const Meaning& meaning_of(std::uint32_t term);

  const Pieces& pieces_;
  const AssociationTable& associations_;
  std::vector<std::optional<Meaning>> meanings_;  // By term, once they are needed.
  Meaning clue_{};
  std::vector<Meaning> words_;  // Of the cover in hand.
};

}  // namespace boggle::detail
