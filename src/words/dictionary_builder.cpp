#include <algorithm>
#include <utility>

#include "base/big_vector.hpp"
#include "boggle/dictionary.hpp"
#include "text/strings.hpp"
#include "words/lexicon_builder.hpp"
#include "words/list_reader.hpp"
#include "words/stock.hpp"

namespace boggle {

using namespace detail;

namespace {

// The words of `common` become the common ones, and the others that were become standard.
void mark_as_common(WordSet& words, const WordSet& common) {
  const Table<Entry>& old = words.lexicon.entries;
  BigVector<Entry> entries(old.begin(), old.end());
  for (Entry& entry : entries)
    entry.standing = {std::max(entry.standing.tier(), Tier::standard), entry.standing.grade()};
  for_each_shared(words, common, [&](WordId word) {
    entries[word].standing = old[word].standing.best_with({Tier::common, 0});
  });
  words.lexicon.entries = Table<Entry>::owning(std::move(entries));
}

// A word that is marked as common is standard too, and one that is not is not basic either.
bool counts_with_marks(Standing standing, bool is_marked, Vocabulary vocabulary) {
  if (vocabulary == Vocabulary::common) return is_marked;
  return vocabulary == Vocabulary::basic ? is_marked && standing.is_within(vocabulary)
                                         : is_marked || standing.is_within(vocabulary);
}

std::optional<WordSet> compiled(LexiconBuilder&& builder) {
  if (builder.size() == 0) return std::nullopt;
  return std::move(builder).compile();
}

}  // namespace

struct DictionaryBuilder::State {
  explicit State(DictionaryOptions own) : given(std::move(own)) {}

  void add_pack(const std::shared_ptr<const Pack>& pack, std::string_view name,
                Vocabulary vocabulary) {
    const PackHeading& heading = pack->heading();
    if (heading.language.code() != options.language.code()) {
      if (options.language.code() != "en")
        throw Error(say::pack_has_other_language(heading.language.code(), options.language.code()),
                    name);
      if (added.size() + excluded.size() + common.size() + selection.sources.size() > 0)
        throw Error(say::pack_came_late(heading.language.code()), name);
      options.language =
          options.language.keeps_accents() ? heading.language.keeping_accents() : heading.language;
      added = excluded = common = LexiconBuilder(options.language);
    }
    selection.sources.push_back({pack, heading.has_vocabularies ? vocabulary : Vocabulary::all});
  }

  bool has_one_source() const { return added.size() == 0 && selection.sources.size() == 1; }

  // Every word that the lists offer. With only one source, that is all of it.
  WordSet gather(const std::optional<WordSet>& marked) {
    if (has_one_source()) return selection.sources[0].words(options.language);
    for (const Source& source : selection.sources) {
      const Lexicon& lexicon =
          selection.offered.emplace_back(source.words(options.language)).lexicon;
      for (WordId word = 0; word < lexicon.entries.size(); ++word) {
        const Standing own = lexicon.entries[word].standing;
        const bool counts =
            marked ? counts_with_marks(own, marked->find(lexicon.letters(word)).has_value(),
                                       source.vocabulary)
                   : own.is_within(source.vocabulary);
        // The last grade keeps its other spellings behind the first.
        int grade = source.has_grades() ? own.grade() : 0;
        for (std::string_view rest = lexicon.spellings(word); counts && !rest.empty();)
          added.add(take_until(rest, '\n'),
                    {own.tier(), std::exchange(grade, grade == 0 ? 0 : Standing::grades - 1)});
      }
    }
    return std::move(added).compile();
  }

  ListReading reading(std::string_view name, const ListOptions* form = nullptr) const {
    return {ListReading::to_play, name, options.language, options.on_notice, form};
  }
  bool keeps_names() const {
    return options.keep_names || traits_of(options.language).capitalises_nouns;
  }

