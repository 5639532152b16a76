#include <algorithm>

#include "boggle/pack.hpp"
#include "text/strings.hpp"
#include "text/text_reader.hpp"
#include "words/stock.hpp"

namespace boggle {

using namespace detail;

namespace {

constexpr int last_grade = Standing::grades - 1;

void check_pack_options(const PackOptions& options, Language language) {
  if (options.edition < 1 || options.edition > PackOptions::last_edition)
    throw Error(say::not_in_range(1, PackOptions::last_edition, options.edition));
  if (std::ssize(options.grades) > last_grade) throw Error(say::too_many_grades(last_grade));
  std::vector<Dictionary> lists = options.grades;
  for (const auto& list : {options.basic, options.standard, options.rude}) {
    if (list) lists.push_back(*list);
  }
  for (const Dictionary& list : lists) {
    if (list.language() != language)
      throw Error(say::pack_has_other_language(language.name(), list.language().name()));
  }
}

// By word.
std::vector<Standing> standings_for(const WordSet& words, const PackOptions& options) {
  std::vector<Standing> standings;
  for (WordId word = 0; word < words.lexicon.entries.size(); ++word) {
    standings.emplace_back(std::min(words.lexicon.entries[word].standing.tier(), Tier::all),
                           options.grades.empty() ? words.lexicon.grade(word) : last_grade);
  }
  const auto raise = [&](const std::optional<Dictionary>& list, Standing least) {
    if (!list) return;
    for_each_shared(words, WordSet::of(*list),
                    [&](WordId word) { standings[word] = standings[word].best_with(least); });
  };
  raise(options.basic, {Tier::basic, 0});
  raise(options.standard, {Tier::standard, 0});
  for (int grade = 0; const Dictionary& list : options.grades) raise(list, {Tier::all, ++grade});
  return standings;
}

// Where the words keep their grades, the last grade keeps a word's other spellings behind its
// first.
std::vector<Pack::Spelling> every_spelling(const WordSet& words, const PackOptions& options) {
  const std::vector<Standing> standings = standings_for(words, options);
  std::vector<Pack::Spelling> all;
  for (const WordId word : words.trie.words) {
    Standing standing = standings[word];
    for (std::string_view rest = words.lexicon.spellings(word); !rest.empty();) {
      all.push_back({take_until(rest, '\n'), standing});
      if (options.grades.empty() && standing.grade() > 0) standing = {standing.tier(), last_grade};
    }
  }
  std::sort(all.begin(), all.end(), [](const auto& a, const auto& b) { return a.text < b.text; });
  return all;
}

PackHeading heading_for(const Dictionary& dictionary, const PackOptions& options) {
  PackHeading heading{
      .language = Language::named(dictionary.language().code()),
      .edition = options.edition,
      .has_vocabularies = dictionary.marks_common() || options.basic || options.standard,
      .has_grades = dictionary.has_grades() || !options.grades.empty(),
      .notice = options.notice};
  if (const std::string inherited = dictionary.notice(); !inherited.empty())
    heading.notice += (heading.notice.empty() ? "" : "\n") + inherited;
  if (const auto& selection = Stock::of(dictionary).selection)
    heading.rude = selection->rude_lines();
  if (options.rude) {
    const WordSet& rude = WordSet::of(*options.rude);
    for (const WordId word : rude.trie.words)
      heading.rude += concat(rude.lexicon.spellings(word), "\n");
  }
  return heading;
}

// As the pack itself will fold and merge its spellings.
void count_words(const std::shared_ptr<const Pack>& pack, PackHeading& heading) {
  const WordSet& words = pack->words();
  Selection selection{.sources = {{pack}}};
  selection.make_clean(heading.language);
  for (const WordId word : words.trie.words) {
    const bool is_rude = selection.rude().find(words.lexicon.letters(word)).has_value();
    const Tier own = std::min(words.lexicon.entries[word].standing.tier(), Tier::all);
    for (auto tier = static_cast<std::size_t>(own); tier < heading.sizes.size(); ++tier) {
      ++heading.sizes[tier][0];
      heading.sizes[tier][1] += is_rude ? 0 : 1;
    }
  }
}

}  // namespace

std::string make_pack(const Dictionary& words, const PackOptions& options) {
  check_pack_options(options, words.language());
  const WordSet& all = WordSet::of(words);
  const std::vector<Pack::Spelling> spellings = every_spelling(all, options);
  PackHeading heading = heading_for(words, options);
  count_words(std::make_shared<const Pack>(Pack::write(heading, spellings), ""), heading);
  return Pack::write(heading, spellings);
}

std::string read_pack_notice(std::istream& input, std::string_view name) {
  return TextReader(input, name).read_all(1 << 20);
}

bool is_pack(std::istream& input) { return Pack::is_next(input); }

}  // namespace boggle
