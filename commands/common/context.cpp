#include "common/context.hpp"

#include <algorithm>
#include <chrono>
#include <streambuf>
#include <utility>

namespace boggle::commands {
namespace {

// Reads bytes that outlive it, without copying them.
class ViewBuffer : public std::streambuf {
 public:
  explicit ViewBuffer(std::string_view bytes) {
    char* const start = const_cast<char*>(bytes.data());  // It only reads.
    setg(start, start, start + bytes.size());
  }
};

Message naming_a_few(const std::vector<std::string>& undecided) {
  constexpr std::ptrdiff_t most = 10;
  if (std::ssize(undecided) <= most) return say::undecided(undecided.size(), undecided);
  return say::many_undecided(undecided.size(),
                             std::vector(undecided.begin(), undecided.begin() + most));
}

// Other languages have no streams of boards to send a user to.
std::optional<Message> remedy_for(Problem problem, bool is_program) {
  switch (problem) {
    case Problem::tiles_make_no_square:
      return say::give_rows_or_size();
    case Problem::dice_make_no_square:
      return say::give_size();
    case Problem::needs_values:
      return say::give_values();
    case Problem::q_may_be_plain:
      return say::give_plain_q();
    case Problem::several_boards:
      return is_program ? std::optional(say::use_a_stream()) : std::nullopt;
    case Problem::one_board:
      return is_program ? std::optional(say::use_solve()) : std::nullopt;
    case Problem::other:
      break;
  }
  return std::nullopt;
}

}  // namespace

void Context::declare(Fields& fields) {
  fields.heading("Effort");
  fields.number("threads", control.threads, "How many threads to use", 1, 4096);
  fields.add("timeout", types::seconds.form, "Give up after this many seconds",
             [this](const Value& value) {
               control.deadline = std::chrono::steady_clock::now() + types::seconds.read(value);
             });
}

const Engine& Context::game() const {
  if (engine == nullptr) throw Error(say::needs_solver());
  return *engine;
}

// At most a third of what is left, since there may be few answers.
Control Context::control_for(Size size, bool counts_tiles) const {
  if (!control.deadline) return control;
  using Clock = std::chrono::steady_clock;
  const std::int64_t cells = std::int64_t{size.rows} * size.columns;
  const auto words = static_cast<std::int64_t>(game().dictionary().size());
  const Clock::duration needed = std::chrono::duration_cast<Clock::duration>(
      std::chrono::nanoseconds(400 * words + (counts_tiles ? 100 : 20) * cells));
  Control early = control;
  early.deadline =
      *control.deadline - std::clamp((*control.deadline - Clock::now()) / 3, {}, needed);
  return early;
}

bool Context::has_file(const std::string& name) const {
  return (files != nullptr && files->contains(name)) || has_own_file(name);
}

void Context::read(const File& file, const Reader& reader) {
  if (!file.is_given()) throw Error(say::needs_file());
  if (!file.text && (files == nullptr || !files->contains(file.name)))
    return read_own_file(file.name, reader);
  ViewBuffer bytes(file.text ? *file.text : files->at(file.name));
  std::istream stream(&bytes);
  reader(stream, file.name);
}

void Context::read_own_file(const std::string& name, const Reader& /*reader*/) {
  throw Error(say::no_disk(), name);
}

void Context::read_data(const std::string& name, const Reader& /*reader*/) {
  throw Error(say::no_data_file(name));
}

void Context::write(const std::string& name, const std::string& /*bytes*/) {
  throw Error(say::no_disk(), name);
}

void Context::fall_short(Outcome how, Message why) {
  outcome = how;
  shortfall = std::move(why);
}

void Context::fall_short_at(const std::optional<Unfinished>& unfinished, std::string_view source) {
  if (!unfinished) return;
  if (!unfinished->undecided.empty())
    tell(naming_a_few(unfinished->undecided).at(source, unfinished->line));
  fall_short(Outcome::stopped, say::rest_undecided().at(source, unfinished->line));
}

void Context::fall_short_of(const std::vector<std::string>& undecided) {
  if (!undecided.empty()) fall_short(Outcome::stopped, naming_a_few(undecided));
}

NoticeHandler Context::notice_handler() {
  return MessageHandler{[this](const Message& notice) { tell(notice); }};
}

StreamOptions Context::stream_options(std::string_view name) {
  return {std::string(name), control, notice_handler()};
}

std::string worded(const Message& message, OptionStyle style) {
  const auto remedy = remedy_for(message.kind(), style == OptionStyle::flags);
  return remedy ? message.text(style) + "; " + remedy->text(style) : message.text(style);
}

}  // namespace boggle::commands
