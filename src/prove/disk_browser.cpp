// WebAssembly has only its host's disk. Node has one, and a browser refuses each of these calls.

#include <sstream>

#include "prove/disk.hpp"
#include "text/strings.hpp"

// bindings/npm/src/imports.ts has these. They throw Error.
#define IMPORT(name) [[clang::import_module("disk"), clang::import_name(name)]]
extern "C" {
IMPORT("makeFolder") void host_make_folder(const std::string& folder);
// With slashes between them, which no name has.
IMPORT("filesIn") void host_files_in(const std::string& folder, std::string& names);
IMPORT("read") void host_read(const std::string& file, std::string& bytes);
IMPORT("append") void host_append(const std::string& file, const std::string& text);
IMPORT("rename") void host_rename(const std::string& from, const std::string& to);
}
#undef IMPORT

namespace boggle::detail::disk {

void make_folder(const std::string& folder) { host_make_folder(folder); }

std::vector<std::string> files_in(const std::string& folder) {
  std::string names;
  host_files_in(folder, names);
  std::vector<std::string> files;
  for (std::string_view rest = names; !rest.empty();) files.emplace_back(take_until(rest, '/'));
  return files;
}

std::unique_ptr<std::istream> open(const std::string& file) {
  std::string bytes;
  host_read(file, bytes);
  return std::make_unique<std::istringstream>(bytes);
}

void append(const std::string& file, std::string_view text) {
  host_append(file, std::string(text));
}

void rename(const std::string& from, const std::string& to) { host_rename(from, to); }

}  // namespace boggle::detail::disk
