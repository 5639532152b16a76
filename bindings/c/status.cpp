#include "c/status.hpp"

#include <algorithm>
#include <array>
#include <new>

namespace bindings::c {
namespace {

// Of a fixed size, so that it can tell of a lack of memory, and a thread's end frees nothing.
class Lines {
 public:
  const char* text() const { return text_.data(); }
  void clear() { text_[size_ = 0] = '\0'; }
  // What does not fit is cut, between characters, and ends in dots.
  void add(std::string_view more) {
    if (size_ > room) return;
    std::size_t taken = std::min(more.size(), room - size_);
    const bool is_cut = taken < more.size();
    while (is_cut && taken > 0 && (more[taken] & 0xC0) == 0x80) --taken;
    char* end = std::copy_n(more.data(), taken, text_.data() + size_);
    if (is_cut) end = std::fill_n(end, 3, '.');
    *end = '\0';
    size_ = is_cut ? room + 1 : size_ + taken;
  }

 private:
  static constexpr std::size_t room = 8188;
  std::array<char, room + 4> text_{};
  std::size_t size_ = 0;
};

struct Report {
  Lines message;
  Lines notices;
  boggle::Problem kind = boggle::Problem::other;
};

thread_local Report report;

boggle_status tell(const Call& call, boggle_status status, std::string_view message,
                   boggle::Problem kind = boggle::Problem::other) {
  Report& own = report;
  own.kind = kind;
  own.message.clear();
  own.message.add(message);
  own.notices.clear();
  for (const std::string& notice : call.notices()) {
    own.notices.add(notice);
    own.notices.add("\n");
  }
  return status;
}

}  // namespace

const Arguments& arguments_of(const boggle_options* options) noexcept {
  static const Arguments none;
  return options == nullptr ? none : options->arguments;
}

boggle_status status_of(const Call& call) noexcept {
  return tell(call, call.shortfall().empty() ? BOGGLE_OK : BOGGLE_INCOMPLETE, call.shortfall());
}

boggle_status status_of_exception(const Call& call) noexcept {
  try {
    throw;
  } catch (const boggle::Error& error) {
    tell(call, BOGGLE_BAD_INPUT, error.what(), error.kind());
    report.message.add(remedy_for(error.kind()));
    return BOGGLE_BAD_INPUT;
  } catch (const BadCall& error) {
    return tell(call, BOGGLE_BAD_CALL, error.what());
  } catch (const std::bad_alloc&) {
    return tell(call, BOGGLE_NO_MEMORY, "out of memory");
  } catch (const std::exception& error) {
    return tell(call, BOGGLE_FAILED, error.what());
  } catch (...) {
    return tell(call, BOGGLE_FAILED, "an unknown failure");
  }
}

}  // namespace bindings::c

const char* boggle_message() { return bindings::c::report.message.text(); }
const char* boggle_notices() { return bindings::c::report.notices.text(); }

// These names are all whole literals, so they end in a NUL.
const char* boggle_error_kind() { return boggle::name_of(bindings::c::report.kind).data(); }
const char* boggle_version() { return boggle::version().data(); }
const char* boggle_vector_path() { return boggle::vector_path().data(); }
