#include "boggle/game.hpp"
#include "text/strings.hpp"

namespace boggle {

using namespace detail;

namespace {

struct Wording {
  std::string_view name;
  std::string reason;
};

std::string why_not_in_dictionary(LeftOut reason) {
  switch (reason) {
    case LeftOut::vocabulary:
      return "a word, but outside the chosen vocabulary";
    case LeftOut::clean:
      return "a word, but a rude one, and the list is clean";
    case LeftOut::exclude:
      return "a word, but an excluded one";
    case LeftOut::no:
      break;
  }
  return "not in the dictionary";
}

// Every front end shows these words.
Wording wording_of(const Ruling& ruling, int min_length) {
  switch (ruling.verdict) {
    case Verdict::too_short:
      return {"too-short", "too short: a word needs " + counted(min_length, "letter")};
    case Verdict::not_in_dictionary:
      return {"not-in-dictionary", why_not_in_dictionary(ruling.left_out_by)};
    case Verdict::not_on_board:
      return {"not-on-board", "not on the board"};
    case Verdict::reuses_tile:
      return {"reuses-tile", "reuses a tile"};
    case Verdict::undecided:
      return {"undecided", "undecided: the time ran out"};
    case Verdict::repeated:
      return {"repeated", "repeated: it counts once"};
    case Verdict::shared:
      return {"shared", "shared with another player, so struck"};
    case Verdict::not_a_path:
      return {"not-a-path",
              "not a path: each tile must touch the last, come once, and be allowed there"};
    case Verdict::ok:
      return {"ok", "ok, " + counted(ruling.points, "point")};
  }
  throw Error("unknown verdict");
}

}  // namespace

std::string_view name_of(Verdict verdict) { return wording_of({{}, verdict, 0, {}}, 0).name; }

std::string reason_for(const Ruling& ruling, const Rules& rules) {
  return wording_of(ruling, rules.min_length).reason;
}

}  // namespace boggle
