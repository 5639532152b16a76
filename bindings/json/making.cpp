#include "json/making.hpp"

#include <algorithm>
#include <random>

namespace bindings {

void DiceSettings::declare(Options& options, const std::string& dice_help) {
  options.size(size, "Rows by columns (default: what the dice fill, or 4x4)");
  auto names = boggle::Dice::names();
  names.emplace_back("frequency");
  options.text("dice", "NAME|FILE", dice, dice_help + ": " + joined(names, ", ")).choices = names;
  options.value("seed", "TEXT", "A number or any text. It gives the same boards again",
                [this](const std::string& text) {
                  if (text.empty())
                    throw boggle::Error("expected a number or some text, but found nothing");
                  try {
                    seed = parse_whole(text, 0, std::numeric_limits<std::uint64_t>::max());
                  } catch (const boggle::Error&) {
                    seed = boggle::seed_from_text(text);
                  }
                });
}

std::optional<boggle::Dice> DiceSettings::load(Host& host, boggle::Language language) const {
  if (dice.empty() || by_frequency()) return std::nullopt;
  const auto names = boggle::Dice::names();
  if (std::find(names.begin(), names.end(), dice) != names.end() ||
      (dice != "-" && dice.find_first_of("/.") == std::string::npos && !host.exists(dice))) {
    return boggle::Dice::named(dice, language);
  }
  boggle::Dice read;
  host.open(dice, [&](std::istream& file, std::string_view name) {
    read = boggle::Dice::read(file, name, language, host.notice_handler());
  });
  return read;
}

std::uint64_t DiceSettings::seed_or_draw(Host& host) const {
  if (seed) return *seed;
  const std::uint64_t drawn = std::random_device()();
  host.notify("using " + host.spell("seed", std::to_string(drawn)));
  return drawn;
}

void RollSettings::declare(Options& options) {
  options.number("count", count, "Roll this many boards, and read none", 1);
  dice.declare(options);
}

boggle::Rolls RollSettings::load(Host& host, boggle::Language language) const {
  return {dice.seed_or_draw(host), count.value_or(1), dice.size, dice.load(host, language),
          dice.by_frequency()};
}

void OrderSettings::declare(Options& options) {
  dice.declare(options);
  options.number("count", count, "How many different boards (default 1)");
  options.flag("repeats", order.repeats, "Independent rolls, which may repeat");
  options.text("template", "BOARD", board_template,
               "Its letters, holes and bonuses stay; ? is free");
  options.heading("Order");
  options.number("min-words", order.words.min, "At least this many words");
  options.number("max-words", order.words.max, "At most this many words");
  options.number("min-points", order.points.min, "At least this many points");
  options.number("max-points", order.points.max, "At most this many points");
  options.number("min-longest", order.min_longest, "Some word has at least N letters", 0,
                 1'000'000);
  options.repeated("include", "WORD", order.include, "Plant this word").takes =
      Option::Takes::several_values;
  options.text("spread", "FILE", spread, "Plant each word on one of a few boards, or of --count");
  options.repeated("avoid", "FILE", avoid, "No word of this list is on the board");
  options.flag("no-dead-tiles", order.no_dead_tiles, "Some word uses each tile");
}

boggle::Order OrderSettings::load(Host& host, const boggle::Dictionary& dictionary,
                                  const boggle::Rules& rules, bool follows_newest_edition) const {
  boggle::Order whole = order;
  whole.count = count.value_or(1);
  whole.few_boards = !count;
  whole.size = dice.size;
  whole.dice = dice.load(host, dictionary.language());
  whole.by_frequency = dice.by_frequency();
  whole.on_notice = host.notice_handler();
  if (!board_template.empty()) {
    boggle::BoardOptions reading = rules.board_options(dictionary.language());
    reading.size = dice.size;
    reading.on_notice = host.notice_handler();
    whole.board_template = boggle::Board::parse(board_template, reading);
  }
  if (!avoid.empty()) {
    boggle::DictionaryBuilder builder({dictionary.language(), true, host.notice_handler()});
    for (const std::string& file : avoid) {
      host.open(file, [&](std::istream& list, std::string_view name) { builder.add(list, name); });
    }
    whole.avoid = builder.build();
  }
  if (!spread.empty()) {
    host.open(spread, [&](std::istream& list, std::string_view name) {
      whole.spread =
          boggle::read_words_to_plant(list, name, dictionary.language(), host.notice_handler());
    });
  }
  if (follows_newest_edition && whole.depends_on(dictionary)) {
    host.notify(
        "using " +
        host.spell("dict", "builtin:" + std::to_string(boggle::Dictionary::newest_edition)));
  }
  whole.seed = dice.seed_or_draw(host);
  for (const std::string& word : order.include) {
    if (dictionary.contains(word)) continue;
    host.notify("\"" + word + "\" is not in the word list, so it will not score");
  }
  std::vector<std::string_view> unlisted;
  for (const std::string& word : whole.spread) {
    if (!dictionary.contains(word)) unlisted.emplace_back(word);
  }
  if (unlisted.size() > 10) {
    unlisted.resize(11);
    unlisted.back() = "and more";
  }
  if (!unlisted.empty())
    host.notify("not in the word list, so planted without scoring: " + joined(unlisted, ", "));
  return whole;
}

std::string shortfall_of(const boggle::Delivery& delivery, const boggle::Order& order) {
  const bool has_count = order.spread.empty() || !order.few_boards;
  return (delivery.unmet.empty() ? "timeout" : delivery.unmet) + "; made " +
         std::to_string(delivery.count) + (has_count ? " of " + std::to_string(order.count) : "");
}

void check_sheet_limits(const boggle::Order& order) {
  boggle::check_sheet_limits(
      order.board_template ? order.board_template->size() : order.size.value_or(boggle::Size{}),
      order.count);
}

boggle::Control control_for_sheets(boggle::Control control) {
  if (control.stopped())
    control.deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(200);
  return control;
}

void QuestSettings::declare(Options& options) {
  dice.declare(options, "Only boards that these dice can show");
  options.text("template", "BOARD", board_template,
               "Its letters, holes and bonuses stay; ? is free");
  options.choice("goal", {"points", "words"}, goal, "Default: points");
  options.number("top", top, "How many boards (default 1)", 1, 100'000);
  options.number("target", target, "Stop on reaching this; exit status 1 if it is missed");
  options.value("time", "SECONDS", "Search for this long (default: until runs agree)",
                [this](const std::string& text) { time = parse_seconds(text); });
}

boggle::Quest QuestSettings::load(Host& host, boggle::BoardOptions reading) const {
  boggle::Quest quest{.goal = goal == "words" ? boggle::Goal::words : boggle::Goal::points,
                      .size = dice.size,
                      .dice = dice.load(host, reading.language),
                      .top = top,
                      .target = target,
                      .persist = time.has_value()};
  reading.size = dice.size;
  if (!board_template.empty()) quest.board_template = boggle::Board::parse(board_template, reading);
  quest.seed = dice.seed_or_draw(host);
  return quest;
}

boggle::Control QuestSettings::limited(boggle::Control control) const {
  using Clock = std::chrono::steady_clock;
  if (time) {
    control.deadline =
        std::min(Clock::now() + *time, control.deadline.value_or(Clock::time_point::max()));
  }
  return control;
}

std::int64_t QuestSettings::value_of(const boggle::Score& score) const {
  return goal == "words" ? static_cast<std::int64_t>(score.words) : score.points;
}

std::string QuestSettings::outcome(const boggle::Score& best) const {
  return "best found: " + std::to_string(value_of(best)) + " " + goal +
         (misses_target(best) ? ", short of the target of " + std::to_string(target.value_or(0))
                              : "");
}

}  // namespace bindings
