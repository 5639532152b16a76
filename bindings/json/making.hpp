#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "json/settings.hpp"

// The options of the calls that make boards.
namespace bindings {

// Where new boards come from.
struct DiceSettings {
  std::optional<boggle::Size> size;
  std::string dice;
  std::optional<std::uint64_t> seed;

  void declare(Options& options, const std::string& dice_help = "The dice to roll");
  bool by_frequency() const { return dice == "frequency"; }
  std::optional<boggle::Dice> load(Host& host, boggle::Language language) const;
  // Tells of one that it draws.
  std::uint64_t seed_or_draw(Host& host) const;
};

// Fair rolls, to be described.
struct RollSettings {
  std::optional<std::uint64_t> count;
  DiceSettings dice;

  void declare(Options& options);
  boggle::Rolls load(Host& host, boggle::Language language) const;
};

struct OrderSettings {
  DiceSettings dice;
  boggle::Order order;  // Less what the other fields hold.
  std::optional<std::uint64_t> count;
  std::string board_template;
  std::string spread;
  std::vector<std::string> avoid;

  void declare(Options& options);
  boggle::Order load(Host& host, const boggle::Dictionary& dictionary, const boggle::Rules& rules,
                     bool follows_newest_edition) const;
};

// Why an order was not met, and how far it got.
std::string shortfall_of(const boggle::Delivery& delivery, const boggle::Order& order);
// Throws the error that printing the order's boards would.
void check_sheet_limits(const boggle::Order& order);
// The puzzles that were made before a timeout are still worth printing.
boggle::Control control_for_sheets(boggle::Control control);

struct QuestSettings {
  DiceSettings dice;
  std::string board_template;
  std::string goal = "points";
  std::size_t top = 1;
  std::optional<std::int64_t> target;
  std::optional<std::chrono::nanoseconds> time;

  void declare(Options& options);
  // `reading` is for the template.
  boggle::Quest load(Host& host, boggle::BoardOptions reading) const;
  // Ends when the `time` is up, from now.
  boggle::Control limited(boggle::Control control) const;
  // The points or the words, whichever is the goal.
  std::int64_t value_of(const boggle::Score& score) const;
  bool misses_target(const boggle::Score& best) const { return target && value_of(best) < *target; }
  // Such as "best found: 545 points".
  std::string outcome(const boggle::Score& best) const;
};

}  // namespace bindings
