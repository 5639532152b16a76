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

constexpr std::array<DiceSet, 14> dice_sets = {{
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
    // These are our own. Old seeds pin the usual dice, so they are only had by name.
    {"french", 4, "",
     "aaaeny aaeeeo aaeeeu aeeeii bbmppw cflrtt cknttt ddhvvz eeeiio eiiuuu "
     "fiiioo ggmsss jnrsss llqrst nnrrrs rrrssx"},
    {"german", 4, "",
     "aaeeeo aeeeeo aeeeft aeiiiu bfnssz bhkttt ccgjqr dlsstt drrsss eeeeiu "
     "eeeiii ehlnsy ghtttx klnnpv lnrrrw mmnnnr"},
    {"spanish", 4, "",
     "aaaeee aaaeei aaaeuu aaaooo aaaooo aaooyz bccggm bnnsss ccllln dhrrrt "
     "dppqvñ drrstt eeeiit eimrsv flsssx jnrrrs"},
    {"italian", 4, "",
     "aaaeiq aaaiiu aaaiou aaooor aeeeii aeiooo bbccgt cdrttt cffgpv dnssst "
     "eeellr eiiioo hpsssz imrttt lmnrrr nnrrsv"},
    {"dutch-rich", 4, "",
     "aaeeeo aeeeii aeeeio aeeeot aeiooo bbdkmn cllltt ddkkkt eeeouu egnnns "
     "fjrsss gtttvw hllrrr hpttxz knnpqy lmnnrr"},
    {"portuguese", 4, "",
     "aaacru aaaeee aaaeoo aaaooo aaiiio abijoz aehooo blmmpv cdfmms cggsss "
     "cllpqv crsssu drrrtx eeiiru mnnrrr rssstt"},
    {"polish", 4, "",
     "aaaeee aaaoyz aaiioą aasuuó aikmoy beggsś bjlllm ccfkko dddttt dhinsz "
     "ijpwźż kkmmnp lnnrrw norrrz ooouyę rąćłłń"},
    {"russian", 4, "",
     "аааооь аааоою ааеееи ааиуяя бдлрст бззклщ вгйккч вднттт гккссс еееоуу "
     "еииооы жнофцш кллммх лллррр ммнппр оотуыэ"},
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
  if (language.keeps_accents()) return std::nullopt;  // No usual die shows one.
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
