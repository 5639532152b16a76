#include <array>

#include "boggle/make.hpp"
#include "make/dice/dice_file.hpp"
#include "make/dice/dice_reader.hpp"
#include "text/strings.hpp"

namespace boggle {

using namespace detail;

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

}  // namespace

Dice Dice::named(std::string_view name, Language language) {
  // In lower case, so that Turkish does not take I for a dotless i.
  return parse(lower_case(dice_sets[index_of_name(name, names(), "dice")].dice), language);
}

Dice Dice::parse(std::string_view line, Language language) {
  return read_dice_line(line, language);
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
  return read(input, name, language, {});
}

Dice Dice::read(std::istream& input, std::string_view name, Language language,
                const NoticeHandler& on_notice) {
  return read_dice_file(input, name, language, on_notice);
}

}  // namespace boggle
