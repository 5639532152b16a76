#include "call.hpp"

#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>

#include <array>

#include "common/json.hpp"

namespace boggle::python {
namespace {

// It copies only what is read, so that an endless file is refused as soon as ever.
class CopyingBuffer : public std::streambuf {
 public:
  CopyingBuffer(std::streambuf& source, std::string& copy) : source_(source), copy_(copy) {}

 private:
  int_type underflow() override {
    const std::streamsize size = source_.sgetn(block_.data(), std::ssize(block_));
    copy_.append(block_.data(), static_cast<std::size_t>(size));
    setg(block_.data(), block_.data(), block_.data() + size);
    return size == 0 ? traits_type::eof() : traits_type::to_int_type(block_[0]);
  }

  std::streambuf& source_;
  std::string& copy_;
  std::array<char, 1 << 14> block_{};
};

// Before Python 3.12, an error such as Ctrl-C has no object until one is asked for.
nb::object exception_of(nb::python_error& error) {
  PyObject* type = nullptr;
  PyObject* value = nullptr;
  PyObject* traceback = nullptr;
  error.restore();
  PyErr_Fetch(&type, &value, &traceback);
  PyErr_NormalizeException(&type, &value, &traceback);
  if (traceback != nullptr) PyException_SetTraceback(value, nb::steal(traceback).ptr());
  Py_DECREF(type);
  return nb::steal(value);
}

}  // namespace

Call::Call(const commands::Engine* solver, const nb::dict& request, nb::object watch)
    : watch_(std::move(watch)) {
  if (nb::len(request) > 0) request_ = converter_.value_of(request);
  engine = solver;
  control = {.threads = 0, .cancel = &is_cancelled_, .poll = &poll_};
}

bool Call::poll() {
  if (std::this_thread::get_id() != caller_) return false;
  const Clock::time_point now = Clock::now();
  if (!next_heed_) next_heed_ = now + between_heeds;
  if (now < *next_heed_) return false;
  unlocked_->relock_for([&] {
    try {
      heed();
    } catch (nb::python_error& error) {
      interruption_ = exception_of(error);
      cancel();
    }
  });
  next_heed_.reset();
  return is_cancelled_;
}

void Call::heed() {
  if (PyErr_CheckSignals() != 0) throw nb::python_error();
  if (watch_.is_none()) return;
  std::unique_lock lock(mutex_);
  const commands::Progress progress = progress_;
  std::optional<ScoredBoard> best = best_;
  lock.unlock();
  watch_(progress.share, progress.boards,
         best ? nb::make_tuple(std::move(best->board), best->score.points, best->score.words)
              : nb::none());
}

void Call::report(const commands::Progress& progress) {
  const std::lock_guard lock(mutex_);
  progress_ = progress;
  if (progress.best != nullptr) best_ = *progress.best;
}

nb::object Call::take_news() {
  if (notices.empty() && !shortfall && interruption_.is_none()) return nb::none();
  return nb::make_tuple((commands::Json() << std::exchange(notices, {})).text,
                        (commands::Json() << shortfall).text,
                        std::exchange(interruption_, nb::none()));
}

void Call::keep_files(commands::Files known) {
  kept_files_ = std::move(known);
  files = &kept_files_;
}

void Call::read_own_file(const std::string& name, const Reader& reader) {
  if (files == nullptr) return DiskContext::read_own_file(name, reader);
  DiskContext::read_own_file(name, [&](std::istream& file, std::string_view source) {
    CopyingBuffer bytes(*file.rdbuf(), kept_files_[name]);
    std::istream copying(&bytes);
    reader(copying, source);
  });
}

}  // namespace boggle::python
