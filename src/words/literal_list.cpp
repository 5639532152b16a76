#include "words/literal_list.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

#include "text/literal.hpp"
#include "text/strings.hpp"

namespace boggle::detail {
namespace {

// Keys under which programs keep words, likeliest first.
constexpr std::array<std::string_view, 10> word_keys = {
    "word",  "words", "wordlist", "word_list", "headword",
    "lemma", "term",  "text",     "entries",   "dictionary"};

// More keys than this are entries, even if one is "word".
constexpr std::size_t most_field_names = 12;

std::string lower_case(std::string_view key) {
  std::string text(key.substr(0, 40));
  for (char& c : text) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return text;
}

// The items that stand in one kind of place.
struct Tally {
  std::size_t items = 0;
  std::size_t words = 0;

  void add(bool is_word) {
    ++items;
    words += is_word ? 1 : 0;
  }
  bool are_words() const { return 2 * words > items; }
};

using Filter = std::function<bool(const LiteralItem&)>;

bool is_outer_key(const LiteralItem& item) { return item.is_key && item.depth == 1; }
bool is_outer_value(const LiteralItem& item) {
  return item.in_map && !item.is_key && item.depth == 1;
}
bool is_listed(const LiteralItem& item) { return !item.in_map; }
bool is_first_listed(const LiteralItem& item) {
  return !item.in_map && (item.depth == 1 || item.index == 0);
}
// The keys of a record in a list name its fields, and are no words.
bool is_under_a_key(const LiteralItem& item) {
  return !item.key.empty() && (!item.is_key || !item.under_list);
}

class ColumnChooser {
 public:
  explicit ColumnChooser(Normalizer& normalizer) : normalizer_(normalizer) {}

  void look_at(const LiteralItem& item) {
    has_quotes_ = has_quotes_ || item.quoted;
    several_records_ = several_records_ || item.record > 0;
    const std::u32string letters = normalizer_.letters_of(normalizer_.tidy(trimmed(item.text)));
    const bool is_word = letters.size() > 1 && (item.quoted || item.is_key || !has_quotes_);
    if (is_outer_key(item)) outer_keys_.add(is_word);
    if (is_outer_value(item)) outer_values_.add(is_word);
    if (is_listed(item)) {
      listed_.add(is_word || letters.size() == 1);
      if (item.quoted && !is_first_listed(item)) later_listed_.add(!letters.empty());
      if (item.key_depth == 1 && keys_with_lists_.size() < 2) keys_with_lists_.emplace(item.key);
    }
    if (is_under_a_key(item) && (item.quoted || item.is_key)) {
      const std::string key = lower_case(item.key);
      if (by_key_.size() < 100 || by_key_.contains(key)) by_key_[key].add(is_word);
    }
  }

  std::pair<Filter, Message> choose() const {
    const bool is_one_map = outer_keys_.items > 0 && !several_records_;
    if (!is_one_map || outer_keys_.items <= most_field_names) {
      for (const std::string_view key : word_keys) {
        const auto tally = by_key_.find(std::string(key));
        // In {"oath": "vow", "word": "term"}, it is one entry among others.
        const bool is_entry = is_one_map && key != "words" && tally != by_key_.end() &&
                              tally->second.items == 1 && outer_values_.items == outer_keys_.items;
        if (tally != by_key_.end() && tally->second.are_words() && !is_entry)
          return under(tally->first);
      }
    }
    return is_one_map ? choose_in_map() : choose_in_list();
  }

  bool has_quotes() const { return has_quotes_; }

 private:
  static std::pair<Filter, Message> under(const std::string& key) {
    return {[key](const LiteralItem& item) {
              return is_under_a_key(item) && lower_case(item.key) == key;
            },
            say::took_field(key)};
  }

  std::pair<Filter, Message> choose_in_map() const {
    if (listed_.are_words()) {
      const bool has_one_list =
          keys_with_lists_.size() == 1 && outer_keys_.items <= most_field_names;
      if (!outer_keys_.are_words() || has_one_list) return {is_listed, say::took_lists()};
      throw Error(say::keys_or_lists());
    }
    if (!outer_keys_.are_words() && outer_values_.are_words())
      return {is_outer_value, say::took_values()};
    return {is_outer_key, say::took_keys()};
  }

  std::pair<Filter, Message> choose_in_list() const {
    if (by_key_.empty()) {
      if (later_listed_.items == 0 || later_listed_.are_words())
        return {is_listed, say::took_strings()};
      return {is_first_listed, say::took_first_strings()};
    }
    const auto has_words = [](const auto& field) { return field.second.are_words(); };
    if (std::count_if(by_key_.begin(), by_key_.end(), has_words) != 1) {
      throw Error(say::which_field());
    }
    return under(std::find_if(by_key_.begin(), by_key_.end(), has_words)->first);
  }

  Normalizer& normalizer_;
  bool has_quotes_ = false;
  bool several_records_ = false;
  Tally outer_keys_;
  Tally outer_values_;
  Tally listed_;
  Tally later_listed_;
  std::set<std::string> keys_with_lists_;
  std::map<std::string, Tally> by_key_;
};

}  // namespace

Message read_literal_list(std::string_view text, Normalizer& normalizer,
                          const std::function<void(std::string_view, std::size_t)>& add) {
  ColumnChooser chooser(normalizer);
  walk_literal(text, [&](const LiteralItem& item) { chooser.look_at(item); });
  const auto choice = chooser.choose();
  walk_literal(text, [&](const LiteralItem& item) {
    // Beside strings, what is bare is a number, or the like of null.
    const bool is_text = item.quoted || item.is_key || !chooser.has_quotes();
    if (is_text && choice.first(item)) add(normalizer.tidy(trimmed(item.text)), item.line);
  });
  return choice.second;
}

}  // namespace boggle::detail
