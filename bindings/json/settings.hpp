#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <chrono>
#include "boggle/boggle.hpp"
#include "json/host.hpp"
#include "json/options.hpp"

// The options that all front ends have, and the library's objects that they stand for.
namespace bindings {

struct WordSettings {
  // Words that a caller has in memory. They count as one more list.
  const std::vector<std::string>* given = nullptr;
  std::vector<std::string> lists;
  std::vector<std::string> exclusions;
  std::vector<std::string> common;
  std::string vocabulary;
  boggle::Language language;
  bool keep_names = false;
  bool clean = false;

  bool operator==(const WordSettings&) const = default;
  void declare(Options& options);
  // It would change with a new edition of the built-in list.
  bool follows_newest_edition() const;
  boggle::Dictionary load(Host& host) const;
};

struct RuleSettings {
  std::string preset = "classic";
  std::optional<int> min_length;
  std::vector<boggle::Points> points;
  std::vector<std::string> values;
  bool plain_q = false;
  bool wrap = false;
  bool no_diagonals = false;

  bool operator==(const RuleSettings&) const = default;
  void declare(Options& options);
  // `own` rules take the place of the preset.
  boggle::Rules load(Host& host, boggle::Language language,
                     const boggle::Rules* own = nullptr) const;
};

struct Settings {
  WordSettings words;
  RuleSettings rules;

  bool operator==(const Settings&) const = default;
  void declare(Options& options) {
    words.declare(options);
    rules.declare(options);
  }
  boggle::Rules load_rules(Host& host) const { return rules.load(host, words.language); }
};

// What to tell of each board, and in what order.
struct SolveSettings {
  std::string sort;
  std::optional<std::size_t> top;
  boggle::SolveOptions wanted;

  void declare(Options& options);
  // Sorts the words, by `sort` or else by `usual`, and keeps the top ones.
  void arrange(std::vector<boggle::Word>& words, const std::string& usual = "alpha") const;
};

// Threads and a timeout.
struct Effort {
  boggle::Control control{.threads = 0};
  std::function<void(std::chrono::steady_clock::time_point)> on_deadline{};

  void declare(Options& options);
};

// Tells of the board's letters that have no value, under rules where others do.
void tell_of_worthless_letters(const boggle::Board& board, const boggle::Rules& rules, Host& host);

}  // namespace bindings
