#include <sstream>

#include "json/files.hpp"
#include "native.hpp"

namespace bindings::python {
namespace {

void raise(const boggle::Error& error, int error_number) {
  const nb::object raised =
      nb::module_::import_("boggle._errors")
          .attr("error_of")(error.what() + std::string(remedy_for(error.kind())),
                            boggle::name_of(error.kind()), boggle::printable(error.source()),
                            error.line(), error_number);
  PyErr_SetObject(raised.type().ptr(), raised.ptr());
}

void translate(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const FileError& error) {
    raise(error, static_cast<int>(error.code()));
  } catch (const boggle::Error& error) {
    raise(error, 0);
  }
}

using BytePairs = std::vector<std::pair<nb::bytes, nb::bytes>>;

void make_job(Job* job, const BytePairs& options, const BytePairs& files,
              const std::optional<std::vector<nb::bytes>>& words, bool quick) {
  Arguments arguments;
  for (const auto& [name, value] : options)
    arguments.options.emplace_back(view_of(name), view_of(value));
  for (const auto& [name, bytes] : files) arguments.files.emplace(view_of(name), view_of(bytes));
  if (words) {
    arguments.words.emplace();
    for (const nb::bytes& word : *words) arguments.words->emplace_back(view_of(word));
  }
  new (job) Job(std::move(arguments), quick);
}

BytePairs take_files(Job& job) {
  BytePairs files;
  for (const auto& [name, bytes] : std::exchange(job.copied_files, {}))
    files.emplace_back(nb::bytes(name.data(), name.size()), nb::bytes(bytes.data(), bytes.size()));
  return files;
}

nb::tuple progress_of(const Job& job) {
  const auto [share, boards, best] = job.progress();
  return nb::make_tuple(share, boards, best);
}

std::string contest(Job& job, const nb::bytes& file) {
  const Unlocked others_may_run;
  Call& call = job.call();
  call.read();
  std::ostringstream answers;
  call.open(std::string(view_of(file)), [&](std::istream& input, std::string_view name) {
    tell_of_unfinished(
        call, name, boggle::solve_contest(input, answers, call.stream_options(std::string(name))));
  });
  return std::move(answers).str();
}

}  // namespace

std::optional<std::string_view> text_in(nb::handle object) {
  std::string_view text;
  if (nb::try_cast(object, text)) return text;
  if (nb::isinstance<nb::bytes>(object)) return view_of(nb::borrow<nb::bytes>(object));
  return std::nullopt;
}

std::vector<boggle::Cell> path_of(const std::vector<std::pair<int, int>>& cells) {
  std::vector<boggle::Cell> path;
  path.reserve(cells.size());
  for (const auto& [row, column] : cells) path.push_back({row, column});
  return path;
}

void tell_of_unfinished(Call& call, std::string_view name,
                        const std::optional<boggle::Unfinished>& unfinished) {
  if (!unfinished) return;
  call.fall_short(
      boggle::Error("timeout; this board and any after it are undecided", name, unfinished->line)
          .what());
}

// NOLINTNEXTLINE(performance-unnecessary-value-param)
NB_MODULE(_engine, module) {
  nb::set_leak_warnings(false);  // A daemon thread may hold objects at exit.
  nb::register_exception_translator(translate);
  module.def("version", boggle::version)
      .def("vector_path", boggle::vector_path)
      .def("contest", contest);
  nb::class_<Job>(module, "Job")
      .def("__init__", make_job, nb::arg(), nb::arg(), nb::arg().none(), nb::arg())
      .def("cancel", [](Job& job) { job.call().cancel(); })
      .def("notices", [](Job& job) { return job.call().notices(); })
      .def("shortfall", [](Job& job) { return job.call().shortfall(); })
      .def("progress", progress_of)
      .def("take_files", take_files);
  bind_values(module);
  bind_engine(module);
  bind_proof(module);
}

}  // namespace bindings::python
