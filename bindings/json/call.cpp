#include "json/call.hpp"

#include <algorithm>

#include "json/buffers.hpp"
#include "json/files.hpp"

namespace bindings {

std::string_view remedy_for(boggle::Problem problem) {
  using boggle::Problem;
  switch (problem) {
    case Problem::tiles_make_no_square:
      return "; put / between the rows, or give the option size";
    case Problem::dice_make_no_square:
      return "; give the option size";
    case Problem::needs_values:
      return "; for bonuses, use the rules ruzzle or wordament, or give the option values";
    case Problem::q_may_be_plain:
      return "; if the tile is just Q, give the option plain-q";
    case Problem::several_boards:
    case Problem::one_board:
    case Problem::other:
      break;
  }
  return "";
}

Call::Call(const Arguments& arguments, unsigned threads)
    : arguments_(arguments), effort_{{.threads = threads, .cancel = &cancelled_}} {}

void Call::read_into(Options& options) {
  const auto limit = effort_.control.deadline;
  effort_.declare(options);
  for (const auto& [name, value] : arguments_.options) options.set(name, value);
  if (limit) effort_.control.deadline = std::min(*limit, effort_.control.deadline.value_or(*limit));
}

void Call::limit_to(std::chrono::nanoseconds time) {
  effort_.control.deadline = std::chrono::steady_clock::now() + time;
}

boggle::HintHandler Call::hint_handler() {
  return [this](boggle::Problem problem, const std::string& hint) {
    notify(hint + std::string(remedy_for(problem)));
  };
}

boggle::BoardOptions Call::board_options(const boggle::Rules& rules, boggle::Language language) {
  boggle::BoardOptions options = rules.board_options(language);
  options.on_notice = notice_handler();
  options.on_hint = hint_handler();
  return options;
}

boggle::StreamOptions Call::stream_options(std::string name) {
  return {std::move(name), control(), notice_handler(), hint_handler()};
}

void Call::open(const std::string& file, const Reader& read) {
  const auto read_from = [&](std::streambuf& bytes) {
    std::istream stream(&bytes);
    read(stream, file);
  };
  if (const auto given = arguments_.files.find(file); given != arguments_.files.end()) {
    if (copies_ != nullptr) copies_->insert(*given);
    ViewBuffer bytes(given->second);
    return read_from(bytes);
  }
  const auto disk = open_file(file);
  if (copies_ == nullptr) return read_from(*disk->rdbuf());
  CopyingBuffer bytes(*disk->rdbuf(), (*copies_)[file] = {});
  read_from(bytes);
}

bool Call::exists(const std::string& file) {
  return arguments_.files.contains(file) || bindings::exists(file);
}

std::string Call::spell(std::string_view option, std::string_view value) const {
  if (value.empty()) return "the option " + std::string(option);
  return std::string(option) + "=\"" + std::string(value) + "\"";
}

}  // namespace bindings
