#include <cerrno>
#include <filesystem>
#include <fstream>

#include "prove/disk.hpp"
#include "text/catalogue.hpp"

namespace boggle::detail::disk {
namespace {

namespace fs = std::filesystem;

fs::path path_of(const std::string& name) { return std::u8string(name.begin(), name.end()); }

std::string last_failure() { return std::generic_category().message(errno); }

}  // namespace

void make_folder(const std::string& folder) {
  std::error_code error;
  fs::create_directories(path_of(folder), error);
  if (error) throw Error(say::cannot_make_folder(error.message()), folder);
}

std::vector<std::string> files_in(const std::string& folder) {
  std::error_code error;
  const fs::directory_iterator entries(path_of(folder), error);
  if (error) throw Error(say::cannot_read(error.message()), folder);
  std::vector<std::string> files;
  for (const fs::directory_entry& entry : entries) {
    const std::u8string name = entry.path().filename().u8string();
    if (entry.is_regular_file(error)) files.emplace_back(name.begin(), name.end());
  }
  return files;
}

std::unique_ptr<std::istream> open(const std::string& file) {
  auto input = std::make_unique<std::ifstream>(path_of(file), std::ios::binary);
  if (!*input) throw Error(say::cannot_open(last_failure()), file);
  return input;
}

void append(const std::string& file, std::string_view text) {
  std::ofstream output(path_of(file), std::ios::binary | std::ios::app);
  output << text;
  output.close();
  if (!output) throw Error(say::cannot_write(last_failure()), file);
}

void rename(const std::string& from, const std::string& to) {
  std::error_code error;
  fs::rename(path_of(from), path_of(to), error);
  fs::remove(path_of(from), error);
}

}  // namespace boggle::detail::disk
