#pragma once

#include <cstdint>
#include <functional>
#include <istream>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/engine.hpp"

namespace boggle::commands {

// How far a command has got. Each sets what it knows.
struct Progress {
  std::optional<double> share{};
  std::optional<double> seconds_left{};
  std::uint64_t boards = 0;
  std::uint64_t bytes = 0;  // Of the input.
  const ScoredBoard* best = nullptr;
};

enum class Outcome : std::uint8_t {
  done,
  no,      // A word was refused, or what was asked for could not be had.
  stopped  // By the control.
};

// The bytes of files, by name.
using Files = std::map<std::string, std::string>;

// One run of a command: all that it takes from its front end, and all that it tells besides its
// result. A front end that has a disk, or shows notices as they come, overrides those parts.
class Context {
 public:
  using Reader = std::function<void(std::istream& input, std::string_view name)>;

  Context() = default;
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;
  virtual ~Context() = default;

  // The one way to stop a command.
  Control control;
  // Null for a command that needs no words.
  const Engine* engine = nullptr;
  // These take the place of files of the same names. May be null.
  const Files* files = nullptr;

  // The threads and the timeout.
  void declare(Fields& fields);
  // Throws Error if there is none.
  const Engine& game() const;

  // For a board of this size: it stops early by about the time that the answers will take to write.
  Control control_for(Size size, bool counts_tiles = false) const;

  bool has_file(const std::string& name) const;
  void read(const File& file, const Reader& reader);
  // Calls use(list, name) with each one's stream, or its words, which are then called `field`.
  template <class Use>
  void read(const std::vector<WordList>& lists, std::string_view field, Use use) {
    for (const WordList& list : lists) list.words ? use(*list.words, field) : read(list.file, use);
  }

  // One of the files that come with the product, such as a pack. Throws Error.
  virtual void read_data(const std::string& name, const Reader& reader);
  template <class Data>
  Data read_data_as(const std::string& file) {
    std::optional<Data> data;
    read_data(file,
              [&](std::istream& input, std::string_view name) { data = Data::read(input, name); });
    return std::move(data).value();
  }
  // The file is replaced whole, or not at all. Throws Error.
  virtual void write(const std::string& name, const std::string& bytes);
  // Does work that reads whole files before there is any result, and that the control cannot stop.
  virtual void load(const std::function<void()>& work) { work(); }

  // One thread at a time calls each of these.
  virtual void tell(const Message& notice) { notices.push_back(notice); }
  virtual void report(const Progress& /*progress*/) {}

  // The one way to say that the result is not all that was asked for.
  void fall_short(Outcome how, Message why);
  // For a stream that the control may have stopped.
  void fall_short_at(const std::optional<Unfinished>& unfinished, std::string_view source);
  void fall_short_of(const std::vector<std::string>& undecided);

  // For the library, so that what it has to tell comes here.
  NoticeHandler notice_handler();
  StreamOptions stream_options(std::string_view name);

  std::vector<Message> notices;
  Outcome outcome = Outcome::done;
  std::optional<Message> shortfall;

 protected:
  virtual bool has_own_file(const std::string& /*name*/) const { return false; }
  virtual void read_own_file(const std::string& name, const Reader& reader);
};

// The message's text, and then the remedy for its kind.
std::string worded(const Message& message, OptionStyle style = OptionStyle::words);

}  // namespace boggle::commands
