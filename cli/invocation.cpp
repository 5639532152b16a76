#include "invocation.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>

#include "all_views.hpp"
#include "files.hpp"
#include "terminal.hpp"
#include "text/strings.hpp"

namespace boggle::cli {

#define BOGGLE_DECLARE_VIEW(name) std::unique_ptr<View> name##_view();
BOGGLE_EACH(BOGGLE_DECLARE_VIEW)

namespace {

using commands::Field;

struct NamedView {
  std::string_view name;
  std::unique_ptr<View> (*make)();
};

#define BOGGLE_NAME_VIEW(name) NamedView{#name, name##_view},
constexpr std::array views = {BOGGLE_EACH(BOGGLE_NAME_VIEW)};

}  // namespace

Invocation::Invocation(std::string_view command) {
  for (const NamedView& view : views) {
    if (view.name != command) continue;
    name_ = view.name;
    view_ = view.make();
  }
  if (!view_) throw Error(say::not_a_command(command));
  view_->declare(fields_);
  if (view_->needs_words) {
    words_.declare(fields_);
    rules_.declare(fields_);
  }
  declare(fields_);
  control.threads = 0;
}

std::vector<std::string_view> Invocation::commands() { return detail::names_in(views); }

const Field* Invocation::operand() const {
  for (const Field& field : fields_.all()) {
    if (field.given == Field::Given::as_operand) return &field;
  }
  return nullptr;
}

std::vector<Field> Invocation::options() const {
  std::vector<Field> options;
  for (const Field& field : fields_.all()) {
    if (field.given != Field::Given::as_option) continue;
    const auto same = std::find_if(options.begin(), options.end(),
                                   [&](const Field& known) { return known.name == field.name; });
    if (same == options.end()) {
      options.push_back(field);
    } else {
      same->store = [first = same->store, second = field.store](const commands::Value& value) {
        first(value);
        second(value);
      };
    }
  }
  return options;
}

Exit Invocation::run(const Arguments& operands) {
  // Whoever has closed the pipe wants no more of the result, but may want to know the outcome.
  on_closed_pipe([this] { std::_Exit(static_cast<int>(finish())); });
  std::optional<commands::Engine> own;
  if (view_->needs_words)
    load([&] { engine = &own.emplace(words_, rules_, static_cast<Context&>(*this)); });
  view_->run(operands, *this);
  return finish();
}

Exit Invocation::finish() {
  using commands::Outcome;
  erase_status();
  if (shortfall) tell(*shortfall);
  return outcome == Outcome::done ? Exit::done : outcome == Outcome::no ? Exit::no : Exit::timeout;
}

void Invocation::tell(const Message& notice) { cli::tell(notice); }

void Invocation::report(const commands::Progress& progress) {
  if (is_time_for_status()) show_status(view_->status(progress));
}

void Invocation::load(const std::function<void()>& work) {
  is_loading_ = true;
  work();
  is_loading_ = false;
  alarm_.reset();
}

void Invocation::write(const std::string& name, const std::string& bytes) {
  name == "-" ? print(bytes) : DiskContext::write(name, bytes);
}

// Linux knows a program only by the name that it was called by.
std::filesystem::path Invocation::binary() const {
  const std::filesystem::path program = os::program_path();
  return program.empty() ? DiskContext::binary() : program;
}

void Invocation::read_own_file(const std::string& name, const Reader& reader) {
  // A named pipe does not open until it has a writer.
  std::optional<LoadingAlarm> while_opening;
  if (std::error_code unknown;
      control.deadline && std::filesystem::is_fifo(commands::path_of(name), unknown))
    while_opening.emplace(std::max(*control.deadline, std::chrono::steady_clock::now()));
  InputFile input(name, control.deadline);
  while_opening.reset();
  if (is_loading_ && !alarm_) input.on_large = [this] { alarm_.emplace(control.deadline.value()); };
  reader(input.stream(), input.name());
}

}  // namespace boggle::cli
