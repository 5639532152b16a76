#include "common/rule_options.hpp"

#include <algorithm>
#include <limits>

#include "common/context.hpp"

namespace boggle::commands {
namespace {

template <class Held>
void read_rule(const Value& value, Held& to) {
  if constexpr (std::is_same_v<Held, bool>) {
    to = types::flag.read(value);
  } else if constexpr (std::is_enum_v<Held>) {
    to = static_cast<Held>(read_choice(value, names_of(to)));
  } else if constexpr (std::is_integral_v<Held>) {
    const std::string& text = value.text_or_literal();
    const bool is_negative = text.starts_with('-');
    to = static_cast<Held>(read_whole(is_negative ? Value{text.substr(1)} : value, 0,
                                      std::numeric_limits<Held>::max()));
    if (is_negative) to = -to;
  } else if constexpr (std::is_same_v<Held, LetterValues>) {
    for (const Value::Member& letter : value.map()) read_rule(letter.value, to[letter.name]);
  } else if constexpr (requires { to.has_value(); }) {
    if (!value.is_null()) read_rule(value, to.emplace());
  } else {
    to.clear();
    for (const Value& item : value.list()) read_rule(item, to.emplace_back());
  }
}

// A field that is not given is as in the classic game.
Rules read_rules(const Value& value) {
  Rules rules;
  for (const Value::Member& member : value.map()) {
    bool is_known = false;
    try {
      detail::for_each_field(rules, [&](std::string_view name, auto& field) {
        if (name != member.name) return;
        read_rule(member.value, field);
        is_known = true;
      });
      if (!is_known) throw Error(say::no_such_option());
    } catch (const Error& error) {
      throw Error(say::bad_rule(member.name, error.message()));
    }
  }
  return rules;
}

}  // namespace

template <class Held, class Change>
void RuleOptions::declare(Fields& fields, std::string_view name, const Type<Held>& type,
                          std::string_view help, Change change) {
  fields.add(name, type.form, help, [this, name, read = type.read, change](const Value& value) {
    changes_[name] = [change, held = read(value)](Rules& rules) { change(rules, held); };
  });
}

void RuleOptions::declare(Fields& fields) {
  static constexpr Type<int> length = {
      {"Whole", "N"}, [](const Value& value) {
        return static_cast<int>(read_whole(value, 0, Dictionary::max_word_length));
      }};
  static constexpr Type<std::vector<Value>> values = {
      {"ValuesInput", "a=1,b=4,...|FILE", Takes::a_value_each_time}, read_each<as_given>};
  const auto set_start = [this](const Value& value) {
    const bool is_preset = value.as<Value::Map>() == nullptr;
    preset_ = is_preset ? Rules::names()[read_choice(value, Rules::names())] : "";
    start_ = is_preset ? Rules::named(preset_) : read_rules(value);
  };

  fields.heading("Rules");
  fields.add("rules", {"RulesInput", "NAME"}, "A preset (default classic)", set_start)
      .offer(Rules::names());
  declare(fields, "min-length", length, "The fewest letters in a word",
          [](Rules& rules, int least) { rules.min_length = least; });
  fields.add("points", types::points, points_,
             "Points from the minimum length up; the last repeats");
  fields.repeated("values", values, values_,
                  "Letter values, over the preset's; scrabble is the language's own");
  declare(fields, "plain-q", types::flag, "q is just q, and Qu is [qu]",
          [](Rules& rules, bool on) { rules.q = on ? QTile::plain : rules.q; });
  declare(fields, "wrap", types::flag, "Opposite edges touch",
          [](Rules& rules, bool on) { rules.wrap |= on; });
  declare(fields, "no-diagonals", types::flag, "A tile has only four neighbours",
          [](Rules& rules, bool on) { rules.diagonals &= !on; });
  declare(fields, "straight", types::flag, "A word runs in one straight line, and q is plain",
          [](Rules& rules, bool on) { rules.straight |= on; });
  declare(fields, "no-backwards", types::flag, "A straight word runs right, or straight down",
          [](Rules& rules, bool on) { rules.backwards &= !on; });
}

// A map of letters, text such as "a=1,b=4", the name "scrabble", or a file.
void RuleOptions::add_values(Rules& rules, const Value& given, Context& context,
                             Language language) const {
  if (given.as<Value::Map>() != nullptr && given.find("file") == nullptr &&
      given.find("text") == nullptr) {
    std::vector<std::pair<std::string, Points>> letters;
    for (const Value::Member& letter : given.map())
      letters.emplace_back(letter.name, read_whole(letter.value, 0, 1'000'000));
    return rules.add_values(fold_letter_values(letters, language));
  }
  File file = read_file(given);
  if (given.as<std::string>() != nullptr && file.name == "scrabble" &&
      !context.has_file(file.name)) {
    const LetterValues own = scrabble_values(language);
    if (own.empty()) throw Error(say::no_tile_values(language.code()));
    return rules.add_values(own);
  }
  if (given.as<std::string>() != nullptr && file.name.find_first_of("=:") != std::string::npos &&
      !context.has_file(file.name))
    file = {"values", file.name};
  context.read(file, [&](std::istream& input, std::string_view name) {
    rules.add_values(read_letter_values(input, name, language, context.notice_handler()));
  });
}

Rules RuleOptions::load(Context& context, Language language) const {
  Rules rules = start_;
  for (const auto& [name, change] : changes_) change(rules);
  rules.min_length = std::max(1, rules.min_length);
  if (!preset_.empty() && !rules.values.empty() && values_.empty() && language.code() != "en" &&
      language.code() != "none") {
    rules.values = scrabble_values(language);
    if (rules.values.empty()) throw Error(say::values_are_english(preset_));
    context.tell(say::using_tile_values(preset_));
  }
  for (const Value& given : values_) {
    try {
      add_values(rules, given, context, language);
    } catch (const Error& error) {
      if (!error.source().empty()) throw;
      throw error.at("values");
    }
  }
  if (points_.empty()) return rules;
  if (!rules.values.empty()) throw Error(say::points_with_values());
  rules.points = points_;
  rules.points_from = rules.min_length;
  rules.points_per_extra_letter = 0;
  return rules;
}

}  // namespace boggle::commands
