#pragma once

#include <cstdint>
#include <functional>
#include <istream>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "boggle/boggle.hpp"
#include "json/options.hpp"

// The options that all front ends have, and the library's objects that they stand for.
namespace bindings {

// What differs between front ends.
class Host {
 public:
  using Reader = std::function<void(std::istream& input, std::string_view name)>;

  virtual ~Host() = default;
  // Hands `read` the file that an option names.
  virtual void open(const std::string& file, const Reader& read) = 0;
  virtual bool exists(const std::string& file) = 0;
  virtual void notify(const std::string& notice) = 0;
  // An option as the user would write it, such as "--dict builtin". `value` may be empty.
  virtual std::string spell(std::string_view option, std::string_view value) const = 0;

  boggle::NoticeHandler notice_handler() {
    return [this](const std::string& notice) { notify(notice); };
  }
};

struct WordSettings {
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
  boggle::Rules load(Host& host, boggle::Language language) const;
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

// Where new boards come from.
struct DiceSettings {
  std::optional<boggle::Size> size;
  std::string dice;
  std::optional<std::uint64_t> seed;

  void declare(Options& options, const std::string& dice_help);
  bool by_frequency() const { return dice == "frequency"; }
  std::optional<boggle::Dice> load(Host& host, boggle::Language language) const;
  // Tells of one that it draws.
  std::uint64_t seed_or_draw(Host& host) const;
};

struct OrderSettings {
  DiceSettings dice;
  boggle::Order order;  // Less what the other fields hold.
  std::optional<std::uint64_t> count;
  std::string board_template;
  std::string spread;
  std::vector<std::string> avoid;

  void declare(Options& options);
  boggle::Order load(Host& host, const WordSettings& words, const boggle::Dictionary& dictionary,
                     const boggle::Rules& rules) const;
};

}  // namespace bindings
