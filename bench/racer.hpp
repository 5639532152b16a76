#pragma once

#include <fstream>
#include <iterator>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "process.hpp"

namespace bench {

using Strings = std::vector<std::string>;

inline void require(bool agrees, const std::string& name) {
  if (!agrees) throw std::runtime_error(name + ": the answers differ");
}

inline Strings words_in(std::istream&& input) {
  return {std::istream_iterator<std::string>(input), std::istream_iterator<std::string>()};
}

inline std::string save(const std::string& name, const std::string& text) {
  std::ofstream(name + ".txt") << text;
  return name + ".txt";
}

// Runs this build of the program with a word list, and perhaps another build beside it.
class Racer {
 public:
  Racer(std::string list, std::string other) : list_(std::move(list)), other_(std::move(other)) {}

  // Empty if there is none.
  const std::string& other() const { return other_; }
  const std::string& list() const { return list_; }

  Command boggle(Strings arguments, const std::string& threads = "1") const {
    arguments.insert(arguments.begin(), PROGRAM);
    if (arguments[1] != "contest") arguments.insert(arguments.begin() + 2, {"--dict", list_});
    arguments.insert(arguments.end(), {"--threads", threads});
    return {arguments};
  }

  // As `race`, but each command of this build also takes turns with the other build, if any.
  // Their answers must agree, unless `name` is empty.
  std::vector<Timing> race_both(const std::string& name, const std::vector<Command>& commands,
                                int rounds) const {
    const auto has_twin = [&](const Command& command) {
      return !other_.empty() && command.arguments[0] == PROGRAM;
    };
    std::vector<Command> all;
    for (const Command& command : commands) {
      all.push_back(command);
      if (has_twin(command)) all.emplace_back(command).arguments[0] = other_;
    }
    const std::vector<Timing> results = race(all, rounds);
    auto result = results.begin();
    std::vector<Timing> timings;
    for (const Command& command : commands) {
      Timing& own = timings.emplace_back(*result++);
      if (!has_twin(command)) continue;
      require(name.empty() || result->output == own.output, name);
      own.other_rounds = result++->rounds;
    }
    return timings;
  }

 private:
  std::string list_;
  std::string other_;
};

}  // namespace bench
