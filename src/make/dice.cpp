#include <array>

#include "board/tile_reader.hpp"
#include "boggle/make.hpp"
#include "text/strings.hpp"
#include "text/text_reader.hpp"

namespace boggle {
namespace {

struct DiceSet {
  std::string_view name;
  int side;
  std::string_view usual_for;  // Language codes.
  std::string_view dice;
};

constexpr std::array<DiceSet, 6> dice_sets = {{
    {"modern", 4, "en",
     "AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIMOTU DEILRX DELRVY DISTTY EEGHNW EEINSU EHRTVW EIOSST "
     "ELRTTY HIMN[QU]U HLNNRZ"},
    {"original", 4, "",
     "AACIOT ABILTY ABJMO[QU] ACDEMP ACELRS ADENVZ AHMORS BIFORX DENOSW DKNOTU EEFHIY EGKLUY "
     "EGINTV EHINPS ELPSTU GILRUW"},
    {"big", 5, "en",
     "AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJK[QU]XZ CCNSTW CEIILT CEILPT "
     "CEIPST DDLNOR DHHLOR DHHNOT DHLNOR EIIITT EMOTTT ENSSSU FIPRSY GORRVW HIPRRY NOOTUW OOOTTU"},
    {"super-big", 6, "en",
     "AAAFRS AAEEEE AAEEOO AAFIRS ABDEIO ADENNN AEEEEM AEEGMU AEGMNN AEILMN AEINOU AFIRSY BBJKXZ "
     "CCENST CDDLNN CEIITT CEIPST CFGNUY DDHNOT DHHLOR DHHNOW DHLNOR EHILRS EIILST EILPST EIO### "
     "EMOTTT ENSSSU GORRVW HIRSTV HOPRST IPRSYY JK[QU]WXZ NOOTUW OOOTTU [AN][ER][HE][IN][QU][TH]"},
    {"international", 4, "fr de",
     "AAEIOT ABILRT ABJMOQ ACDEMP ACELRS ADENVZ AFIORX AIMORS DENOST EEFHIS EGINTV EGLNUY EHINRS "
     "EILRUW EKNOTU ELPSTU"},
    {"dutch", 4, "nl",
     "AAEIOW ABILNT ACDEMP ACEHRS ADENVZ AFIKRX AIMORS BDJMOQ DENOST EEFHIS EGINTV EGJNUY EGLRUW "
     "EHINRS EKNOTZ ELNPTU"},
}};

constexpr std::size_t max_dice = 1024;
constexpr std::size_t max_faces = 256;

class DiceReader {
 public:
  explicit DiceReader(Language language) : tiles_(language) {}

  // A line is one die with its faces set apart, or dice that are each a run.
  void read_line(std::string_view line, Dice& dice) {
    std::vector<std::string_view> fields;
    bool has_run = false;
    Fields reader(tiles_.folder().tidy(line));
    for (auto field = reader.next(); !field.empty(); field = reader.next()) {
      fields.push_back(field);
      has_run = has_run || read_run(field, QuReading::one_tile) > 2;
      if (fields.size() > max_dice) break;
    }
    if (has_run || fields.size() == 1) {
      for (const std::string_view field : fields) {
        // "HIMNQU" has a Qu and a U, but "HIMNQuU" has six faces too.
        if (read_run(field, QuReading::one_tile) != 6) read_run(field, QuReading::two_tiles);
        add_die(dice);
      }
    } else if (!fields.empty()) {
      faces_ = {};
      for (const std::string_view field : fields) tiles_.read_field(field, faces_);
      add_die(dice);
    }
  }

 private:
  std::size_t read_run(std::string_view run, QuReading qu) {
    faces_ = {};
    return tiles_.read_run(run, qu, faces_);
  }

  void add_die(Dice& dice) const {
    if (dice.faces.size() == max_dice || tiles_of(faces_).size() > max_faces) {
      throw Error("there are more than the limit of 1024 dice, or of 256 faces on one");
    }
    dice.faces.emplace_back();
    for (const Tile& tile : tiles_of(faces_))
      dice.faces.back().push_back(to_utf8(text_of(tile, faces_)));
  }

  TileReader tiles_;
  Board faces_;
};

// A blocker is a # too. "# e i o # #" and "#eio##" are dice, but "# my dice" and "#comment" are
// not.
std::string_view without_comment(std::string_view line) {
  const std::string_view first = line.substr(0, line.find_first_of(" \t,;["));
  if (first.rfind('#') == 0 && first.size() > 2 && first.size() != 6) return {};
  for (std::size_t at = 0; (at = line.find("# ", at)) != std::string_view::npos; ++at) {
    if (at > 0 && line[at - 1] != ' ') continue;
    for (std::string_view rest = line.substr(at); !rest.empty();) {
      const std::string_view part = take_until(rest, ' ');
      if (display_width(part) > 2 && part[0] != '[') return line.substr(0, at);
    }
  }
  return line;
}

}  // namespace

Dice Dice::named(std::string_view name, Language language) {
  // In lower case, so that Turkish does not take I for a dotless i.
  std::string text(dice_sets[index_of_name(name, names(), "dice")].dice);
  for (char& c : text) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  Dice dice;
  DiceReader(language).read_line(text, dice);
  return dice;
}

std::vector<std::string_view> Dice::names() { return names_in(dice_sets); }

std::optional<Dice> Dice::usual(Size size, Language language) {
  for (const DiceSet& set : dice_sets) {
    if (size == Size{set.side, set.side} &&
        set.usual_for.find(language.code()) != std::string_view::npos) {
      return named(set.name, language);
    }
  }
  return std::nullopt;
}

Dice Dice::read(std::istream& input, std::string_view name, Language language) {
  TextReader text(input, name);
  LineReader lines(text);
  DiceReader reader(language);
  Dice dice;
  for (std::string_view line; lines.next(line);) {
    try {
      reader.read_line(without_comment(trimmed(line)), dice);
    } catch (const Error& error) {
      throw Error(error.cause(), name, lines.number());
    }
  }
  if (dice.faces.empty())
    throw Error("expected a die on each line, such as AAEEGN, but found none", name);
  return dice;
}

}  // namespace boggle
