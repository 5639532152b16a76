#pragma once

#include <atomic>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "json/settings.hpp"

namespace bindings {

// What a caller in another language gives.
struct Arguments {
  // By the program's names, less the dashes, and with their values as text.
  std::vector<std::pair<std::string, std::string>> options{};
  // The bytes of files, by the names that options give. Any other name is looked for on disk.
  std::map<std::string, std::string> files{};
  std::optional<std::vector<std::string>> words{};
};

// One call from another language: its arguments, its means, and what it has to tell afterwards.
class Call : public Host {
 public:
  // `arguments` must outlive it. `threads` is as in boggle::Control, unless an option says
  // otherwise.
  explicit Call(const Arguments& arguments, unsigned threads = 1);

  // Stores the options in these settings, and in the control. Throws boggle::Error for any other.
  template <class... Settings>
  void read(Settings&... settings) {
    if (arguments_.options.empty()) return;
    Options options;
    (settings.declare(options), ...);
    read_into(options);
  }
  const Arguments& arguments() const { return arguments_; }
  const boggle::Control& control() const { return effort_.control; }
  // With notices and hints that come here.
  boggle::BoardOptions board_options(const boggle::Rules& rules, boggle::Language language);
  boggle::StreamOptions stream_options(std::string name);

  // From any thread.
  void cancel() { cancelled_ = true; }
  // The work stops after this long, if not before.
  void limit_to(std::chrono::nanoseconds time);
  // The bytes of each file that is read from now on are put there.
  void copy_files_to(std::map<std::string, std::string>& copies) { copies_ = &copies; }

  void open(const std::string& file, const Reader& read) override;
  bool exists(const std::string& file) override;
  void notify(const std::string& notice) override { notices_.push_back(boggle::printable(notice)); }
  std::string spell(std::string_view option, std::string_view value) const override;

  const std::vector<std::string>& notices() const { return notices_; }
  // Says why the result is not all that was asked for.
  void fall_short(const std::string& reason) { shortfall_ = boggle::printable(reason); }
  // Empty if the result is complete.
  const std::string& shortfall() const { return shortfall_; }

 private:
  void read_into(Options& options);
  boggle::HintHandler hint_handler();

  const Arguments& arguments_;
  Effort effort_;
  std::atomic<bool> cancelled_ = false;
  std::map<std::string, std::string>* copies_ = nullptr;
  std::vector<std::string> notices_;
  std::string shortfall_;
};

// The end of a message about the problem, in words that suit any language. May be empty.
std::string_view remedy_for(boggle::Problem problem);

}  // namespace bindings
