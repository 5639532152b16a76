#include "c/status.hpp"

#include <algorithm>
#include <array>
#include <new>

namespace boggle::c {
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
  Lines code;
  Lines notices;
  Problem kind = Problem::other;
};

thread_local Report report;

boggle_status tell_thread(const Call& call, boggle_status status, const Message* message) noexcept {
  Report& own = report;
  own.kind = message == nullptr ? Problem::other : message->kind();
  for (Lines* lines : {&own.message, &own.code, &own.notices}) lines->clear();
  try {
    if (message != nullptr) own.message.add(commands::worded(*message));
    if (message != nullptr) own.code.add(message->code());
    for (const Message& notice : call.notices) own.notices.add(commands::worded(notice) + "\n");
  } catch (const std::bad_alloc&) {
    own.message.clear();
    own.message.add(detail::say::out_of_memory.english);
  }
  return status;
}

}  // namespace

const Value& Call::take(const boggle_options* options) {
  static const Value none;
  if (options == nullptr) return none;
  files = &options->files;
  return options->request;
}

boggle_status Call::status() const noexcept {
  return shortfall ? tell_thread(*this, BOGGLE_INCOMPLETE, &*shortfall)
                   : tell_thread(*this, BOGGLE_OK, nullptr);
}

boggle_status Call::status_of_exception() const noexcept {
  try {
    throw;
  } catch (const BadCall& error) {
    return tell_thread(*this, BOGGLE_BAD_CALL, &error.message());
  } catch (const Error& error) {
    return tell_thread(*this, BOGGLE_BAD_INPUT, &error.message());
  } catch (const std::bad_alloc&) {
    const Message lack = detail::say::out_of_memory();  // It needs no memory.
    return tell_thread(*this, BOGGLE_NO_MEMORY, &lack);
  } catch (const std::exception& error) {
    tell_thread(*this, BOGGLE_FAILED, nullptr);
    c::report.message.add(error.what());
    return BOGGLE_FAILED;
  }
}

}  // namespace boggle::c

const char* boggle_message_code() { return boggle::c::report.code.text(); }
const char* boggle_message() { return boggle::c::report.message.text(); }
const char* boggle_notices() { return boggle::c::report.notices.text(); }

// These names are all whole literals, so they end in a NUL.
const char* boggle_error_kind() { return boggle::name_of(boggle::c::report.kind).data(); }
const char* boggle_version() { return boggle::version().data(); }
const char* boggle_vector_path() { return boggle::vector_path().data(); }
