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
  std::vector<Timing> race_both(const std::string& name, std::vector<Command> commands,
                                int rounds) const {
    const std::size_t count = commands.size();
    std::vector<std::size_t> twins;
    for (std::size_t i = 0; i < count && !other_.empty(); ++i) {
      if (commands[i].arguments[0] != PROGRAM) continue;
      twins.push_back(i);
      commands.push_back(commands[i]);
      commands.back().arguments[0] = other_;
    }
    std::vector<Timing> timings = race(commands, rounds);
    for (std::size_t i = 0; i < twins.size(); ++i) {
      Timing& own = timings[twins[i]];
      require(name.empty() || timings[count + i].output == own.output, name);
      own.other_seconds = timings[count + i].seconds;
    }
    timings.resize(count);
    return timings;
  }

 private:
  std::string list_;
  std::string other_;
};

}  // namespace bench
