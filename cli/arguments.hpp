#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "boggle/boggle.hpp"

namespace cli {

enum class Exit : std::uint8_t { done = 0, no = 1, error = 2, timeout = 3 };

// The command line, checked for form only. An empty string means that an option was not given.
struct Arguments {
  // Null once the help or the version has been printed.
  Exit (*command)(const Arguments&) = nullptr;

  std::vector<std::string> board;
  std::string file;
  std::optional<boggle::Size> size;

  std::vector<std::string> dictionaries;
  std::vector<std::string> exclusions;
  std::optional<boggle::Vocabulary> vocabulary;
  boggle::Language language;
  bool keep_names = false;

  std::string rules = "classic";
  std::optional<int> min_length;
  std::vector<boggle::Points> points;
  bool wrap = false;
  bool no_diagonals = false;

  unsigned threads = 0;
  std::optional<std::chrono::steady_clock::time_point> deadline;

  std::string format = "text";
  std::string sort;
  std::optional<std::size_t> top;
  bool paths = false;
  std::optional<boggle::Cell> through;

  std::vector<std::string> words;
  std::vector<std::string> players;

  std::string dice;
  std::optional<std::uint64_t> seed;
  boggle::Order order;  // Less what the other fields hold.
  std::vector<std::string> avoid;
  std::string goal = "points";
  std::string board_template;
  std::optional<std::chrono::nanoseconds> time;
  std::optional<std::int64_t> target;
};

// Throws boggle::Error.
Arguments parse_arguments(int argc, char** argv);

Exit run_contest(const Arguments& arguments);
Exit run_solve(const Arguments& arguments);
Exit run_score(const Arguments& arguments);
Exit run_check(const Arguments& arguments);
Exit run_generate(const Arguments& arguments);
Exit run_optimize(const Arguments& arguments);

}  // namespace cli
