#include <array>

#include "boggle/game.hpp"
#include "text/catalogue.hpp"

namespace boggle {

using namespace detail;

std::string_view name_of(Verdict verdict) {
  constexpr std::array<std::string_view, 9> names = {
      "too-short", "not-in-dictionary", "not-on-board", "reuses-tile",
      "undecided", "repeated",          "shared",       "ok",
      "not-a-path"};
  return names.at(static_cast<std::size_t>(verdict));
}

std::string reason_for(const Ruling& ruling, const Rules& rules) {
  switch (ruling.verdict) {
    case Verdict::too_short:
      return say::ruled_too_short(rules.min_length).text();
    case Verdict::not_on_board:
      return say::ruled_not_on_board().text();
    case Verdict::reuses_tile:
      return say::ruled_reuses_tile().text();
    case Verdict::undecided:
      return say::ruled_undecided().text();
    case Verdict::repeated:
      return say::ruled_repeated().text();
    case Verdict::shared:
      return say::ruled_shared().text();
    case Verdict::not_a_path:
      return (rules.straight ? say::ruled_not_a_line() : say::ruled_not_a_path()).text();
    case Verdict::ok:
      return say::ruled_ok(ruling.points).text();
    case Verdict::not_in_dictionary:
      break;
  }
  static constexpr std::array by_left_out = {&say::ruled_not_in_dictionary,
                                             &say::ruled_outside_vocabulary, &say::ruled_rude,
                                             &say::ruled_excluded};
  return by_left_out.at(static_cast<std::size_t>(ruling.left_out_by))->with({}).text();
}

}  // namespace boggle