  DictionaryOptions given;
  DictionaryOptions options = given;  // A pack may change its language.
  LexiconBuilder added{options.language};
  LexiconBuilder excluded{options.language};
  LexiconBuilder common{options.language};
  Selection selection;
  bool took_words = false;  // There may have been none.
  bool only_common = false;
};

DictionaryBuilder::DictionaryBuilder(DictionaryOptions options)
    : state_(std::make_unique<State>(std::move(options))) {}
DictionaryBuilder::DictionaryBuilder(DictionaryBuilder&&) noexcept = default;
DictionaryBuilder& DictionaryBuilder::operator=(DictionaryBuilder&&) noexcept = default;
DictionaryBuilder::~DictionaryBuilder() = default;

DictionaryBuilder& DictionaryBuilder::add(std::istream& list, std::string_view name) {
  return add(list, name, {});
}

DictionaryBuilder& DictionaryBuilder::add(std::istream& list, std::string_view name,
                                          const ListOptions& options) {
  return add(list, name, options, Vocabulary::all);
}

DictionaryBuilder& DictionaryBuilder::add(std::istream& list, std::string_view name,
                                          const ListOptions& options, Vocabulary vocabulary) {
  if (Pack::is_next(list)) {
    state_->add_pack(Pack::read(list, name), name, vocabulary);
  } else {
    WordCollector(state_->added).read(list, state_->reading(name, &options), state_->keeps_names());
  }
  return *this;
}

DictionaryBuilder& DictionaryBuilder::add_words(const std::vector<std::string>& words) {
  LexiconBuilder& added = state_->added;
  if (words.size() > Dictionary::max_words) throw Error(say::too_many_words());
  for (const std::string& word : words) added.add_word(added.normalizer().tidy(word));
  state_->took_words = true;
  return *this;
}

DictionaryBuilder& DictionaryBuilder::add_builtin(Vocabulary vocabulary) {
  return add_builtin(vocabulary, Dictionary::newest_edition);
}

DictionaryBuilder& DictionaryBuilder::add_builtin(Vocabulary vocabulary, int edition) {
  std::vector<Source>& sources = state_->selection.sources;
  const auto same = std::find_if(sources.begin(), sources.end(), [&](const Source& source) {
    return edition > 0 && source.english_edition == edition;
  });
  if (same == sources.end()) {
    sources.push_back(Source::builtin(vocabulary, edition));
  } else if (tier_of(vocabulary) > tier_of(same->vocabulary)) {
    same->vocabulary = vocabulary;
  }
  return *this;
}

DictionaryBuilder& DictionaryBuilder::exclude(std::istream& list, std::string_view name) {
  WordCollector(state_->excluded).read(list, state_->reading(name), true);
  return *this;
}

DictionaryBuilder& DictionaryBuilder::clean() {
  state_->selection.clean = true;
  return *this;
}

DictionaryBuilder& DictionaryBuilder::mark_common(std::istream& list, std::string_view name) {
  WordCollector(state_->common).read(list, state_->reading(name), true);
  state_->selection.has_own_marks = true;
  return *this;
}

DictionaryBuilder& DictionaryBuilder::keep_only_common() {
  state_->only_common = true;
  return *this;
}

DictionaryBuilder& DictionaryBuilder::add(const std::vector<std::string>& list,
                                          std::string_view name) {
  WordCollector(state_->added).read(list, state_->reading(name));
  state_->took_words = true;
  return *this;
}

DictionaryBuilder& DictionaryBuilder::exclude(const std::vector<std::string>& list,
                                              std::string_view name) {
  WordCollector(state_->excluded).read(list, state_->reading(name));
  return *this;
}

DictionaryBuilder& DictionaryBuilder::mark_common(const std::vector<std::string>& list,
                                                  std::string_view name) {
  WordCollector(state_->common).read(list, state_->reading(name));
  state_->selection.has_own_marks = true;
  return *this;
}

Dictionary DictionaryBuilder::build() {
  const auto state = std::exchange(state_, std::make_unique<State>(state_->given));
  const Language language = state->options.language;
  Selection& selection = state->selection;
  if (state->added.size() == 0 && selection.sources.empty() && !state->took_words)
    throw Error(say::no_list_added());
  const std::optional<WordSet> common = compiled(std::move(state->common));
  selection.excluded = compiled(std::move(state->excluded));
  if (selection.clean) selection.make_clean(language);
  const Source* const only = state->has_one_source() ? selection.sources.data() : nullptr;
  if (only != nullptr) selection.limit = only->vocabulary;
  if (state->only_common && selection.limit != Vocabulary::basic)
    selection.limit = Vocabulary::common;

  Stock stock{language, nullptr};
  const bool can_wait = only != nullptr && only->pack && only->folds_as_its_own(language) &&
                        !common && !selection.excluded;
  if (!can_wait) {
    WordSet words = state->gather(common);
    if (common) mark_as_common(words, *common);
    stock.ready = selection.applied_to(std::move(words));
  }
  stock.selection = std::make_shared<const Selection>(std::move(selection));
  return std::move(stock).to_dictionary();
}

}  // namespace boggle
